import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { bossHealth } from '../../../shared/games/shooter/boss.ts';
import { bulletsAt, fireSalvo } from '../../../shared/games/shooter/bullets.ts';
import { enemiesAt } from '../../../shared/games/shooter/enemies.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import { pickUpAt } from '../../../shared/games/shooter/pickups.ts';
import type { EnemyKind } from '../../../shared/games/shooter/places.ts';
import { timetable } from '../../../shared/games/shooter/timetable.ts';
import { Pattern } from '../../../shared/games/shooter/tuning.ts';
import { Rows } from '../../../shared/games/shooter/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { recordBots, setupFor, table } from '../../support/matches.ts';
import { FIRE, RULES } from './sky.ts';

describe.each(RULES)('the ship, under rules $rules', ({ sky }) => {
  it('fires for as long as fire is held, and no faster for tapping', () => {
    const held = sky();
    held.step(130, FIRE);
    const tapped = sky();
    for (const tick of range(130)) tapped.step(1, { fire: tick % 2 === 0 });
    expect(held.all('fire')).toHaveLength(10);
    expect(tapped.all('fire')).toHaveLength(10);
  });

  it('has three lives', () => {
    const { world, tuning, ram, step } = sky();
    for (const left of [2, 1, 0]) {
      expect(world.outcome).toBe(Outcome.open);
      ram(0);
      expect(world.lives).toBe(left);
      step(tuning.ship.returnsAfter);
    }
    expect(world.outcome).toBe(Outcome.lost);
  });

  it('is safe for a moment after coming back', () => {
    const { ship, tuning, ram, enemy, step, all } = sky();
    ram(0);
    step(tuning.ship.returnsAfter);
    enemy(ship.x + 40, ship.y);
    step(60);
    expect([all('return').length, all('hit').length]).toEqual([1, 1]);
  });

  it('has a hit box smaller than itself: an enemy that clips a wing is dodged, once', () => {
    const { ship, enemy, step, all } = sky();
    enemy(200, ship.y + 12 + 6);
    step(84);
    step(4, { x: -1 });
    step(40);
    expect(all('hit')).toEqual([]);
    expect(all('dodge')).toMatchObject([{ player: 0 }]);
  });

  it('has not dodged what passes far off', () => {
    const { ship, enemy, step, all } = sky();
    enemy(200, ship.y + 60);
    step(120);
    expect(all('dodge')).toEqual([]);
  });
});

describe.each(RULES)('enemies, under rules $rules', ({ sky }) => {
  const rows = (kind: EnemyKind) => {
    const { world, simulation, enemy, step } = sky();
    enemy(660, 100, kind, 48);
    return range(210).map(() => {
      step();
      return enemiesAt(world, simulation, world.tick)[0].y;
    });
  };

  it('drift, weave or dive', () => {
    expect(new Set(rows('drifter'))).toEqual(new Set([100]));
    expect([Math.min(...rows('weaver')), Math.max(...rows('weaver'))]).toEqual([52, 148]);
    expect([rows('diver')[100], rows('diver')[200]]).toEqual([100, 148]);
  });

  it('shoot at the ship, if they are gunners and alive', () => {
    const [spared, shot] = [sky(), sky()];
    for (const { enemy, step } of [spared, shot]) {
      enemy(660, 60, 'gunner');
      step();
    }
    shot.world.damage[0] = 2;
    for (const { step } of [spared, shot]) step(seconds(5));
    expect([spared.world.lives, shot.world.lives]).toEqual([2, 3]);
  });

  it('take five hits if they are armoured', () => {
    const { ship, enemy, step, all } = sky();
    enemy(500, ship.y, 'armoured');
    step(120, FIRE);
    expect([all('chip').length, all('kill').length]).toEqual([4, 1]);
  });
});

describe.each(RULES)('a boss, under rules $rules', ({ sky }) => {
  it.each([0, 1, 2])('of stage %i aims and shows each attack well before it fires', (stage) => {
    const { world, ship, tuning, simulation, summonBoss, step } = sky();
    world.stage = stage;
    timetable(simulation, stage).length = 0;
    ship.safeUntil = seconds(99);
    summonBoss();
    const shown = new Map<string, number>();
    const warnings = range(seconds(12)).flatMap((tick) => {
      step(1, { y: tick % 80 < 40 ? 1 : -1 });
      return world.salvos.flatMap((salvo) => {
        const whole = JSON.stringify(salvo);
        if (!shown.has(whole)) shown.set(whole, world.tick);
        return salvo.fired === world.tick ? [world.tick - Number(shown.get(whole))] : [];
      });
    });
    expect(warnings.length).toBeGreaterThanOrEqual(tuning.bosses[stage].attacks.length);
    expect(new Set(warnings)).toEqual(new Set([seconds(0.75)]));
  });

  it('leaves one gap in a wall, and no other way through', () => {
    const survives = (y: number) => {
      const { world, ship, tuning, step } = sky();
      ship.y = y;
      fireSalvo(world, tuning, { id: 0, pattern: Pattern.wall, fired: 1, gun: { x: 500, y: 0 }, row: 100 });
      step(220);
      return world.lives === 3;
    };
    const safe = range(227)
      .map((at) => 14 + at * 2)
      .filter(survives);
    expect(safe).toEqual(range(45).map((at) => 56 + at * 2));
  });

  it('ends the stage when it is shot down, and its bullets go with it', () => {
    const { world, tuning, summonBoss, step, all } = sky();
    summonBoss();
    world.bossDamage = bossHealth(world, tuning) - 1;
    world.players[0].y = 290;
    step(10);
    expect(world.salvos[0].fired).toBeGreaterThan(0);
    step(50, FIRE);
    expect(all('bossDown')).toHaveLength(1);
    expect(bulletsAt(world, tuning, world.tick)).toEqual([]);
    step(tuning.boss.outro);
    while (world.offer.length > 0) step();
    expect(world).toMatchObject({ stage: 1, bossDamage: 0, outcome: Outcome.open });
    expect(world.hold).toBeGreaterThan(0);
  });

  it.each([
    ['quick', 0, Outcome.won],
    ['standard', 1, Outcome.open],
    ['standard', 2, Outcome.won],
    ['endless', 2, Outcome.open],
  ] as const)('in the length %s, beaten in stage %i, leaves outcome %i', (length, stage, outcome) => {
    const { world, tuning, summonBoss, step } = sky('solo', { settings: { length } });
    world.stage = stage;
    summonBoss();
    world.bossDamage = bossHealth(world, tuning);
    step(tuning.boss.outro + 1);
    expect(world.outcome).toBe(outcome);
  });
});

