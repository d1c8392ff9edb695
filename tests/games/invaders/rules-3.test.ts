import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { carrierAt } from '../../../shared/games/invaders/flyers.ts';
import { countAliens } from '../../../shared/games/invaders/formation.ts';
import { isFlying } from '../../../shared/games/invaders/missiles.ts';
import { upgrades } from '../../../shared/games/invaders/upgrades.ts';
import { Kind, Weapon } from '../../../shared/games/invaders/world.ts';
import { deliver, WARNING } from '../../../shared/match/deliveries.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { OFFER_TICKS } from '../../../shared/match/upgrades.ts';
import { field, quietField } from './field.ts';

const FIRE = { fire: true };

/** A quiet field under rules 3, with no colours and nothing diving, and its ships at these places. */
function shipsAt(places: number[], mode = places.length > 1 ? 'coop' : 'solo', choices = {}) {
  const quiet = quietField(mode, { rules: 3, seats: places.length, ...choices });
  const { world, step } = quiet;
  quiet.changeWaves({ colours: [[Weapon.none]], saucer: false, divers: 0 });
  for (const [player, x] of places.entries()) world.players[player].x = x;
  const skipHold = () => step(world.hold);
  return {
    ...quiet,
    skipHold,
    hit(player = 0) {
      Object.assign(world.players[player], { safeUntil: 0 });
      quiet.bombAt(world.players[player].x, 436);
      step();
    },
    clearWave() {
      quiet.formation.cells.fill(0);
      step();
      skipHold();
    },
    fit: (...kinds: string[]) => quiet.ship.upgrades.push(...kinds.map((kind) => upgrades.kinds.indexOf(kind))),
  };
}

describe('the upright field', () => {
  it.each(range(4))('holds ten columns, with room to march, for a team of %i more than one', (more) => {
    const { formation, columnX, config } = field(more ? 'coop' : 'solo', { rules: 3, seats: 1 + more });
    expect([config.field.width, formation.columns]).toEqual([360, 10]);
    expect(columnX(0)).toBeGreaterThan(48);
  });
});

describe('the last four aliens', () => {
  it('dive, and the wave ends when they have passed', () => {
    const { world, lineUp, step, flying, formation } = shipsAt([20]);
    lineUp('.....ooooo');
    step(10);
    expect(flying()).toEqual([]);
    formation.cells[5] = 0;
    step();
    expect(flying().map(({ kind }) => kind)).toEqual(Array(4).fill(Kind.diver));
    step(seconds(2.5));
    expect(world.stage).toBe(1);
  });

  it('flee if they are too near to dodge', () => {
    const { lineUp, step, flying, formation } = shipsAt([20]);
    lineUp('.o');
    formation.y = 380;
    step();
    expect(flying()[0].dy).toBeLessThan(0);
  });
});

describe('a pod', () => {
  const rescue = ({ world, step, tuning }) => {
    step(tuning.pods.flight + 1);
    world.players[1].x = world.players[0].x;
    step();
  };

  it('is thrown clear of a wingman, and cannot be caught in the air', () => {
    const { ship, hit, step, eventsOf } = shipsAt([100, 130]);
    hit();
    step(seconds(2));
    expect([ship.x, eventsOf('rescue')]).toEqual([220, []]);
  });

  it('crawls toward help', () => {
    const { hit, step, eventsOf } = shipsAt([100, 300]);
    hit();
    step(seconds(2), { x: 1 });
    expect(eventsOf('rescue')).toMatchObject([{ player: 1, subject: 0 }]);
  });

  it('saves the chain when a partner touches it, and once in each wave the life', () => {
    const team = shipsAt([100, 20]);
    const { world, ship, hit } = team;
    Object.assign(world, { chain: 30, chainUntil: 1e6 });
    const lives = range(3).map((turn) => {
      if (turn === 2) {
        team.clearWave();
        team.step(OFFER_TICKS);
        team.skipHold();
      }
      world.players[1].x = 20;
      ship.x = 100;
      hit();
      rescue(team);
      expect([ship.backAt, world.chain]).toEqual([0, 30]);
      return world.lives;
    });
    expect(lives).toEqual([3, 2, 2]);
  });

  it('costs the life and the chain when nobody comes', () => {
    const { world, ship, hit, step, tuning } = shipsAt([100, 20]);
    Object.assign(world, { chain: 30, chainUntil: 1e6 });
    hit();
    step(tuning.ship.downFor - 1);
    expect([world.lives, world.chain]).toEqual([3, 30]);
    step();
    expect([world.lives, world.chain, ship.backAt]).toEqual([2, 0, 0]);
  });

  it('does not wait long when nobody could come, and can end the game', () => {
    const { world, hit, step } = shipsAt([100, 300]);
    world.lives = 2;
    hit(0);
    hit(1);
    expect(world.outcome).toBe(Outcome.open);
    step(seconds(1.25));
    expect(world.outcome).toBe(Outcome.lost);
  });

  it('is not rescued by a partner whose place is only a guess', () => {
    const { hit, predict, eventsOf } = shipsAt([100, 220]);
    hit();
    predict(seconds(1), 0);
    expect(eventsOf('rescue')).toEqual([]);
    predict(1, 1);
    expect(eventsOf('rescue')).toHaveLength(1);
  });
});

