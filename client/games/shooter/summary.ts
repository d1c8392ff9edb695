// What the page around the field is told: the strip's label and lives, the music's intensity, and the ending's facts and medals.
import t from '#text/shooter';
import { clamp } from '../../../shared/core/maths.ts';
import { bossAge, bossHealth } from '../../../shared/games/shooter/boss.ts';
import { isRacing } from '../../../shared/games/shooter/progress.ts';
import type { Tuning } from '../../../shared/games/shooter/tuning.ts';
import type { Shooter, ShooterParams } from '../../../shared/games/shooter/world.ts';
import { forCount, forFinishing, outOf, statsFrom } from '../../kit/summary.ts';
import type { Stat, Status } from '../../kit/view.ts';

/** A heat has none. */
function livesOf(world: Shooter, { lives, hearts }: Tuning): Status['lives'] {
  if (hearts > 0) return world.players.map((ship) => ship.hearts);
  return lives > 0 ? world.lives : undefined;
}

export const status = (world: Shooter, { tuning }: ShooterParams): Status => ({
  label: t.stage({ progress: outOf(world.stage + 1, tuning.stages) }),
  lives: livesOf(world, tuning),
});

/** It climbs through each stage from a higher start, and peaks as the boss weakens. */
export function intensity(world: Shooter, { tuning }: ShooterParams): number {
  if (world.bossEndedAt > 0) return 0.2;
  const age = bossAge(world, tuning, world.tick);
  if (age >= -tuning.boss.alarm) return 0.8 + 0.2 * Math.min(1, world.bossDamage / bossHealth(world, tuning));
  return 0.1 + 0.1 * Math.min(world.stage, 3) + 0.35 * clamp(1 + age / tuning.boss.arrives, 0, 1);
}

/** Rules 1 counts none of these. */
export function stats(world: Shooter, player: number): Stat[] {
  const { saves, sweeps, bestChain, grazes, bombs } = world.players[player];
  return statsFrom({
    [t.results.saves()]: saves,
    [t.results.sweeps()]: sweeps,
    [t.results.chain()]: bestChain,
    [t.results.grazes()]: grazes,
    [t.results.bombs()]: bombs,
  });
}

/** Staying alive comes before points. */
export function decider({ players }: Shooter): { label: string; counts: number[] } | undefined {
  const racing = players.filter(isRacing);
  if (racing.length === 1)
    return { label: t.results.hearts(), counts: players.map((ship) => (isRacing(ship) ? ship.hearts : 0)) };
  if (racing.length === 0 || racing.length === players.length) return undefined;
  return { label: t.results.survivors(), counts: players.map((ship) => (isRacing(ship) ? ship.score : 0)) };
}

export const achievements = [
  forCount<Shooter>('bombs', t.achievements.bombs, 3, (ship) => ship.bombs),
  forCount<Shooter>('chain', t.achievements.chain, 30, (ship) => ship.bestChain),
  forCount<Shooter>('saves', t.achievements.saves, 1, (ship) => ship.saves),
  ...forFinishing<Shooter>(t.achievements.finish),
];
