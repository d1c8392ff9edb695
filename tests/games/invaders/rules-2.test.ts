import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { dronesAt } from '../../../shared/games/invaders/bonus-wave.ts';
import { alienBox, countAliens } from '../../../shared/games/invaders/formation.ts';
import { invaders } from '../../../shared/games/invaders/index.ts';
import { missileAt, timeAt } from '../../../shared/games/invaders/missiles.ts';
import { leanOf } from '../../../shared/games/invaders/versus.ts';
import { WAVES_2 } from '../../../shared/games/invaders/wave-list.ts';
import { Kind } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { playBots, setupFor } from '../../support/matches.ts';
import { colouredField, field, fieldAtWave, stillField } from './field.ts';

const [DESERT, BONUS, VOLCANO] = [1, 3, 5];

describe('the waves', () => {
  it('begin with the classic five rows of ten', () => {
    expect(fieldAtWave(0).picture()).toEqual(Array(5).fill('oooooooooo'));
  });

  it.each([1, 2, 3, 4])('are symmetric and have room to march, for a team of %i', (seats) => {
    for (const stage of WAVES_2.keys()) {
      const { formation, tuning, picture } = fieldAtWave(stage, seats > 1 ? 'coop' : 'solo', { seats });
      for (const row of picture()) expect([...row].reverse().join('')).toBe(row);
      expect(alienBox(formation, 0, tuning).x).toBeGreaterThan(60);
      expect(picture().length).toBeLessThanOrEqual(tuning.points.rows.length);
    }
  });

  it('rain meteors on the volcano only', () => {
    const hasMeteors = (stage) =>
      fieldAtWave(stage)
        .bombsOver(seconds(6))
        .some(({ kind }) => kind === Kind.meteor);
    expect([...WAVES_2.keys()].filter(hasMeteors)).toEqual([VOLCANO]);
  });
});

it('has the mother ship spit fireballs only below half health', () => {
  const { world, tuning, bombsOver } = fieldAtWave(WAVES_2.length - 1);
  const fireballs = () => bombsOver(tuning.mother.fanEvery).filter(({ kind }) => kind === Kind.fireball).length;
  expect(fireballs()).toBe(0);
  world.motherHealth = world.motherFullHealth / 2;
  expect(fireballs()).toBe(1);
});

describe('a diver', () => {
  function diving(shipX = 320, row = 'oo') {
    const desert = fieldAtWave(DESERT);
    desert.changeWaves({ bombs: 0.001 });
    desert.lineUp(row);
    desert.world.bunkers.fill(0);
    desert.ship.x = shipX;
    while (desert.flying().length === 0 && desert.world.tick < seconds(10)) desert.step();
    return { ...desert, diver: desert.flying()[0] };
  }

  it.each([20, 150, 320, 420])('leaves the formation, and hits a ship that stays at %i', (x) => {
    const { world, formation, tuning, diver, step } = diving(x);
    expect([diver.kind, countAliens(formation)]).toEqual([Kind.diver, 1]);
    expect(Math.abs(missileAt(diver, timeAt(diver, 440), tuning).x - x)).toBeLessThan(20);
    step(seconds(3));
    expect(world.lives).toBe(2);
  });

  it('is never an armoured alien', () => {
    expect(diving(320, 'AA').diver).toBeUndefined();
  });

  it('holds the wave open until it is shot, which counts toward a run', () => {
    const { world, ship, tuning, diver, shotAt, step } = diving(320, 'o');
    step(30);
    expect(world.stage).toBe(DESERT);
    const { x, y } = missileAt(diver, world.tick, tuning);
    shotAt(Math.round(x), Math.round(y) + 10);
    step();
    expect([world.stage, ship.runLength, ship.runColour]).toEqual([DESERT + 1, 1, diver.colour]);
  });

  it.each([0, 1])('is sent at the rival by the tenth hit of player %i in versus', (player) => {
    const { world, flying, shootColumns } = colouredField('versus', ['gvg', 'gvg', 'gvg']);
    Object.assign(world.players[player], { chain: 9, chainUntil: seconds(9) });
    shootColumns([0], player);
    expect(flying().map(({ kind, dy }) => [kind, Math.sign(dy)])).toEqual([[Kind.diver, player === 0 ? -1 : 1]]);
  });
});

