// Hits in quick succession multiply points.
import { divide } from '../../core/maths.ts';
import type { HitRule } from './hits.ts';
import { teamSizeOf } from './pressure.ts';
import { sideOf } from './ships.ts';
import type { InvadersContext, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { levelOf } from './upgrades.ts';
import type { Invaders, Ship } from './world.ts';

/** In percent. */
export function multiplierOf(hits: number, { chain }: Tuning): number {
  return 100 + divide(100 * Math.min(hits, chain.hitsPerStep * chain.mostSteps), chain.hitsPerStep);
}

/** What `points` are worth to this ship now. */
export function pointsFor(points: number, world: Invaders, ship: Ship, tuning: Tuning): number {
  const percent = (ship.wingman > 0 ? tuning.link.worth : 100) + levelOf(ship, 'bounty') * tuning.upgrades.bounty;
  return divide(points * multiplierOf(sideOf(world, ship, tuning).chain, tuning) * percent, 10_000);
}

/** How long the next hit may take. The team's best `tempo` serves everyone. */
export const windowOf = (world: Invaders, tuning: Tuning): number =>
  tuning.chain.window[teamSizeOf(world, tuning) - 1] +
  Math.max(...world.players.map((ship) => levelOf(ship, 'tempo'))) * tuning.upgrades.tempo;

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

export function endChain(world: Invaders, player: number, { tuning, emit }: InvadersContext): void {
  const side = sideOf(world, world.players[player], tuning);
  const whose = tuning.oneTeam ? -1 : player;
  if (side.chain >= tuning.chain.hitsPerStep) emit('chainEnd', 0, { player: whose, value: side.chain });
  side.chain = 0;
}

export const expireChains: InvadersStage = (world, context) => {
  world.players.forEach((ship, player) => {
    const { chain, chainUntil } = sideOf(world, ship, context.tuning);
    if (chain > 0 && world.tick >= chainUntil) endChain(world, player, context);
  });
};

/** A chain carries over into the next wave, with time to find a first target. */
export const carryChainOver: InvadersStage = (world, { tuning }) => {
  if (world.began === world.tick) world.chainUntil = world.tick + windowOf(world, tuning) + tuning.chain.grace;
};