describe('a link', () => {
  it('stretches further than it reaches', () => {
    const { world, ship, step } = shipsAt([100, 160]);
    const linked = [139, 138, 170, 171].map((x) => {
      world.players[1].x = x;
      step();
      return ship.wingman;
    });
    expect(linked).toEqual([0, 2, 2, 0]);
  });

  it.each([
    [30, '.ooooooooo', 40],
    [200, 'oooooooooo', 0],
  ])('with a partner %i pixels away, one shot at armour leaves %s and scores %i', (gap, row, score) => {
    const { ship, lineUp, shoot, picture } = shipsAt([54, 54 + gap]);
    lineUp('Aooooooooo');
    shoot(0);
    expect([picture(), ship.score]).toEqual([[row], score]);
  });

  it('does not last through an offer, in which ships part', () => {
    const { ship, step, clearWave } = shipsAt([100, 130]);
    step();
    clearWave();
    expect(ship.wingman).toBe(0);
  });

  it('charges a lance, which takes a whole column', () => {
    const { ship, step, shoot, tuning, picture } = shipsAt([54, 84]);
    step(tuning.link.charge);
    shoot(0);
    expect(picture().map((row) => row[0])).toEqual(Array(7).fill('.'));
    expect(ship.charge).toBeLessThan(seconds(1));
  });
});

describe('a carrier', () => {
  function overhead() {
    const team = shipsAt([20, 340]);
    const { world, step, simulation } = team;
    world.stage = 1;
    step(seconds(6.2));
    const hitLock = (lock, player) => {
      world.players[player].x = Math.round(carrierAt(world, world.tick + 10, simulation).locks[lock].x);
      team.shoot(player);
      world.players[player].x = [20, 340][player];
      step(6);
    };
    return { ...team, hitLock, isThere: () => carrierAt(world, world.tick, simulation) !== undefined };
  }

  it('opens for two players on its two locks, and arms and pays both', () => {
    const { world, hitLock, isThere } = overhead();
    hitLock(0, 0);
    hitLock(1, 1);
    expect(isThere()).toBe(false);
    for (const { weapon, score } of world.players) expect([weapon > 0, score > 300]).toEqual([true, true]);
  });

  it('stays shut for one player on both, two on one, or two who are too slow', () => {
    const { hitLock, isThere, step, tuning } = overhead();
    hitLock(0, 0);
    hitLock(1, 0);
    hitLock(1, 1);
    step(tuning.carrier.litFor);
    hitLock(0, 0);
    expect(isThere()).toBe(true);
  });

  it('can be broken open by one player, for the weapon alone', () => {
    const { ship, hitLock, eventsOf, tuning } = overhead();
    for (const hit of range(tuning.carrier.hull)) hitLock(hit % 2, 0);
    expect([ship.weapon > 0, eventsOf('breach').length, eventsOf('cargo')]).toEqual([true, 1, []]);
  });
});

