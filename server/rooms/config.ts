import { clamp } from '../../shared/core/maths.ts';
import { defaultSettings, type Game, seatRange } from '../../shared/match/game.ts';
import type { Mode, Settings } from '../../shared/match/setup.ts';
import { choicesOf, setupProblem } from '../../shared/match/validate.ts';
import type { Changes, NewRoom } from '../../shared/protocol/requests.ts';
import type { Rotation } from '../../shared/protocol/room.ts';
import { Refusal } from '../refusal.ts';

/** What the host has chosen. */
export interface RoomConfig {
  game: string;
  mode: Mode;
  seats: number;
  settings: Settings;
  /** Without one, each match draws its own. */
  seed?: number;
  daily: boolean;
  listed: boolean;
  rotation: Rotation;
  locked: boolean;
  chat: boolean;
}

const SWITCHES = ['listed', 'rotation', 'locked', 'chat'];

/** Whether these changes alter the match, and so have to wait for one to end. */
export const altersMatch = (changes: Changes): boolean => Object.keys(changes).some((name) => !SWITCHES.includes(name));

export function gameNamed(games: readonly Game[], id: string): Game {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Refusal('bad_request', `game: must be one of ${games.map((each) => each.id).join(', ')}`);
  return game;
}

/** The settings that still make sense in another game or mode. */
function carriedOver(settings: Settings, game: Game, mode: Mode): Partial<Settings> {
  const choices = choicesOf(game);
  const fits = ([name, value]: [string, string]): boolean =>
    choices[name]?.includes(value) && !(mode === 'versus' && value === 'endless');
  return Object.fromEntries(Object.entries(settings).filter(fits));
}

/** `config` with `changes` made, or a Refusal that names the field. */
export function applyChanges(config: RoomConfig, changes: Changes, games: readonly Game[]): RoomConfig {
  const game = gameNamed(games, changes.game ?? config.game);
  const mode = changes.mode ?? config.mode;
  const range = seatRange(game, mode);
  const seats = changes.seats ?? (range ? clamp(config.seats, range.minSeats, range.maxSeats) : 0);
  const daily = changes.daily ?? (config.daily && mode === 'solo' && !changes.settings && changes.seed == null);
  const kept = daily ? {} : carriedOver(config.settings, game, mode);
  const settings = { ...defaultSettings(game), ...kept, ...changes.settings } as Settings;
  const seed =
    changes.seed === undefined && game.id === config.game && !daily ? config.seed : (changes.seed ?? undefined);

  const problem = setupProblem(game, { mode, seats, settings });
  if (problem) throw new Refusal('bad_request', problem);
  if ((changes.bots ?? 0) > seats) throw new Refusal('bad_request', `bots: there are only ${seats} seats`);
  const standard = JSON.stringify(settings) === JSON.stringify(defaultSettings(game));
  if (daily && (mode !== 'solo' || seed !== undefined || !standard)) {
    throw new Refusal('bad_request', "daily: the daily challenge is solo, on the default settings and the day's seed");
  }
  const { listed = config.listed, rotation = config.rotation, locked = config.locked, chat = config.chat } = changes;
  return { game: game.id, mode, seats, settings, seed, daily, listed, rotation, locked, chat };
}

export function newConfig(request: NewRoom, games: readonly Game[]): RoomConfig {
  const { game, mode } = request;
  const settings = defaultSettings(gameNamed(games, game));
  const switches = { daily: false, listed: true, rotation: 'rotate', locked: false, chat: true } as const;
  return applyChanges({ game, mode, seats: 2, settings, ...switches }, request, games);
}
