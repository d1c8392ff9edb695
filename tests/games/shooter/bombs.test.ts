import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { bulletsAt } from '../../../shared/games/shooter/bullets.ts';
import { enemiesAt } from '../../../shared/games/shooter/enemies.ts';
import { BOMB } from '../../../shared/games/shooter/tuning-2.ts';
import { sky } from './sky.ts';

const RIGHT = { x: 1 };

/** Every ship has a bomb, and is one step from the edge of its quarter. */
function armed(...choices: Parameters<typeof sky>) {
  const made = sky(...choices);
  const { world, tuning } = made;
  for (const ship of world.players) Object.assign(ship, { charge: tuning.grazesABomb, x: tuning.ship.right - 4 });
  return made;
}

describe('a graze', () => {
  it.each([
    [8, 1, 24],
    [-20, 1, 12],
    [31, 1, 1],
    [32, 0, 0],
  ])('by a bullet %i pixels off charges %i and scores %i', (below, charge, score) => {
    const { ship, bullet, step } = sky();
    bullet(150, ship.y + below);
    step(60);
    expect(ship).toMatchObject({ charge, score, grazes: charge, fellAt: 0 });
  });

  it('takes a bullet: not an enemy, not while the ship is safe, and not under rules 1', () => {
    const [enemy, safe, old] = [sky(), sky(), sky('solo', { rules: 1 })];
    enemy.enemy(150, enemy.ship.y + 20);
    safe.ship.safeUntil = seconds(9);
    for (const { ship, bullet } of [safe, old]) bullet(150, ship.y + 20);
    for (const { ship, step } of [enemy, safe, old]) {
      step(90);
      expect(ship).toMatchObject({ charge: 0, score: 0 });
    }
  });

  it('arms the bomb once, and charges no further', () => {
    const { ship, tuning, bullet, step, all } = sky();
    for (const at of range(tuning.grazesABomb + 2)) bullet(150 + at * 20, ship.y + 20);
    step(120);
    expect([ship.charge, ship.grazes, all('armed').length]).toEqual([tuning.grazesABomb, tuning.grazesABomb + 2, 1]);
  });
});

describe('a bomb', () => {
  it.each([
    [RIGHT, 1],
    [{ x: 1, y: -1 }, 1],
    [{ fire: true }, 0],
    [{ y: 1 }, 0],
  ])('at the edge, with %o, goes off %i times', (input, bombs) => {
    const { ship, tuning, step } = armed();
    ship.x = tuning.ship.right;
    step(20, input);
    expect(ship.bombs).toBe(bombs);
  });

  it('needs a full charge', () => {
    const { ship, step } = armed();
    ship.charge--;
    step(20, RIGHT);
    expect(ship.bombs).toBe(0);
  });

  it('clears every bullet and enemy and pays for each, and sets off no mine', () => {
    const { world, ship, tuning, simulation, enemy, bullet, step } = armed();
    enemy(60, 40);
    enemy(400, 400, 'armoured');
    enemy(630, 100, 'mine');
    bullet(500, 60);
    step(45, RIGHT);
    expect([enemiesAt(world, simulation, world.tick), bulletsAt(world, tuning, world.tick)]).toEqual([[], []]);
    expect(world.salvos.filter(({ fired }) => fired > 0)).toEqual([]);
    expect(ship).toMatchObject({ score: 10 + 50 + 25 + BOMB.bulletPoints, bestChain: 3, charge: 0 });
  });

  it('damages a boss once, also as it slides in', () => {
    for (const early of range(30)) {
      const { world, summonBoss, step } = armed();
      summonBoss();
      world.began += early * 2;
      step(60, RIGHT);
      expect(world.bossDamage).toBe(BOMB.bossDamage);
    }
  });

  it('saves its ship from a hit that no shield takes, and then scores nothing', () => {
    const { world, ship, simulation, enemy, ram, step } = armed();
    ship.shield = true;
    ram(0);
    expect(ship).toMatchObject({ shield: false, bombs: 0 });
    ram(0);
    enemy(500, 60);
    step(45);
    expect(enemiesAt(world, simulation, world.tick)).toEqual([]);
    expect([world.lives, ship.bombs, ship.score]).toEqual([3, 1, 0]);
  });

  it('pays both rivals who set one off together', () => {
    const { world, enemy, step } = armed('versus');
    enemy(400, 40);
    step(45, RIGHT, RIGHT);
    expect(world.players.map(({ score }) => score)).toEqual([10, 10]);
  });

  it('destroys its own ship’s hunter, and nobody else’s', () => {
    const { world, step } = armed('versus');
    step();
    for (const ship of world.players) Object.assign(ship, { huntedAt: world.tick, hunterY: ship.y });
    step(seconds(1.5));
    step(45, RIGHT);
    expect(world.players.map(({ huntedAt }) => huntedAt > 0)).toEqual([false, true]);
  });

  it('is predicted for oneself only, also as a rescue', () => {
    const pushed = armed('coop');
    pushed.predict(5, RIGHT);
    expect(pushed.world.players.map(({ bombs }) => bombs)).toEqual([1, 0]);
    const hit = armed();
    hit.enemy(200, hit.ship.y);
    hit.predict(60);
    expect(hit.ship.bombs).toBe(1);
  });

  it('is half earned by saving a teammate', () => {
    const { world, ship, tuning, ram, step } = sky('coop');
    ram(0);
    step(seconds(1));
    step(40, {}, { y: Math.sign(ship.y - world.players[1].y) });
    expect(world.players[1]).toMatchObject({ saves: 1, charge: Math.ceil(tuning.grazesABomb / 2) });
  });
});