describe('the bonus wave', () => {
  it('drops nothing, shows every drone, and ends by itself', () => {
    const { world, tuning, step, flying } = fieldAtWave(BONUS);
    const seen = new Set();
    while (world.stage === BONUS && world.tick < seconds(30)) {
      step();
      for (const { index, x } of dronesAt(world, world.tick, tuning)) if (x > 0 && x < 640) seen.add(index);
      expect(flying()).toEqual([]);
    }
    expect([world.stage, seen.size, world.lives]).toEqual([BONUS + 1, 30, 3]);
  });

  it.each([
    ['solo', 19, 3],
    ['solo', 20, 4],
    ['heat', 30, 3],
  ] as const)('in %s, with %i drones shot, leaves %i lives', (mode, count, lives) => {
    const { world, tuning, shotAt, step, eventsOf } = fieldAtWave(BONUS, mode);
    while (world.stage === BONUS) {
      const [drone] = dronesAt(world, world.tick + 1, tuning);
      if (drone && eventsOf('drone').length < count) shotAt(Math.round(drone.x), Math.round(drone.y) + 4);
      step();
    }
    expect([eventsOf('drone').length, world.lives]).toEqual([count, lives]);
  });
});

describe('a heat', () => {
  it('takes two seconds for a hit, and no life', () => {
    const { world, ship, bombAt, step, eventsOf } = colouredField('heat', ['g']);
    bombAt(ship.x, 430);
    step(seconds(2));
    expect([eventsOf('hit').length, eventsOf('revive').length]).toEqual([1, 0]);
    step();
    expect([eventsOf('revive').length, world.lives]).toEqual([1, 3]);
  });

  it('sends a formation that lands back to the top, at the cost of the chain', () => {
    const { world, formation, tuning, shootColumns, step, eventsOf } = colouredField('heat', ['gvg']);
    shootColumns([0]);
    formation.y = 440;
    step();
    expect([formation.y, world.chain, eventsOf('overrun').length]).toEqual([tuning.waves.top, 0, 1]);
  });

  it('has no game over, however long a player stands still', () => {
    const { world, step, eventsOf } = field('heat', { rules: 2 });
    step(seconds(180));
    expect(world.outcome).toBe(Outcome.open);
    expect(eventsOf('hit').length).toBeGreaterThan(3);
  });
});

describe('versus', () => {
  it('shields both ships as a round begins', () => {
    const { world, shoot } = stillField('versus', { rules: 2 });
    shoot(0, 1);
    expect(world.players.map(({ lives }) => lives)).toEqual([4, 4]);
  });

  it.each([0, 1])('gives a handicap to player %i: more lives, a stronger push and fewer bombs', (helped) => {
    const handicaps = range(2).map((player) => (player === helped ? 3 : 0));
    const toward = helped === 0 ? 1 : -1;
    const { world, formation, tuning, shootColumns, step } = colouredField('versus', Array(5).fill('gv'), {
      handicaps,
    });
    shootColumns([0], helped);
    shootColumns([1], 1 - helped);
    step(5);
    expect([world.players[helped].lives, world.players[1 - helped].lives]).toEqual([7, 4]);
    expect(leanOf(formation, tuning)).toBe(-toward * 4);
    const bombs = stillField('versus', { rules: 2, handicaps }).bombsOver(seconds(29));
    const [atHelped, atRival] = [toward, -toward].map((way) => bombs.filter(({ dy }) => dy * way > 0).length);
    expect(atRival).toBe(29);
    expect(atHelped).toBeLessThan(18);
  });
});

it.each(['coop', 'versus'] as const)('leaves the fields of rules 2 at zero in %s under rules 1', (mode) => {
  const { world } = playBots(invaders, setupFor(invaders, mode, { rules: 1, settings: { length: 'quick' } }));
  const ofShips = world.players.flatMap((ship) => [
    ship.runColour,
    ship.capsule.fired,
    ship.weaponUntil,
    ship.saves,
    ship.bestChain,
  ]);
  expect(new Set([world.bestChain, world.chainUntil, world.dronesShot, ...ofShips])).toEqual(new Set([0]));
});
