import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { enemiesAt } from '../../../shared/games/shooter/enemies.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import { FIELD_1 } from '../../../shared/match/ruleset.ts';
import type { Settings } from '../../../shared/match/setup.ts';
import { table } from '../../support/matches.ts';
import { FIRE, RULES } from './sky.ts';

/** The enemies on each tick of a first stage, for a ship that cannot be hurt. */
function watch(rules: number, seed: number, difficulty: Settings['difficulty'] = 'normal', input = {}) {
  const { world, simulation, step } = table(shooter, 'solo', { rules, seed, settings: { difficulty } });
  world.players[0].safeUntil = seconds(99);
  return range(seconds(35)).map(() => {
    step(1, input);
    return enemiesAt(world, simulation, world.tick);
  });
}

describe.each(RULES)('the ship, under rules $rules', ({ sky }) => {
  it.each([
    [{ x: 1 }, 4, 0],
    [{ x: -1 }, -4, 0],
    [{ y: 1 }, 0, 4],
    [{ y: -1 }, 0, -4],
    [{ x: 1, y: -1 }, 3, -3],
  ])('moves with %o', (input, dx, dy) => {
    const { ship, step } = sky();
    const { x, y } = ship;
    step(1, input);
    expect([ship.x - x, ship.y - y]).toEqual([dx, dy]);
  });

  it('stays within the left quarter', () => {
    const { ship, step } = sky();
    step(200, { x: 1, y: 1 });
    expect([ship.x, ship.y]).toEqual([FIELD_1.width / 4 - 16, FIELD_1.height - 14]);
    step(200, { x: -1, y: -1 });
    expect([ship.x, ship.y]).toEqual([18, 14]);
  });

  it('fires to the right, and a kill scores', () => {
    const { ship, world, enemy, step } = sky();
    enemy(ship.x - 30, ship.y);
    enemy(400, ship.y);
    step(40, FIRE);
    expect(world.damage).toEqual([0, 1]);
    expect(ship.score).toBe(10);
  });

  it('is killed by a touch', () => {
    const { ship, world, enemy, step, all } = sky();
    enemy(200, ship.y);
    step(70);
    expect(all('hit')).toMatchObject([{ player: 0 }]);
    expect(world.lives).toBe(2);
  });
});

describe.each(RULES)('enemies, under rules $rules', ({ rules }) => {
  it('come from beyond the right edge', () => {
    const firstSeen = new Map<number, number>();
    for (const { subject, x, halfWidth } of watch(rules, 1).flat()) {
      if (!firstSeen.has(subject)) firstSeen.set(subject, x - halfWidth);
    }
    expect(firstSeen.size).toBeGreaterThan(50);
    expect(Math.min(...firstSeen.values())).toBeGreaterThan(FIELD_1.width);
  });

  it('are the same for one seed however you play, and differ by seed', () => {
    const idle = watch(rules, 1).map((enemies) => enemies.map((enemy) => JSON.stringify(enemy)));
    const busy = watch(rules, 1, 'normal', { x: 1, fire: true });
    expect(busy.flat().length).toBeLessThan(idle.flat().length);
    expect(busy.every((left, tick) => left.every((enemy) => idle[tick].includes(JSON.stringify(enemy))))).toBe(true);
    expect(watch(rules, 2)[seconds(10)]).not.toEqual(watch(rules, 1)[seconds(10)]);
  });
});

describe.each(RULES)('a shot, under rules $rules', ({ sky }) => {
  it('ends at the edge, and hits nothing off screen', () => {
    for (const late of range(12)) {
      const { ship, world, enemy, step } = sky();
      step(1, FIRE);
      step(38 + late);
      enemy(FIELD_1.width + 20, ship.y);
      step(30);
      expect(world.damage).toEqual([0]);
      expect(ship.volleys[0].flying).toBe(0);
    }
  });

  it('never passes through an enemy, at any distance or speed', () => {
    for (const speed of [12, 90]) {
      for (const x of range(50).map((at) => 300 + at * 2)) {
        const { ship, world, tuning, enemy, step } = sky();
        tuning.shot.speed = speed;
        enemy(x, ship.y + 14);
        step(1, FIRE);
        step(30);
        expect(world.damage).toEqual([1]);
      }
    }
  });

  it('stops in the first enemy that it meets', () => {
    const { ship, world, enemy, step } = sky();
    enemy(300, ship.y);
    enemy(302, ship.y);
    step(1, FIRE);
    step(30);
    expect(world.damage).toEqual([1, 0]);
  });
});

it.each([
  ['easy', 10],
  ['normal', 15],
  ['hard', 21],
] as const)('sends under rules 1, on %s, about %i enemies at once', (difficulty, crowd) => {
  const counts = watch(1, 1, difficulty)
    .slice(seconds(8))
    .map((enemies) => enemies.length);
  expect(Math.abs(sum(counts) / counts.length - crowd)).toBeLessThan(2);
});
