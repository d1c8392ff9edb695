import { type Point, sum } from '../../core/maths.ts';
import { addBomb } from './bombs.ts';
import { craterOf, crushBunkers } from './bunkers.ts';
import { pointsFor } from './chain.ts';
import type { InvadersEvent } from './events.ts';
import { motherAt, saucerAt } from './flyers.ts';
import { alienBox, depthOf, gapToShips, rankOf } from './formation.ts';
import { findHits, type Hit, type HitRule } from './hits.ts';
import { isLarge, isPlain, spend } from './missiles.ts';
import type { InvadersContext, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { Alien, DOWN, type Invaders, Kind } from './world.ts';

/** Applies all of one tick's hits on one thing, so that two shots that arrive together count alike. */
type Damage = (hits: readonly Hit[], world: Invaders, context: InvadersContext) => void;

function reward(
  kind: InvadersEvent,
  points: number,
  { x, y }: Point,
  hits: readonly Hit[],
  world: Invaders,
  { tuning, emit }: InvadersContext,
): void {
  for (const { player, target, index, missile, colour } of hits) {
    const ship = world.players[player];
    const value = pointsFor(points, world, ship, tuning);
    ship.score += value;
    if (isPlain(missile.kind)) ship.landed++;
    const depth = target === 'alien' ? depthOf(world.formation, index, tuning) : 0;
    emit(kind, index, { x, y, player, value, facts: { missile: missile.kind, colour, depth } });
  }
}

const powerOf = (hits: readonly Hit[], tuning: Tuning): number =>
  sum(hits.map(({ missile }) => tuning.missiles[missile.kind].power));

const damage: Record<Hit['target'], Damage> = {
  bunker(hits, world, { tuning, emit }) {
    for (const { missile, path, index } of hits) {
      const direction = Math.sign(missile.dy);
      crushBunkers(world.bunkers, craterOf(path, direction, tuning), tuning);
      emit('chip', index, { x: path.x, y: path.y + direction * path.halfHeight });
    }
  },

  bomb(hits, world, context) {
    const bomb = world.bombs[hits[0].index];
    const { points } = context.tuning.missiles[bomb.kind];
    reward(isLarge(bomb) ? 'intercept' : 'cancel', points, hits[0].path, hits, world, context);
    spend(bomb);
  },

  alien(hits, world, context) {
    const { tuning } = context;
    const { formation } = world;
    const cell = hits[0].index;
    const alien = formation.cells[cell];
    const place = alienBox(formation, cell, tuning);
    if (alien === Alien.armoured && powerOf(hits, tuning) === 1) {
      formation.cells[cell] = Alien.plain;
      reward('dent', 0, place, hits, world, context);
      return;
    }
    formation.cells[cell] = Alien.none;
    const splits = alien === Alien.splitter && gapToShips(formation, cell, DOWN, tuning) >= tuning.bombs.pointBlank;
    const points = tuning.points.rows[rankOf(formation, cell)];
    reward(splits ? 'split' : 'kill', points, place, hits, world, context);
    const { miteDrift, miteSpeed } = tuning.bombs;
    if (splits) for (const dx of [-miteDrift, miteDrift]) addBomb(world, Kind.mite, place, dx, miteSpeed);
  },

  drone(hits, world, context) {
    world.dronesShot |= 1 << hits[0].index;
    reward('drone', context.tuning.bonus.points, hits[0].path, hits, world, context);
  },

  lock(hits, world, context) {
    reward('lock', context.tuning.carrier.hitPoints, hits[0].path, hits, world, context);
  },

  saucer(hits, world, context) {
    const saucer = saucerAt(world, world.tick, context);
    if (!saucer) return;
    world.saucerGoneUntil = saucer.goneAt;
    reward('prize', saucer.points, saucer, hits, world, context);
  },

  /** Her last hit is left to the server. */
  mother(hits, world, context) {
    const { tuning, predictingFor } = context;
    const place = motherAt(world, world.tick, tuning);
    world.motherHealth = Math.max(!predictingFor ? 0 : 1, world.motherHealth - powerOf(hits, tuning));
    if (place && world.motherHealth === 0) reward('wreck', tuning.mother.points, place, hits, world, context);
    else {
      // Each wound is named for its shot, so that quick ones are not taken for repeats.
      const wounds = hits.map((hit) => ({ ...hit, index: hit.id }));
      for (const wound of wounds) reward('wound', tuning.mother.hitPoints, wound.path, [wound], world, context);
    }
  },
};

function isDestroyed({ target, index }: Hit, world: Invaders): boolean {
  if (target === 'alien') return world.formation.cells[index] === Alien.none;
  return target !== 'mother' || world.motherHealth === 0;
}

/** Hits are all found before any is applied, so seat order decides nothing. */
export const resolveHits =
  (...rules: HitRule[]): InvadersStage =>
  (world, context) => {
    const hits = findHits(world, context);
    if (hits.length === 0) return;
    for (const hit of hits) {
      const together = hits.filter(({ target, index }) => target === hit.target && index === hit.index);
      if (together[0] === hit) damage[hit.target](together, world, context);
    }
    for (const hit of hits) hit.destroyed = isDestroyed(hit, world);
    for (const hit of hits) if (hit.target !== 'bunker') for (const rule of rules) rule(hit, world, context);
    for (const { missile, target } of hits) {
      if (!context.tuning.missiles[missile.kind].pierces || target === 'mother' || target === 'lock') spend(missile);
    }
  };
