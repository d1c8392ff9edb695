import { clamp, divide, type Point, sine } from '../../core/maths.ts';
import { between, seededRng } from '../../core/random.ts';
import { fireSalvo } from './bullets.ts';
import type { Tuning } from './tuning.ts';
import { isFlying, type Shooter, type ShooterStage, subjectOf, Threat } from './world.ts';

/** A boss's salvos take their ids from a range of this size, above the gunners'. */
const SALVO_IDS = 4096;

/** Which of `tuning.bosses` ends this stage. */
export const bossNumber = (world: Shooter, { bosses }: Tuning): number => world.stage % bosses.length;

/** Ticks since the boss came, and negative before. */
export const bossAge = (world: Shooter, { boss }: Tuning, time: number): number => time - world.began - boss.arrives;

export function bossHealth(world: Shooter, tuning: Tuning): number {
  const { bosses, boss } = tuning;
  const laps = divide(world.stage, bosses.length);
  return Math.round(bosses[bossNumber(world, tuning)].health * boss.health * (1 + laps * boss.healthALap));
}

/** It slides in, and then sways. */
export function bossPlace(world: Shooter, tuning: Tuning, time: number): Point {
  const { x, half, entrance } = tuning.boss;
  const { sway, period } = tuning.bosses[bossNumber(world, tuning)];
  const age = bossAge(world, tuning, time);
  return {
    x: x + divide((tuning.field.width + 2 * half - x) * clamp(entrance - age, 0, entrance), entrance),
    y: tuning.field.height / 2 + sine((Math.max(0, age - entrance) * 360) / period, sway),
  };
}

/** The boss, while it fights. */
export function bossAt(world: Shooter, tuning: Tuning, time: number): Threat | undefined {
  if (bossAge(world, tuning, time) < 0 || world.bossEndedAt > 0) return undefined;
  const { x, y } = bossPlace(world, tuning, time);
  const before = bossPlace(world, tuning, time - 1);
  const { half } = tuning.boss;
  const subject = subjectOf(world, 'boss');
  return new Threat('boss', 0, subject, x, y, x - before.x, y - before.y, half, half);
}

/** Each attack is aimed, and shown, a warning's length before it is fired. */
export const commandBoss: ShooterStage = (world, { config, tuning, emit }) => {
  const { boss } = tuning;
  const age = bossAge(world, tuning, world.tick);
  if (age === -boss.alarm) emit('alarm', world.stage);
  if (age < boss.entrance || world.tick < world.bossAttacksAt || world.bossEndedAt > 0) return;
  const { attacks, rest = 0 } = tuning.bosses[bossNumber(world, tuning)];
  const pattern = attacks[world.bossAttacks % attacks.length];
  const id = SALVO_IDS + (world.bossAttacks % SALVO_IDS);
  const fired = world.tick + boss.warning;
  const { x, y } = bossPlace(world, tuning, fired);
  const row = between(seededRng(config.seed + world.stage, id), boss.gapMargin, tuning.field.height - boss.gapMargin);
  fireSalvo(world, tuning, { id, pattern, fired, gun: { x: x - boss.half, y }, row });
  emit('charge', id, { x, y });
  world.bossAttacks++;
  world.bossAttacksAt = world.tick + Math.max(boss.shortestPause, boss.pause + rest - divide(age, boss.hurriesEvery));
};

/** Everyone in the air gets the prize, so that it does not hang on who lands the last shot. */
export const endBoss: ShooterStage = (world, { tuning, emit, predictingFor }) => {
  const age = bossAge(world, tuning, world.tick);
  if (predictingFor || age < 0 || world.bossEndedAt > 0) return;
  const beaten = world.bossDamage >= bossHealth(world, tuning);
  if (!beaten && age < tuning.boss.fleesAfter) return;
  world.bossEndedAt = world.tick;
  for (const salvo of world.salvos) salvo.fired = 0;
  for (const ship of world.players) {
    ship.huntedAt = 0;
    if (beaten && isFlying(ship)) ship.score += tuning.boss.points;
  }
  if (beaten) emit('bossDown', world.stage, { ...bossPlace(world, tuning, world.tick), value: tuning.boss.points });
};
