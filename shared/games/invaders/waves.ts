import { divide, range } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { TICK_RATE } from '../../core/units.ts';
import { Outcome } from '../../match/outcome.ts';
import { hasDrones } from './bonus-wave.ts';
import { freshBunkers } from './bunkers.ts';
import { hasOverrun, stepTime } from './formation.ts';
import { isFlying, spend } from './missiles.ts';
import { rngFor, teamOf, waveOf } from './pressure.ts';
import { overrun } from './ship-hits.ts';
import type { InvadersParams, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { Alien, DOWN, type Invaders, Kind } from './world.ts';

/** The last ticks of the gap between waves, when the banner has gone and the next formation arrives. */
export const ENTRANCE = 36;

const LETTERS: Record<string, number> = { '.': Alien.none, o: Alien.plain, A: Alien.armoured, S: Alien.splitter };

/** Removes every missile and lines up a new formation, centred, with its top row at `y`. */
export function placeFormation(world: Invaders, rows: readonly string[], y: number, params: InvadersParams): void {
  const { formation } = world;
  const columns = rows[0].length;
  formation.cells = [...rows.join('')].map((letter) => LETTERS[letter]);
  formation.columns = columns;
  formation.x = divide(params.tuning.field.width - (columns - 1) * params.tuning.formation.columnPitch, 2);
  formation.y = y;
  formation.pushedTo = y;
  formation.heading = pick(rngFor(params.config.seed, 'heading', world.stage), [-1, 1]);
  world.began = world.tick;
  formation.stepAt = world.tick + stepTime(world, params.tuning);
  world.bombs.forEach(spend);
  for (const ship of world.players) {
    ship.shots.forEach(spend);
    ship.spent = 0;
    ship.landed = 0;
  }
}

export const giveLives: InvadersStage = (world, { tuning }) => {
  world.lives = teamOf(world, tuning).lives;
};

export function beginWave(world: Invaders, params: InvadersParams): void {
  const { tuning } = params;
  const { top, lowerBy, lowestTop } = tuning.waves;
  const team = teamOf(world, tuning);
  const wave = waveOf(world.stage, tuning);
  const rows = [
    ...range(wave.bonus ? 0 : team.extraRows).map(() => 'A'.repeat(team.columns)),
    ...wave.rows(team.columns),
  ];
  placeFormation(world, rows, Math.min(top + world.stage * lowerBy, lowestTop), params);
  world.bunkers = freshBunkers(tuning);
  if (wave.bonus) {
    world.bunkers.fill(0);
    world.dronesShot = 0;
  }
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

/** The game is lost with the last life, or when an alien lands. */
export const endGame: InvadersStage = (world, context) => {
  if (context.predictingFor) return;
  if (hasOverrun(world.formation, DOWN, context.tuning)) {
    world.lives = 0;
    for (const player of world.players.keys()) overrun(world, player, context);
  }
  if (world.lives === 0) world.outcome = Outcome.lost;
};

/** Where there is no game over, a landing only costs the ship, and the formation goes back to the top. */
export const repelLanding: InvadersStage = (world, context) => {
  if (context.predictingFor || !hasOverrun(world.formation, DOWN, context.tuning)) return;
  for (const player of world.players.keys()) overrun(world, player, context);
  world.formation.y = context.tuning.waves.top;
};

const hasEnemies = (world: Invaders, tuning: Tuning): boolean =>
  world.motherHealth > 0 ||
  world.reserves > 0 ||
  world.formation.cells.some((alien) => alien !== Alien.none) ||
  world.bombs.some((bomb) => bomb.kind === Kind.diver && isFlying(bomb)) ||
  hasDrones(world, tuning);

/** The next wave is lined up before the gap, not after it, so that a browser can predict its first tick. */
export const endWave: InvadersStage = (world, context) => {
  const { tuning, predictingFor, emit } = context;
  if (predictingFor || world.lives === 0 || hasEnemies(world, tuning)) return;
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
