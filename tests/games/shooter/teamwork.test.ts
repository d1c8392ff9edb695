import { describe, expect, it } from 'vitest';
import { seconds } from '../../../shared/core/units.ts';
import { bossPlace } from '../../../shared/games/shooter/boss.ts';
import { bulletsAt } from '../../../shared/games/shooter/bullets.ts';
import { guardedAgainst } from '../../../shared/games/shooter/strikes.ts';
import { BEAM, GUARD } from '../../../shared/games/shooter/tuning-3.ts';
import { FIRE, sky } from './sky.ts';

function team(...rows: number[]) {
  const made = sky('coop', { seats: rows.length });
  for (const [player, y] of rows.entries()) made.world.players[player].y = y;
  return { ...made, scores: () => made.world.players.map(({ score }) => score) };
}

describe('a beam', () => {
  it('cuts an enemy and stops a bullet between its ships, and pays both', () => {
    const { world, tuning, enemy, bullet, step, scores } = team(200, 320);
    enemy(100, 250);
    for (const y of [270, 400]) bullet(100, y);
    step(15);
    expect(scores()).toEqual(Array(2).fill(10 + BEAM.bulletPoints));
    expect(bulletsAt(world, tuning, world.tick)).toMatchObject([{ y: 400 }]);
  });

  it.each([
    [BEAM.shortest - 1, 0],
    [BEAM.shortest, 1],
    [BEAM.longest, 1],
    [BEAM.longest + 1, 0],
  ])('across %i pixels is let go %i times', (gap, times) => {
    const { step, all } = team(100, 100 + gap);
    step(BEAM.charge);
    expect(all('sweep')).toHaveLength(times);
  });

  it('sweeps away a hauler between its ships, and nothing beside them', () => {
    const { world, tuning, enemy, step, scores } = team(320, 200);
    step(BEAM.charge);
    for (const row of [260, 400]) enemy(500, row, 'hauler');
    step(seconds(1));
    expect(world.damage).toEqual([tuning.enemies.hauler.health, 0]);
    expect(scores()).toEqual(Array(2).fill(tuning.enemies.hauler.points * 2));
  });

  it('multiplies kills further with each sweep, until it has been broken for a while', () => {
    const { world, ship, step } = team(200, 320);
    step(3 * BEAM.charge);
    world.players[1].y = 460;
    step(BEAM.snapsAfter - 1);
    expect(ship.streak).toBe(BEAM.topStreak);
    step();
    expect(ship.streak).toBe(0);
  });

  it('joins each of four ships to the next, whatever their seats', () => {
    const { step, all } = team(300, 100, 400, 200);
    step(BEAM.charge);
    expect(all('sweep').map(({ player, value }) => `${player}${value}`)).toEqual(['13', '30', '02']);
  });

  it('hides nothing while its other end is only guessed', () => {
    const { world, enemy, predict, all } = team(200, 320);
    enemy(100, 250);
    predict(BEAM.charge);
    expect([world.damage, all('sweep')]).toEqual([[0], []]);
  });
});

describe("a boss's shield", () => {
  function fight() {
    const made = team(240, 240);
    const { world, tuning } = made;
    made.summonBoss();
    for (const boss of tuning.bosses) Object.assign(boss, { sway: 0, health: 999 });
    world.bossAttacksAt = seconds(999);
    expect(bossPlace(world, tuning, 0).y).toBe(240);
    const until = (kind, ...inputs) => {
      while (made.all(kind).length === 0 && world.tick < seconds(20)) made.step(1, ...inputs);
    };
    until('guard', FIRE);
    return { ...made, until };
  }

  it('stops the player who has been hitting it, and turns to a partner who hits twice as hard', () => {
    const { world, until, all } = fight();
    for (const ship of world.players) ship.rapid = 2;
    until('flank', FIRE, FIRE);
    expect(world.bossDamage).toBe(GUARD.turnsAfter * (1 + GUARD.flankHits));
    expect([guardedAgainst(world, world.tick), all('blocked').at(-1).player]).toEqual([1, 0]);
  });

  it('drops by itself, and at once when the partner falls', () => {
    const { world } = fight();
    expect([0, GUARD.lasts].map((later) => guardedAgainst(world, world.tick + later))).toEqual([0, -1]);
    world.players[1].fellAt = world.tick;
    expect(guardedAgainst(world, world.tick)).toBe(-1);
  });
});
