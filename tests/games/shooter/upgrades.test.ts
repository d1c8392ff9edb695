import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { bossHealth } from '../../../shared/games/shooter/boss.ts';
import { pickUpAt } from '../../../shared/games/shooter/pickups.ts';
import { ESCORT_LASTS, OFFER, RAID } from '../../../shared/games/shooter/tuning-3.ts';
import { fit, levelOf, upgrades } from '../../../shared/games/shooter/upgrades.ts';
import { isFlying } from '../../../shared/games/shooter/world.ts';
import { deliver, WARNING } from '../../../shared/match/deliveries.ts';
import { ARRIVAL_TICKS, OFFER_TICKS } from '../../../shared/match/upgrades.ts';
import { FIRE, sky } from './sky.ts';

describe('an offer', () => {
  it('comes before the boss, and is taken by flying ahead, which sets off no bomb', () => {
    const { world, ship, tuning, step } = sky();
    ship.charge = tuning.grazesABomb;
    step(OFFER.at);
    const [, middle] = world.offer;
    step(ARRIVAL_TICKS - 1, { x: 1 });
    step(4, { x: -1 });
    step(OFFER.dwell + 1);
    expect([ship.upgrades, ship.bombs, world.offer]).toEqual([[middle], 0, []]);
  });

  it('keeps a ship safe while it is open', () => {
    const { ship, enemy, step, all } = sky();
    step(OFFER.at + OFFER_TICKS - 5);
    enemy(ship.x, ship.y);
    step(4);
    expect(all('hit')).toEqual([]);
  });

  it('comes after the boss, brings back the fallen, and holds up the next stage', () => {
    const { world, ship, tuning, summonBoss, ram, step } = sky('coop');
    ram(0);
    summonBoss();
    expect(ship.beacon).toBe(true);
    world.bossDamage = bossHealth(world, tuning);
    step(tuning.boss.outro + OFFER_TICKS);
    expect([world.stage, world.offer.length, isFlying(ship)]).toEqual([0, 3, true]);
    step();
    expect([world.stage, world.offer]).toEqual([1, []]);
  });

  it.each(['versus', 'heat'] as const)('never comes in %s', (mode) => {
    const { world, step } = sky(mode);
    for (const ship of world.players) ship.safeUntil = seconds(99);
    step(OFFER.at);
    expect(world.offeredAt).toBe(0);
  });
});

/** Fires one volley at enemies that stand so far from the ship's row, and counts the hits. */
const hitsOn =
  (kind, ...offsets) =>
  ({ world, ship, enemy, step }) => {
    for (const [at, offset] of offsets.entries()) enemy(300 + 30 * at, ship.y + offset, kind);
    step(1, FIRE);
    step(40);
    return sum(world.damage);
  };

/** What each upgrade makes more of. */
const MEASURES = {
  power: hitsOn('armoured', 0),
  pierce: hitsOn('drifter', 0, 0),
  wide: hitsOn('drifter', 19),
  drone: hitsOn('drifter', -34),
  blast: hitsOn('drifter', 0, 30),
  overdrive({ step, all }) {
    step(seconds(2), FIRE);
    return all('fire').length;
  },
  mender({ ship, step }) {
    ship.mending = seconds(39);
    step(seconds(1));
    return Number(ship.shield);
  },
  magnet({ simulation, ship, tuning, step }) {
    tuning.pickUp.first = 0;
    const { y } = pickUpAt(simulation, 1);
    ship.y = y + (y > 240 ? -90 : 90);
    step(seconds(6));
    return ship.taken;
  },
  reactor({ ship, step }) {
    step(seconds(8));
    return ship.charge;
  },
  combo({ ship, tuning, kill, step }) {
    for (const _ of range(2)) {
      kill();
      step(tuning.chain.lasts);
    }
    return ship.chain;
  },
};

it.each(upgrades.kinds)('makes a ship better by %s', (kind) => {
  const [plain, fitted] = [sky(), sky()];
  fit(fitted.ship, kind);
  expect(MEASURES[kind](fitted)).toBeGreaterThan(MEASURES[kind](plain));
});

describe('in a party', () => {
  function receiving(parcel) {
    const made = sky('heat', { deliveries: true });
    deliver(made.world, { parcel, sender: 0 });
    made.step(WARNING + 1);
    return made;
  }

  it('raiders pay whoever shoots or outlasts them', () => {
    const { ship, step } = receiving('attack');
    step(seconds(5), FIRE);
    expect(ship.score).toBe(RAID.points + RAID.bonus);
  });

  it('raiders bring down a ship that does nothing, and pay no bonus', () => {
    const { ship, step, all } = receiving('attack');
    step(seconds(5));
    expect([all('hit').length, ship.score]).toEqual([1, 0]);
  });

  it('a gift is a shield, and a drone for a while', () => {
    const { ship, step } = receiving('gift');
    expect([ship.shield, levelOf(ship, 'drone')]).toEqual([true, 1]);
    step(ESCORT_LASTS);
    expect([ship.shield, levelOf(ship, 'drone')]).toEqual([true, 0]);
  });
});
