import { divide, range } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { FIELD_WIDTH, TICK_RATE } from '../../core/units.ts';
import { Outcome } from '../../match/outcome.ts';
import type { Stage, WorldParams } from '../../match/stage.ts';
import { luck, teamOf, waveOf } from './attack.ts';
import { freshBunkers } from './bunkers.ts';
import type { InvadersEvent } from './events.ts';
import { countAliens, hasOverrun, stepTime } from './formation.ts';
import { spend } from './missiles.ts';
import { overrun } from './peril.ts';
import { DOWN } from './ships.ts';
import type { Tuning } from './tuning.ts';
import { Alien, type Invaders } from './world.ts';

const LETTERS: Record<string, number> = { o: Alien.plain, A: Alien.armoured, S: Alien.splitter };

/** Clears the sky and lines up a new formation, centred, with its top row at `y`. */
export function muster(world: Invaders, ranks: readonly string[], y: number, params: WorldParams<Tuning>): void {
  const { formation } = world;
  const { columns } = teamOf(world, params);
  // Patterns run inward from both ends, so that any width is symmetric.
  const fromEnd = (column: number): number => Math.min(column, columns - 1 - column);
  formation.cells = ranks.flatMap((rank) => range(columns).map((at) => LETTERS[rank[fromEnd(at) % rank.length]]));
  formation.columns = columns;
  formation.x = divide(FIELD_WIDTH - (columns - 1) * params.tuning.formation.columnPitch, 2);
  formation.y = y;
  formation.pushedTo = y;
  formation.heading = pick(luck(params.config.seed, 'heading', world.stage), [-1, 1]);
  world.began = world.tick;
  formation.stepAt = world.tick + stepTime(world, params);
  world.bombs.forEach(spend);
  for (const ship of world.players) {
    ship.shots.forEach(spend);
    ship.spent = 0;
    ship.landed = 0;
  }
}

export function beginWave(world: Invaders, params: WorldParams<Tuning>): void {
  const { tuning } = params;
  const { top, lowerBy, lowestTop } = tuning.waves;
  const team = teamOf(world, params);
  const wave = waveOf(world.stage, tuning);
  const ranks = [...range(team.extraRows).map(() => 'A'), ...wave.ranks];
  muster(world, ranks, Math.min(top + world.stage * lowerBy, lowestTop), params);
  world.bunkers = freshBunkers(tuning);
  world.motherFullHealth = wave.mother ? divide(tuning.mother.health * team.mother, 100) : 0;
  world.motherHealth = world.motherFullHealth;
}

function awardBonuses(world: Invaders, { points }: Tuning): void {
  world.speedBonus = divide(Math.max(0, points.par - (world.tick - world.began)), TICK_RATE) * points.perSecond;
  for (const ship of world.players) {
    if (ship.gone) continue;
    ship.accuracy = divide(100 * ship.landed, Math.max(1, ship.spent));
    ship.score += world.speedBonus + ship.accuracy * points.perPercent;
  }
}

/** The next wave is lined up before the gap, not after it, so that a browser can predict its first tick. */
export const endWave: Stage<Invaders, Tuning, InvadersEvent> = (world, context) => {
  const { config, tuning, predictingFor, emit } = context;
  if (config.mode === 'versus' || predictingFor >= 0) return;
  if (hasOverrun(world.formation, DOWN, tuning)) {
    world.lives = 0;
    for (const player of world.players.keys()) overrun(world, player, context);
  }
  if (world.lives === 0) world.outcome = Outcome.lost;
  if (world.lives === 0 || world.motherHealth > 0 || countAliens(world.formation) > 0) return;
  awardBonuses(world, tuning);
  emit('clear', world.stage);
  if (world.stage + 1 === tuning.waves.count) {
    world.outcome = Outcome.won;
    return;
  }
  world.stage++;
  world.hold = tuning.waves.gap;
  beginWave(world, context);
};
