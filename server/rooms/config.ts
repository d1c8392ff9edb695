import { clamp } from '../../shared/core/maths.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { type Game, latestRules, type Skill } from '../../shared/match/game.ts';
import { allowsSetting, seatRange } from '../../shared/match/modes.ts';
import { defaultSettings, type Ruleset } from '../../shared/match/ruleset.ts';
import { MAX_SEATS, type RoomMode, type SeatRange, type Settings } from '../../shared/match/setup.ts';
import { setupProblem } from '../../shared/match/validate.ts';
import type { Changes, NewRoom } from '../../shared/protocol/requests.ts';
import type { Rotation } from '../../shared/protocol/room.ts';
import { Refusal } from '../core/refusal.ts';

const DEFAULT_SWITCHES = {
  listed: true,
  /** While it is listed, the list gives its own code, and so strangers can join. */
  open: false,
  rotation: 'rotate' as Rotation,
  locked: false,
  chat: true,
};

/** What the host may change at any time. */
type Switches = typeof DEFAULT_SWITCHES;
const SWITCHES = Object.keys(DEFAULT_SWITCHES) as (keyof Switches)[];

/** What the host has chosen. */
export interface RoomConfig extends Switches {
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
}

export const switchesOf = (config: RoomConfig, changes: Changes = {}): Switches =>
  Object.fromEntries(SWITCHES.map((name) => [name, changes[name] ?? config[name]])) as Switches;

/** Whether these changes alter the match, and so have to wait for one to end. */
export const altersMatch = (changes: Changes): boolean =>
  Object.keys(changes).some((name) => !(name in DEFAULT_SWITCHES));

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

/** The seats of `config` in the mode that follows `changes`. `range` is that mode's, if the rules have it. */
function seatsAfter(config: RoomConfig, changes: Changes, range?: SeatRange) {
  const { game = config.game, mode = config.mode } = changes;
  const [wasCrowd, crowd] = [config.mode, mode].map((each) => FORMATS[each].crowd);
  const chose = changes.seats !== undefined && range?.minSeats !== range?.maxSeats;
  const wantedSeats = chose && !crowd ? changes.seats : Math.max(config.wantedSeats ?? 0, wasCrowd ? 0 : config.seats);
  const asked = mode === config.mode && game === config.game ? config.seats : crowd ? MAX_SEATS : (wantedSeats ?? 0);
  return {
    seats: changes.seats ?? (range ? clamp(asked, range.minSeats, range.maxSeats) : 0),
    wantedSeats,
    autoSeats: changes.autoSeats ?? (config.autoSeats && (crowd || !chose)),
    addedSeats: chose || crowd ? undefined : config.addedSeats,
  };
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
  const { seats, ...seating } = seatsAfter(config, changes, seatRange(ruleset, mode));
  const kept = daily ? {} : carriedOver(config.settings, ruleset, mode);
  const settings = { ...defaultSettings(ruleset), ...kept, ...changes.settings } as Settings;

  const problem = setupProblem(game, { rules: rulesOf(game, { rules }), mode, seats, settings });
  if (problem) throw new Refusal(...problem);
  if ((changes.bots ?? 0) > seats) throw new Refusal('tooManyBots', { seats });
  if (changes.teams && !crowd) throw new Refusal('wrongTeams');
  const standard = JSON.stringify(settings) === JSON.stringify(defaultSettings(ruleset));
  if (daily && (!singlePlayer || seed !== undefined || !standard)) throw new Refusal('dailyIsFixed');
  const { teams = config.teams, bots = config.bots, skill = config.skill } = changes;
  const ofCrowd = crowd
    ? { teams, bots: bots == null ? undefined : Math.min(bots, seats), skill }
    : { teams: undefined, bots: undefined, skill: undefined };
  const match = { game: game.id, rules, mode, seats, settings, seed, daily };
  return { ...config, ...match, ...seating, ...ofCrowd, ...switchesOf(config, changes) };
}

export function newConfig(request: NewRoom, games: readonly Game[]): RoomConfig {
  const { game, mode } = request;
  const seats = FORMATS[mode].crowd ? MAX_SEATS : 2;
  const defaults = { game, mode, seats, settings: {} as Settings, daily: false, ...DEFAULT_SWITCHES };
  return applyChanges(defaults, request, games);
}
