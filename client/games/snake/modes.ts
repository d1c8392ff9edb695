// What each mode shows. A phone may crop the margins off, so all that matters is also in `status` or on the board.
import t from '#text/snake';
import { TICK_RATE } from '../../../shared/core/units.ts';
import { closedRings } from '../../../shared/games/snake/board.ts';
import { keyEndsWait } from '../../../shared/games/snake/moving.ts';
import { quotaOf, secondsLeft, timeBonusOf } from '../../../shared/games/snake/rounds.ts';
import { isAlive, Phase, type SnakeParams, type SnakeWorld } from '../../../shared/games/snake/world.ts';
import type { GameMode } from '../../../shared/match/setup.ts';
import { colourOf, localPlayers } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import { outOf } from '../../kit/summary.ts';
import type { Status } from '../../kit/view.ts';
import { clockMeter, foodMeter, type Meter, URGENT, wallsMeter } from './meters.ts';
import type { SnakeFrame } from './snakes.ts';

/** Seconds left at which a lone snake is told that it is starving. */
const HUNGRY = 20;

export interface Message {
  text: string;
  colour: Colour;
  lines?: string[];
}

interface ModeView {
  status(world: SnakeWorld, params: SnakeParams): Status;
  meters(frame: SnakeFrame): Meter[];
  /** From 0 to 1. */
  tension(world: SnakeWorld, params: SnakeParams): number;
  /** The heading of a round's title card, and its goal. */
  title: typeof t.titles.stage;
  goal(frame: SnakeFrame): string;
  /** A line that leaves the board in view, for while snakes may be moving. */
  hint?(frame: SnakeFrame): Message | undefined;
  /** How a round ended. */
  result?(frame: SnakeFrame): Message;
}

const stageOf = (world: SnakeWorld, { tuning }: SnakeParams): string => outOf(world.stage + 1, tuning.rounds);
const foodOf = (world: SnakeWorld, { tuning }: SnakeParams): string => outOf(world.eaten, quotaOf(world, tuning));

/** How far through the match's stages this is. An endless match peaks with its last new board. */
const progressOf = (world: SnakeWorld, { tuning }: SnakeParams): number =>
  Math.min(
    1,
    (world.stage + world.eaten / Math.min(100, quotaOf(world, tuning))) / Math.min(tuning.rounds, tuning.maps.length),
  );

const solo: ModeView = {
  status(world, params) {
    const label = params.tuning.rounds > 1 ? t.status.solo : t.status.food;
    return { label: label({ stage: stageOf(world, params), food: foodOf(world, params) }), lives: world.lives };
  },
  meters: (frame) => [
    foodMeter(frame),
    ...(secondsLeft(frame.world) <= HUNGRY ? [clockMeter(frame, t.meters.time())] : []),
  ],
  tension: (world, params) =>
    0.15 + 0.7 * progressOf(world, params) + (world.lives < params.tuning.lives ? 0.15 / Math.max(1, world.lives) : 0),
  title: t.titles.stage,
  goal: ({ world, tuning }) =>
    tuning.quota === Infinity ? t.tips.grow() : t.goals.quota({ quota: quotaOf(world, tuning) }),
  hint(frame) {
    const { world, tuning } = frame;
    const waits =
      localPlayers(frame).some((player) => world.players[player].phase === Phase.waiting) && keyEndsWait(world, tuning);
    if (waits && world.countdown === 0) return { text: t.hints.steer(), colour: 'white' };
    return secondsLeft(world) <= HUNGRY
      ? { text: t.hints.starving({ seconds: secondsLeft(world) }), colour: 'red' }
      : undefined;
  },
  result({ confirmed: world, tuning }) {
    if (world.eaten < quotaOf(world, tuning)) return { text: t.endings.full(), colour: 'lime' };
    return { text: world.stage + 1 < tuning.rounds ? t.endings.stage() : t.endings.all(), colour: 'lime' };
  },
};

const coop: ModeView = {
  status: (world, params) => ({
    label: t.status.coop({ stage: stageOf(world, params), food: foodOf(world, params), seconds: secondsLeft(world) }),
    lives: world.lives,
  }),
  meters: (frame) => [foodMeter(frame), clockMeter(frame, t.meters.time())],
  tension: (world, params) => 0.2 + 0.5 * progressOf(world, params) + (secondsLeft(world) <= URGENT ? 0.3 : 0),
  title: t.titles.stage,
  goal: ({ world, tuning }) => t.goals.timed({ quota: quotaOf(world, tuning), seconds: secondsLeft(world) }),
  hint({ world, tuning }) {
    const [left, wanted] = [secondsLeft(world), quotaOf(world, tuning) - world.eaten];
    return left <= URGENT && wanted > 0 ? { text: t.hints.hurry({ wanted, seconds: left }), colour: 'red' } : undefined;
  },
  result: ({ confirmed, tuning }) => ({
    text: t.endings.stage(),
    colour: 'lime',
    lines: [t.endings.timeBonus({ points: timeBonusOf(confirmed, tuning) })],
  }),
};

/** A match of a few rounds counts them. A longer one is a race to the target. */
const countsRounds = ({ tuning }: SnakeParams): boolean => tuning.rounds <= 3;

const versus: ModeView = {
  status: (world, params) => ({
    label: countsRounds(params)
      ? t.status.round({ round: stageOf(world, params) })
      : t.status.race({ round: world.stage + 1, target: params.tuning.target }),
  }),
  meters: (frame) => [wallsMeter(frame)],
  tension: (world, params) => Math.min(1, 0.45 + (2 * closedRings(world, params)) / params.tuning.grid.side),
  title: t.titles.round,
  goal(frame) {
    const { world, tuning } = frame;
    if (countsRounds(frame))
      return world.stage > 0 && world.stage + 1 === tuning.rounds ? t.goals.lastRound() : t.goals.outlive();
    return world.players.some(({ score }) => score >= tuning.target)
      ? t.goals.tieBreak()
      : t.goals.race({ target: tuning.target });
  },
  hint({ world, tuning }) {
    const left = secondsLeft(world);
    return left > 0 && left * TICK_RATE <= tuning.warningTime
      ? { text: t.hints.walls({ seconds: left }), colour: 'red' }
      : undefined;
  },
  result(frame) {
    const survivor = frame.confirmed.players.findIndex(isAlive);
    if (survivor < 0) return { text: t.endings.nobody(), colour: 'grey' };
    return {
      text: survivor === frame.me ? t.endings.you() : t.endings.player({ player: survivor + 1 }),
      colour: colourOf(frame, survivor),
    };
  },
};

const heat: ModeView = {
  status: ({ eaten }) => ({ label: t.status.food({ food: outOf(eaten, Infinity) }) }),
  meters: (frame) => [clockMeter(frame, t.meters.next(), 0)],
  tension: ({ stage }) => Math.min(1, 0.5 + stage / 8),
  title: t.titles.stage,
  goal: () => t.tips.chain(),
};

export const MODE_VIEWS: Record<GameMode, ModeView> = { solo, coop, versus, heat, arena: heat };
