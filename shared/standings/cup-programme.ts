// How a cup plays each game, for the server that runs it and the page that offers it.
import { clamp, range } from '../core/maths.ts';
import { minutes, seconds, TICK_RATE } from '../core/units.ts';
import { FORMATS } from '../formats/index.ts';
import { TIMINGS_1 } from '../match/ruleset.ts';
import type { Length, RoomMode, SeatRange } from '../match/setup.ts';

export const MIN_CUP_PLAYERS = 2;
/** As many as can take turns, which every game can offer. */
export const MAX_CUP_PLAYERS = 8;
export const MAX_CUP_GAMES = 8;
export const CUP_LENGTH: Length = 'quick';

const TARGET = minutes(10);
/** What to allow for a quick match in a shared world, and for the standings after any match. */
const SHARED_MATCH = seconds(70);
const BETWEEN_MATCHES = seconds(15);
const SHORTEST_TURN = seconds(15);
const BETWEEN_TURNS = TIMINGS_1.countdown + TIMINGS_1.turnOutro;

/** A game's modes, as `modesOf` lists them. */
type Modes = readonly ({ id: RoomMode } & SeatRange)[];

/** A quick mode in which that many compete for places, and if possible all at once. */
function contestFor(modes: Modes, players: number): RoomMode | undefined {
  const contests = modes
    .filter(({ minSeats, maxSeats }) => players >= minSeats && players <= maxSeats)
    .map(({ id }) => id)
    // Anyone may drop into a crowd, and a cup's players are fixed.
    .filter((id) => !FORMATS[id].crowd)
    .filter((id) => FORMATS[id].scoring === 'contest' && FORMATS[id].lengths.includes(CUP_LENGTH));
  return contests.find((id) => !FORMATS[id].worldPerSeat) ?? contests[0];
}

/** Whether a game has a contest for that many, and for any number that may be left of them. */
export const suitsCup = (modes: Modes, players: number): boolean =>
  range(players + 1).every((left) => left < MIN_CUP_PLAYERS || contestFor(modes, left) !== undefined);

export interface CupProgramme {
  /** For each game. */
  modes: RoomMode[];
  /** The ticks that a turn may last, if the usual length would take the cup well past ten minutes. */
  turn?: number;
  /** Roughly how long it all takes. */
  ticks: number;
}

/** Each of `games` must suit a cup of that many. */
export function programmeFor(games: readonly Modes[], players: number): CupProgramme {
  const modes = games.flatMap((each) => contestFor(each, players) ?? []);
  const inTurns = modes.filter((mode) => FORMATS[mode].worldPerSeat).length;
  const turns = inTurns * players;
  const fixed = modes.length * BETWEEN_MATCHES + (modes.length - inTurns) * SHARED_MATCH + turns * BETWEEN_TURNS;
  const toSpare = seconds(Math.floor((TARGET - fixed) / Math.max(1, turns) / TICK_RATE));
  const turn = clamp(toSpare, SHORTEST_TURN, TIMINGS_1.turn);
  return { modes, turn: turn < TIMINGS_1.turn ? turn : undefined, ticks: fixed + turns * turn };
}