it("holds a team's wave open until its reserves have come", () => {
  const { world, formation, step, tuning } = shipsAt([20, 340]);
  world.reserves = 2;
  formation.cells.fill(0);
  step(2 * tuning.reserves.every[1]);
  expect([world.stage, world.reserves, countAliens(formation)]).toEqual([0, 0, 14]);
});

describe('an offer', () => {
  it('holds the next wave and a weapon until it is taken', () => {
    const { world, ship, formation, clearWave, step } = shipsAt([120]);
    Object.assign(ship, { weapon: Weapon.beam, weaponUntil: seconds(1) });
    clearWave();
    const [offered, { x }] = [world.offer[0], formation];
    step(20, { x: -1 });
    while (world.offer.length > 0) step();
    expect([ship.upgrades, formation.x, world.began, ship.weaponUntil - world.tick]).toEqual([
      [offered],
      x,
      world.tick,
      59,
    ]);
  });

  it('gives nothing to a ship that it arrives on, unless that is steered back', () => {
    const { world, ship, clearWave, step } = shipsAt([180]);
    clearWave();
    step(OFFER_TICKS);
    expect([ship.upgrades, world.offer]).toEqual([[], []]);
  });

  it.each(['heat', 'turns'])('is not made in %s', (mode) => {
    const { world, formation, step } = field(mode, { rules: 3 });
    formation.cells.fill(0);
    step();
    expect([world.stage, world.offer]).toEqual([1, []]);
  });
});

describe('an upgrade', () => {
  /** The kinds of all that a ship fires in 48 presses, up an empty side of the field. */
  function fired(...kinds: string[]) {
    const { world, ship, fit, step, formation } = shipsAt([16]);
    formation.y = -400;
    fit(...kinds);
    return range(48 * 30).flatMap((tick) => {
      step(1, { fire: tick % 30 === 0 });
      return ship.shots.filter((shot) => isFlying(shot) && shot.fired === world.tick).map(({ kind }) => kind);
    });
  }

  it.each([
    ['rapid', Kind.pellet],
    ['wings', Kind.pellet],
    ['escort', Kind.pellet],
    ['drill', Kind.beam],
    ['mortar', Kind.shell],
  ])('%s fires more with each level', (upgrade, kind) => {
    const counts = range(4).map((level) => fired(...Array(level).fill(upgrade)).filter((each) => each === kind).length);
    expect(counts[0]).toBe(0);
    for (const level of [1, 2, 3]) expect(counts[level]).toBeGreaterThan(counts[level - 1]);
  });

  it('plating takes a hit, and then has to mend', () => {
    const { world, fit, hit } = shipsAt([100]);
    fit('plating');
    hit();
    expect(world.lives).toBe(3);
    hit();
    expect(world.lives).toBe(2);
  });

  it('speeds the ship and its shots, and adds to its points and the wait for its chain', () => {
    const { world, ship, fit, step, shoot } = shipsAt([50]);
    fit('engine', 'rapid', 'bounty', 'bounty', 'tempo');
    step(1, { x: 1 });
    shoot(0);
    expect([ship.x, ship.score, world.chainUntil - world.tick]).toEqual([54, 28, seconds(2)]);
    step(1, FIRE);
    expect(ship.shots[0].dy).toBe(-99);
  });
});

describe('in a heat', () => {
  const heat = () => shipsAt([168], 'heat', { deliveries: true });

  it('raiders pay whoever slips between them', () => {
    const { world, ship, step } = heat();
    deliver(world, { parcel: 'attack', sender: 0 });
    step(WARNING + 1);
    step(10, { x: 1 });
    step(seconds(4));
    expect(ship.score).toBe(180);
  });

  it('a gift of escorts scores for a ship that does nothing, and then leaves', () => {
    const { world, ship, step, tuning } = heat();
    deliver(world, { parcel: 'gift', sender: 0 });
    step(tuning.gift.lasts + seconds(1));
    expect(ship.score).toBeGreaterThan(0);
    step(seconds(2));
    expect(ship.shots.some(isFlying)).toBe(false);
  });
});
