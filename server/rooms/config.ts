import { clamp } from '../../shared/core/maths.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { type Game, latestRules, type Skill } from '../../shared/match/game.ts';
import { allowsSetting, seatRange } from '../../shared/match/modes.ts';
import type { Ruleset } from '../../shared/match/ruleset.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import { MAX_SEATS, type RoomMode, type Settings } from '../../shared/match/setup.ts';
import { setupProblem } from '../../shared/match/validate.ts';
import type { Changes, NewRoom } from '../../shared/protocol/requests.ts';
import type { Rotation } from '../../shared/protocol/room.ts';
import { Refusal } from '../core/refusal.ts';

/** What the host has chosen. */
export interface RoomConfig {
  game: string;
  /** Without one, each match takes the latest. */
  rules?: number;
  mode: RoomMode;
  seats: number;
  /** The most seats that there have been since a number was last chosen. A change of mode gives back that many. */
  wantedSeats?: number;
  /** Seats are added as people arrive, up to the most that the mode has. Choosing a number ends that. */
  autoSeats?: boolean;
  /** How many seats have been added for players at the host's device since a number was last chosen. */
  addedSeats?: number;
  /** In a crowd: how many teams and bots it has, and how good those are. Without a number, bots fill a thin board. */
  teams?: number;
  bots?: number;
  skill?: Skill;
  settings: Settings;
  /** Without one, each match draws its own. */
  seed?: number;
  /** Only a director sets these two: turns that are shorter than usual, and no use of a loaded level set. */
  duration?: number;
  builtInLevels?: boolean;
  daily: boolean;
  listed: boolean;
  /** While it is listed, the list gives its own code, and so strangers can join. */
  open: boolean;
  rotation: Rotation;
  locked: boolean;
  chat: boolean;
}

const SWITCHES = ['listed', 'open', 'rotation', 'locked', 'chat'];

/** What the host may change at any time. */
export const switchesOf = ({ listed, open, rotation, locked, chat }: RoomConfig) => ({
  listed,
  open,
  rotation,
  locked,
  chat,
});

/** Whether these changes alter the match, and so have to wait for one to end. */
export const altersMatch = (changes: Changes): boolean => Object.keys(changes).some((name) => !SWITCHES.includes(name));

export function gameNamed(games: readonly Game[], id: string): Game {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Refusal('unknownGame', { choices: games.map((each) => each.id) });
  return game;
}

export const rulesOf = (game: Game, config: Pick<RoomConfig, 'rules'>): number => config.rules ?? latestRules(game);

/** The settings that still make sense under other rules or in another mode. */
function carriedOver(settings: Settings, ruleset: Ruleset, mode: RoomMode): Partial<Settings> {
  const fits = ([name, value]: [string, string]): boolean =>
    Object.hasOwn(ruleset.settings, name) &&
    ruleset.settings[name].choices.includes(value) &&
    allowsSetting(mode, name, value);
  return Object.fromEntries(Object.entries(settings).filter(fits));
}

/** `config` with `changes` made, or a Refusal that names the field. */
export function applyChanges(config: RoomConfig, changes: Changes, games: readonly Game[]): RoomConfig {
  const game = gameNamed(games, changes.game ?? config.game);
  const mode = changes.mode ?? config.mode;
  const { singlePlayer, crowd } = FORMATS[mode];
  const customised = changes.settings !== undefined || changes.seed != null || changes.rules != null;
  const daily = changes.daily ?? (config.daily && singlePlayer && !customised);
  /** A chosen seed or rules number lasts until it is changed, or the game is. */
  const chosen = (name: 'seed' | 'rules'): number | undefined =>
    changes[name] === undefined && game.id === config.game && !daily ? config[name] : (changes[name] ?? undefined);
  const [seed, rules] = [chosen('seed'), chosen('rules')];
  const ruleset = game.rules[rulesOf(game, { rules })] ?? game.rules[latestRules(game)];
  const range = seatRange(ruleset, mode);
  const choseSeats = changes.seats !== undefined && range?.minSeats !== range?.maxSeats;
  const wasCrowd = FORMATS[config.mode].crowd;
  const wantedSeats =
    choseSeats && !crowd ? changes.seats : Math.max(config.wantedSeats ?? 0, wasCrowd ? 0 : config.seats);
  const autoSeats = changes.autoSeats ?? (config.autoSeats && (crowd || !choseSeats));
  const asked = mode === config.mode && game.id === config.game ? config.seats : crowd ? MAX_SEATS : (wantedSeats ?? 0);
  const seats = changes.seats ?? (range ? clamp(asked, range.minSeats, range.maxSeats) : 0);
  const kept = daily ? {} : carriedOver(config.settings, ruleset, mode);
  const settings = { ...defaultSettings(ruleset), ...kept, ...changes.settings } as Settings;

  const problem = setupProblem(game, { rules: rulesOf(game, { rules }), mode, seats, settings });
  if (problem) throw new Refusal(...problem);
  if ((changes.bots ?? 0) > seats) throw new Refusal('tooManyBots', { seats });
  if (changes.teams && !crowd) throw new Refusal('wrongTeams');
  const standard = JSON.stringify(settings) === JSON.stringify(defaultSettings(ruleset));
  if (daily && (!singlePlayer || seed !== undefined || !standard)) {
    throw new Refusal('dailyIsFixed');
  }
  const { listed = config.listed, rotation = config.rotation, locked = config.locked, chat = config.chat } = changes;
  const switches = { listed, open: changes.open ?? config.open, rotation, locked, chat };
  const seating = { seats, wantedSeats, autoSeats, addedSeats: choseSeats || crowd ? undefined : config.addedSeats };
  const { teams = config.teams, bots = config.bots, skill = config.skill } = changes;
  const ofCrowd = crowd
    ? { teams, bots: bots ?? undefined, skill }
    : { teams: undefined, bots: undefined, skill: undefined };
  return { ...config, game: game.id, rules, mode, ...seating, ...ofCrowd, settings, seed, daily, ...switches };
}

export function newConfig(request: NewRoom, games: readonly Game[]): RoomConfig {
  const { game, mode } = request;
  const switches = { daily: false, listed: true, open: false, rotation: 'rotate', locked: false, chat: true } as const;
  return applyChanges(
    { game, mode, seats: FORMATS[mode].crowd ? MAX_SEATS : 2, settings: {} as Settings, ...switches },
    request,
    games,
  );
}
