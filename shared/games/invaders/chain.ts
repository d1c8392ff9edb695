// Hits in quick succession multiply points.
import { divide } from '../../core/maths.ts';
import type { Context, Stage } from '../../match/stage.ts';
import type { InvadersEvent } from './events.ts';
import type { HitRule } from './hits.ts';
import { teamSizeOf } from './pressure.ts';
import { sideOf } from './ships.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders } from './world.ts';

/** In percent. */
export function multiplierOf(hits: number, { chain }: Tuning): number {
  return 100 + divide(100 * Math.min(hits, chain.hitsPerStep * chain.mostSteps), chain.hitsPerStep);
}

/** How long the next hit may take. */
export const windowOf = (world: Invaders, tuning: Tuning): number => tuning.chain.window[teamSizeOf(world, tuning) - 1];

/** The most that the state's fields hold. */
const LONGEST = 0xffff;

export const extendChain: HitRule = ({ player, path }, world, { tuning, emit }) => {
  const side = sideOf(world, world.players[player], tuning);
  const { hitsPerStep, mostSteps } = tuning.chain;
  side.chain = Math.min(side.chain + 1, LONGEST);
  side.chainUntil = Math.max(side.chainUntil, world.tick + windowOf(world, tuning));
  side.bestChain = Math.max(side.bestChain, side.chain);
  const steps = side.chain / hitsPerStep;
  if (Number.isInteger(steps) && steps <= mostSteps) {
    emit('multiply', steps, { x: path.x, y: path.y, player, value: steps + 1 });
  }
};

export function endChain(world: Invaders, player: number, { tuning, emit }: Context<Tuning, InvadersEvent>): void {
  const side = sideOf(world, world.players[player], tuning);
  const whose = tuning.oneTeam ? -1 : player;
  if (side.chain >= tuning.chain.hitsPerStep) emit('chainEnd', 0, { player: whose, value: side.chain });
  side.chain = 0;
}

export const expireChains: Stage<Invaders, Tuning, InvadersEvent> = (world, context) => {
  world.players.forEach((ship, player) => {
    const { chain, chainUntil } = sideOf(world, ship, context.tuning);
    if (chain > 0 && world.tick >= chainUntil) endChain(world, player, context);
  });
};

/** A chain carries over into the next wave, with time to find a first target. */
export const carryChainOver: Stage<Invaders, Tuning, InvadersEvent> = (world, { tuning }) => {
  if (world.began === world.tick) world.chainUntil = world.tick + windowOf(world, tuning) + tuning.chain.grace;
};
