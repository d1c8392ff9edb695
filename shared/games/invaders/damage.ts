import type { Point } from '../../core/collision.ts';
import type { Context, Stage } from '../../match/stage.ts';
import { addBomb } from './bombs.ts';
import { craterOf, crushBunkers } from './bunkers.ts';
import type { InvadersEvent } from './events.ts';
import { motherAt, saucerAt } from './flyers.ts';
import { alienBox, gapToShips, rankOf } from './formation.ts';
import { findHit, flightsOf, type Hit } from './hits.ts';
import { spend } from './missiles.ts';
import type { Tuning } from './tuning.ts';
import { Alien, DOWN, type Invaders, Kind } from './world.ts';

/** What a mode does about the shots that destroyed an alien, once all of the tick's damage is done. */
export type KillRule = (kill: Hit, world: Invaders, context: Context<Tuning, InvadersEvent>) => void;

/** Applies all of one tick's hits on one thing, so that two shots that arrive together count alike. */
type Damage = (hits: readonly Hit[], world: Invaders, context: Context<Tuning, InvadersEvent>) => void;

function reward(
  kind: InvadersEvent,
  value: number,
  { x, y }: Point,
  hits: readonly Hit[],
  world: Invaders,
  { emit }: Context<Tuning, InvadersEvent>,
): void {
  for (const { player, index } of hits) {
    world.players[player].score += value;
    world.players[player].landed++;
    emit(kind, index, { x, y, player, value });
  }
}

const damage: Record<Hit['target'], Damage> = {
  bunker(hits, world, { tuning, emit }) {
    for (const { missile, path, index } of hits) {
      const direction = Math.sign(missile.dy);
      crushBunkers(world.bunkers, craterOf(path, direction, tuning), tuning);
      emit('chip', index, { x: path.x, y: path.y + direction * path.halfHeight });
    }
  },

  bomb(hits, world, context) {
    const { tuning } = context;
    const bomb = world.bombs[hits[0].index];
    reward('cancel', tuning.missiles[bomb.kind].points, hits[0].path, hits, world, context);
    spend(bomb);
  },

  alien(hits, world, context) {
    const { tuning } = context;
    const { formation } = world;
    const cell = hits[0].index;
    const alien = formation.cells[cell];
    const place = alienBox(formation, cell, tuning);
    if (alien === Alien.armoured && hits.length === 1) {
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
    world.motherHealth = Math.max(predictingFor < 0 ? 0 : 1, world.motherHealth - hits.length);
    if (place && world.motherHealth === 0) reward('wreck', tuning.mother.points, place, hits, world, context);
    else {
      // Each wound is named for its shot, so that quick ones are not taken for repeats.
      const wounds = hits.map((hit) => ({ ...hit, index: hit.id }));
      for (const wound of wounds) reward('wound', tuning.mother.hitPoints, wound.path, [wound], world, context);
    }
  },
};

/** Hits are all found before any is applied, so seat order decides nothing. */
export const resolveHits =
  (...killRules: KillRule[]): Stage<Invaders, Tuning, InvadersEvent> =>
  (world, context) => {
    const hits = flightsOf(world, context.tuning)
      .map((flight) => findHit(flight, world, context))
      .filter((hit) => hit !== undefined);
    for (const hit of hits) {
      const together = hits.filter(({ target, index }) => target === hit.target && index === hit.index);
      if (together[0] === hit) damage[hit.target](together, world, context);
    }
    const kills = hits.filter(({ target, index }) => target === 'alien' && world.formation.cells[index] === Alien.none);
    for (const rule of killRules) for (const kill of kills) rule(kill, world, context);
    for (const { missile } of hits) spend(missile);
  };
