// How a cup plays each game, for the server that runs it and the page that offers it.
import { clamp, range } from '../core/maths.ts';
import { minutes, seconds, TICK_RATE } from '../core/units.ts';
import { FORMATS } from '../formats/index.ts';
import type { ModeSummary } from '../match/modes.ts';
import { TIMINGS_1 } from '../match/ruleset.ts';
import type { Length, RoomMode } from '../match/setup.ts';

export const MIN_CUP_PLAYERS = 2;
/** As many as can take turns, which every game can offer. */
const MAX_CUP_PLAYERS = 8;
const MAX_COOP_PLAYERS = 4;
export const mostCupPlayers = (coop = false): number => (coop ? MAX_COOP_PLAYERS : MAX_CUP_PLAYERS);
export const MAX_CUP_GAMES = 8;
export const CUP_LENGTH: Length = 'quick';

const TARGET = minutes(10);
/** What to allow for a quick match in a shared world, and for the standings after any match. */
const SHARED_MATCH = seconds(70);
const BETWEEN_MATCHES = seconds(15);
const SHORTEST_TURN = seconds(15);
const BETWEEN_TURNS = TIMINGS_1.countdown + TIMINGS_1.turnOutro;

type Modes = readonly ModeSummary[];

/** The score to beat in a co-op cup of that many, if the game has one. */
export function parFor(modes: Modes, players: number): number | undefined {
  const mode = modes.find(({ pars }) => pars);
  return mode?.pars?.[players - mode.minSeats];
}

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

function modeFor(modes: Modes, players: number, coop: boolean): RoomMode | undefined {
  if (!coop) return contestFor(modes, players);
  return parFor(modes, players) ? modes.find(({ pars }) => pars)?.id : undefined;
}

/** Whether a game has a mode for that many, and for any number that may be left of them. */
export const suitsCup = (modes: Modes, players: number, coop = false): boolean =>
  range(players + 1).every((left) => left < MIN_CUP_PLAYERS || modeFor(modes, left, coop) !== undefined);

export interface CupProgramme {
  /** For each game. */
  modes: RoomMode[];
  /** The ticks that a turn may last, if the usual length would take the cup well past ten minutes. */
  turn?: number;
  /** Roughly how long it all takes. */
  ticks: number;
}

/** Each of `games` must suit a cup of that many. */
export function programmeFor(games: readonly Modes[], players: number, coop = false): CupProgramme {
  const modes = games.flatMap((each) => modeFor(each, players, coop) ?? []);
  const inTurns = modes.filter((mode) => FORMATS[mode].worldPerSeat).length;
  const turns = inTurns * players;
  const fixed = modes.length * BETWEEN_MATCHES + (modes.length - inTurns) * SHARED_MATCH + turns * BETWEEN_TURNS;
  const toSpare = seconds(Math.floor((TARGET - fixed) / Math.max(1, turns) / TICK_RATE));
  const turn = clamp(toSpare, SHORTEST_TURN, TIMINGS_1.turn);
  return { modes, turn: turn < TIMINGS_1.turn ? turn : undefined, ticks: fixed + turns * turn };
}