describe.each(RULES)('pick-ups, under rules $rules', ({ sky }) => {
  it('give spread, rapid and a shield in turn, to every ship that touches them', () => {
    const { world, tuning, simulation, step } = sky('coop');
    tuning.pickUp.first = 0;
    for (const _ of range(3 * tuning.pickUp.every)) {
      for (const ship of world.players) ship.y = pickUpAt(simulation, world.tick)?.y ?? ship.y;
      step();
    }
    for (const ship of world.players) expect(ship).toMatchObject({ spread: 1, rapid: 1, shield: true, score: 150 });
  });

  it('widen the fire with spread', () => {
    const { world, ship, enemy, step } = sky();
    ship.spread = 2;
    for (const below of [-40, 0, 40]) enemy(400, ship.y + below);
    step(1, FIRE);
    step(40);
    expect(world.damage).toEqual([1, 1, 1]);
  });

  it('quicken the fire with rapid', () => {
    const { ship, step, all } = sky();
    ship.rapid = 1;
    step(130, FIRE);
    expect(all('fire')).toHaveLength(13);
  });

  it('take one hit with a shield', () => {
    const { world, ship, ram } = sky();
    ship.shield = true;
    ram(0);
    expect([ship.shield, world.lives]).toEqual([false, 3]);
  });

  it('lose one level at a death, not all', () => {
    const { ship, ram } = sky();
    Object.assign(ship, { spread: 1, rapid: 2 });
    ram(0);
    expect([ship.spread, ship.rapid]).toEqual([1, 1]);
  });
});

describe.each(RULES)('a chain, under rules $rules', ({ sky }) => {
  it('multiplies the score, by one more every five kills and at most by five', () => {
    const { kill, all } = sky();
    for (const _ of range(30)) kill();
    const points = all('kill').map(({ value }) => value);
    expect([points[3], points[4], points[9], points[19], points[29]]).toEqual([10, 20, 30, 50, 50]);
  });

  it('lapses after a pause, and ends at a death', () => {
    const { ship, tuning, kill, ram, step } = sky();
    kill();
    step(tuning.chain.lasts);
    kill();
    expect(ship.chain).toBe(1);
    ram(0);
    expect(ship.chain).toBe(0);
  });
});

describe.each(RULES)('a prediction, under rules $rules', ({ sky }) => {
  it('shows a kill at once', () => {
    const { ship, enemy, predict, all } = sky();
    enemy(200, ship.y);
    predict(20, FIRE);
    expect(all('kill')).toHaveLength(1);
  });

  it.each([
    [0, ['hit']],
    [1, []],
  ])('kills only a ship whose input is known, and calls no hit a dodge (player %i)', (player, kinds) => {
    const { world, enemy, predict, events } = sky('coop');
    const ship = world.players[player];
    enemy(120, ship.y);
    predict(60);
    expect([ship.fellAt > 0, events.map(({ kind }) => kind)]).toEqual([player === 0, kinds]);
  });

  it('does not fell a boss', () => {
    const { world, tuning, summonBoss, predict } = sky();
    summonBoss();
    world.bossDamage = bossHealth(world, tuning);
    predict(10);
    expect(world.bossEndedAt).toBe(0);
  });
});

it('has five kinds of enemy in every stage of rules 1', () => {
  const { simulation } = table(shooter, 'solo', { rules: 1 });
  for (const stage of range(4)) expect(new Set(timetable(simulation, stage).map(({ kind }) => kind)).size).toBe(5);
});

it.each(['solo', 'coop', 'versus'] as const)(
  'plays %s the same if no row is skipped in the search for hits',
  (mode) => {
    const play = () => range(3).map((seed) => recordBots(shooter, setupFor(shooter, mode, { seed }), 1, seconds(150)));
    const skipping = play();
    const { misses } = Rows.prototype;
    onTestFinished(() => void Object.assign(Rows.prototype, { misses }));
    Rows.prototype.misses = () => false;
    expect(play()).toEqual(skipping);
  },
);
