// What each mode shows. A phone may crop the margins off, so all that matters is also in `status` or on the board.
import { TICK_RATE } from '../../../shared/core/units.ts';
import { closedRings } from '../../../shared/games/snake/board.ts';
import { keyEndsWait } from '../../../shared/games/snake/moving.ts';
import { quotaOf, secondsLeft, timeBonusOf } from '../../../shared/games/snake/rounds.ts';
import type { SnakeParams } from '../../../shared/games/snake/stage.ts';
import { isAlive, Phase, type SnakeWorld } from '../../../shared/games/snake/world.ts';
import type { GameMode } from '../../../shared/match/setup.ts';
import { colourOf, localPlayers } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import { outOf } from '../../kit/summary.ts';
import type { Status } from '../../kit/view.ts';
import { clockMeter, foodMeter, type Meter, URGENT, wallsMeter } from './meters.ts';
import type { SnakeFrame } from './snakes.ts';

/** Seconds left at which a lone snake is told that it is starving. */
const HUNGRY = 20;

/** To fit the board, a title has at most 19 letters and a line 29. */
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
  /** What a round is called on its title card, and its goal. */
  round: string;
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
    const stage = params.tuning.rounds > 1 ? `STAGE ${stageOf(world, params)}, ` : '';
    return { label: `${stage}FOOD ${foodOf(world, params)}`, lives: world.lives };
  },
  meters: (frame) => [foodMeter(frame), ...(secondsLeft(frame.world) <= HUNGRY ? [clockMeter(frame, 'TIME')] : [])],
  tension: (world, params) =>
    0.15 + 0.7 * progressOf(world, params) + (world.lives < params.tuning.lives ? 0.15 / Math.max(1, world.lives) : 0),
  round: 'STAGE',
  goal: ({ world, tuning }) =>
    tuning.quota === Infinity ? 'EAT AND GROW' : `EAT ${quotaOf(world, tuning)} TO CLEAR IT`,
  hint(frame) {
    const { world, tuning } = frame;
    const waits =
      localPlayers(frame).some((player) => world.players[player].phase === Phase.waiting) && keyEndsWait(world, tuning);
    if (waits && world.countdown === 0) return { text: 'STEER TO START', colour: 'white' };
    return secondsLeft(world) <= HUNGRY ? { text: `EAT OR STARVE: ${secondsLeft(world)}`, colour: 'red' } : undefined;
  },
  result({ confirmed: world, tuning }) {
    if (world.eaten < quotaOf(world, tuning)) return { text: 'FULL tuning.grid.size!', colour: 'lime' };
    return { text: world.stage + 1 < tuning.rounds ? 'STAGE CLEAR' : 'ALL CLEAR!', colour: 'lime' };
  },
};

const coop: ModeView = {
  status: (world, params) => ({
    label: `${stageOf(world, params)} FOOD ${foodOf(world, params)} TIME ${secondsLeft(world)}`,
    lives: world.lives,
  }),
  meters: (frame) => [foodMeter(frame), clockMeter(frame, 'TIME')],
  tension: (world, params) => 0.2 + 0.5 * progressOf(world, params) + (secondsLeft(world) <= URGENT ? 0.3 : 0),
  round: 'STAGE',
  goal: ({ world, tuning }) => `EAT ${quotaOf(world, tuning)} IN ${secondsLeft(world)} SECONDS`,
  hint({ world, tuning }) {
    const [left, wanted] = [secondsLeft(world), quotaOf(world, tuning) - world.eaten];
    return left <= URGENT && wanted > 0 ? { text: `${wanted} MORE! TIME ${left}`, colour: 'red' } : undefined;
  },
  result: ({ confirmed, tuning }) => ({
    text: 'STAGE CLEAR',
    colour: 'lime',
    lines: [`TIME BONUS ${timeBonusOf(confirmed, tuning)} EACH`],
  }),
};

/** A match of a few rounds counts them. A longer one is a race to the target. */
const countsRounds = ({ tuning }: SnakeParams): boolean => tuning.rounds <= 3;

const versus: ModeView = {
  status: (world, params) => ({
    label: countsRounds(params)
      ? `ROUND ${stageOf(world, params)}`
      : `ROUND ${world.stage + 1}, FIRST TO ${params.tuning.target}`,
  }),
  meters: (frame) => [wallsMeter(frame)],
  tension: (world, params) => Math.min(1, 0.45 + (2 * closedRings(world, params)) / params.tuning.grid.side),
  round: 'ROUND',
  goal(frame) {
    const { world, tuning } = frame;
    if (countsRounds(frame))
      return world.stage > 0 && world.stage + 1 === tuning.rounds ? 'LAST ROUND!' : 'OUTLIVE THEM ALL';
    return world.players.some(({ score }) => score >= tuning.target) ? 'TIE BREAK' : `FIRST TO ${tuning.target} POINTS`;
  },
  hint({ world, tuning }) {
    const left = secondsLeft(world);
    return left > 0 && left * TICK_RATE <= tuning.warningTime
      ? { text: `THE WALLS CLOSE IN ${left}`, colour: 'red' }
      : undefined;
  },
  result(frame) {
    const survivor = frame.confirmed.players.findIndex(isAlive);
    if (survivor < 0) return { text: 'NO SURVIVORS', colour: 'grey' };
    return {
      text: survivor === frame.me ? 'YOU SURVIVE' : `PLAYER ${survivor + 1} SURVIVES`,
      colour: colourOf(frame, survivor),
    };
  },
};

const heat: ModeView = {
  status: ({ eaten }) => ({ label: `FOOD ${eaten}` }),
  meters: (frame) => [clockMeter(frame, 'NEXT', 0)],
  tension: ({ stage }) => Math.min(1, 0.5 + stage / 8),
  round: 'STAGE',
  goal: () => 'EAT QUICKLY FOR A CHAIN',
};

export const MODE_VIEWS: Record<GameMode, ModeView> = { solo, coop, versus, heat };
