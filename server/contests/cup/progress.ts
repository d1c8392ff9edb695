// How far a cup has got, and what it plays next for however many are seated.
import { FORMATS } from '../../../shared/formats/index.ts';
import { type Game, latestRules } from '../../../shared/match/game.ts';
import { modesOf } from '../../../shared/match/modes.ts';
import { defaultSettings, type Ruleset } from '../../../shared/match/ruleset.ts';
import {
  CUP_LENGTH,
  type CupProgramme,
  parFor,
  programmeFor,
  suitsCup,
} from '../../../shared/standings/cup-programme.ts';
import type { Round } from '../../../shared/standings/par.ts';
import { gameNamed, type RoomConfig, switchesOf } from '../../rooms/config.ts';
import type { Room } from '../../rooms/room.ts';

/** All that a cup keeps beside its players. Plain JSON. */
export interface CupProgress {
  /** A game for each match. */
  games: string[];
  played: number;
  /** The last game was added because first place was tied. */
  tieBreak: boolean;
  /** Whoever queues joins it, from the next match on. */
  takesQueue: boolean;
  /** Only a co-op cup has these, one for each match played. */
  rounds?: Round[];
  /** Set once it is decided. */
  resultsId?: string;
}

const latestRuleset = (game: Game): Ruleset => game.rules[latestRules(game)];

export const suits = (game: Game, players: number, coop: boolean): boolean =>
  suitsCup(modesOf(latestRuleset(game)), players, coop);

export const isCoop = ({ rounds }: CupProgress): boolean => rounds !== undefined;

/** The par of the match that a room is set to, or 0. */
export const parOf = ({ deps, config }: Room): number =>
  parFor(modesOf(latestRuleset(gameNamed(deps.games, config.game))), config.seats) ?? 0;

/** The games that were chosen, without a tie-break. */
export const chosenGames = ({ games, tieBreak }: CupProgress): string[] => (tieBreak ? games.slice(0, -1) : games);

function programmeOf({ deps }: Room, games: string[], seats: number, coop = false): CupProgramme {
  const modes = games.map((id) => modesOf(latestRuleset(gameNamed(deps.games, id))));
  return programmeFor(modes, seats, coop);
}

/** The last that everyone plays at once, if there is one. */
export function tieBreakGame(room: Room, games: string[]): string {
  const { modes } = programmeOf(room, games, room.seating.seats.length);
  return games.findLast((_id, index) => !FORMATS[modes[index]].worldPerSeat) ?? games[0];
}

/** The next game, or after the end the last, in a mode for this many seats. */
export function nextConfig(room: Room, progress: CupProgress, seats: number, difficulty: string): RoomConfig {
  const id = progress.games[Math.min(progress.played, progress.games.length - 1)];
  const ruleset = latestRuleset(gameNamed(room.deps.games, id));
  const [mode] = programmeOf(room, [id], seats, isCoop(progress)).modes;
  // A tie-break comes on top of the time allowed, and so has turns as long as the others'.
  const { turn = Infinity } = programmeOf(room, chosenGames(progress), seats);
  const settings = { ...defaultSettings(ruleset), length: CUP_LENGTH };
  if (ruleset.settings.difficulty.choices.includes(difficulty)) Object.assign(settings, { difficulty });
  const duration = FORMATS[mode].worldPerSeat && turn < ruleset.timings.turn ? turn : undefined;
  return { game: id, mode, seats, settings, duration, builtInLevels: true, daily: false, ...switchesOf(room.config) };
}
