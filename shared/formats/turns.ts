import { range } from '../core/maths.ts';
import { isStopped, Outcome } from '../match/outcome.ts';
import { LENGTHS, seats } from '../match/setup.ts';
import type { World } from '../match/world.ts';
import { contestResult, type Format, type FormatContext, type Turn } from './format.ts';

interface TurnState extends Turn {
  /** Steps since the live world stopped. */
  outro: number;
}

function roundsOf({ setup, timings }: FormatContext): number {
  const { length } = setup.settings;
  if (length === 'endless') return 0;
  return length === 'standard' && setup.seats <= timings.maxSeatsForRounds ? timings.rounds : 1;
}

const canPlay = (world: World): boolean => world.outcome === Outcome.open && !world.players[0].gone;

/** Gives the turn to whoever is next. Returns false if nobody is. */
function passTurn(state: TurnState, { setup, worlds, timings }: FormatContext): boolean {
  state.waiting = state.waiting.filter((seat) => canPlay(worlds[seat]));
  if (state.waiting.length === 0) {
    const score = (seat: number): number => worlds[seat].players[0].score;
    const able = range(worlds.length).filter((seat) => canPlay(worlds[seat]));
    if (able.length === 0 || (state.round > 0 && state.round === state.rounds)) return false;
    state.waiting = able.sort((a, b) => score(b) - score(a) || a - b);
    state.round++;
  }
  [state.seat, ...state.waiting] = state.waiting;
  const world = worlds[state.seat];
  world.countdown = timings.countdown;
  world.stopAt = world.tick + Math.min(timings.turn, setup.duration ?? timings.turn);
  state.number++;
  state.outro = 0;
  return true;
}

/** Each seat has an endless solo world, which waits between its turns. The leader goes first in each round. */
export const turns: Format<TurnState> = {
  gameMode: 'solo',
  // More would wait too long for a turn.
  seats: seats(2, 8),
  lengths: LENGTHS,
  takesLevels: true,
  worldPerSeat: true,
  singlePlayer: false,
  scoring: 'contest',
  table: 'best',
  minPlayers: 1,
  duration: 'optional',
  worldConfig: ({ settings }) => ({ inTurns: true, settings: { ...settings, length: 'endless' } }),
  afterStages(world, livesBefore) {
    if (world.lives < livesBefore) world.stopAt = world.tick;
  },
  start(context) {
    const state = { number: 0, seat: 0, round: 0, rounds: roundsOf(context), waiting: [], outro: 0 };
    passTurn(state, context);
    return state;
  },
  turn: (state) => state,
  afterTick(state, context) {
    const world = context.worlds[state.seat];
    if (world.players[0].gone) return passTurn(state, context);
    if (!isStopped(world) || ++state.outro < context.timings.turnOutro) return true;
    return passTurn(state, context);
  },
  result: contestResult,
};
