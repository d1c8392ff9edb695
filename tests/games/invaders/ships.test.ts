import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { blockBox } from '../../../shared/games/invaders/bunkers.ts';
import { countAliens } from '../../../shared/games/invaders/formation.ts';
import { Alien } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { field, quietField, stillField } from './field.ts';

describe('a ship', () => {
  it('moves along the bottom, and stays in the field', () => {
    const { ship, step } = quietField();
    step(10, { x: 1, y: -1 });
    expect(ship.x).toBe(360);
    step(200, { x: -1 });
    expect(ship.x).toBe(20);
  });

  it('follows a pointer at the speed of the keys, unless a key is down', () => {
    const { ship, step } = quietField();
    step(10, { aim: 401 });
    expect(ship.x).toBe(360);
    step(20, { aim: 401 });
    expect(ship.x).toBe(401);
    step(1, { aim: 600, x: -1 });
    expect(ship.x).toBe(397);
  });

  it('fires once for each press', () => {
    const { step, eventsOf } = quietField();
    step(seconds(3), { fire: true });
    expect(eventsOf('shoot')).toHaveLength(1);
    step();
    step(1, { fire: true });
    expect(eventsOf('shoot')).toHaveLength(2);
  });

  it('has two shots in the air at most', () => {
    const { ship, step, eventsOf } = quietField();
    ship.x = 20;
    for (const tick of range(50)) step(1, { fire: tick % 2 === 0 });
    expect(eventsOf('shoot')).toHaveLength(2);
  });

  it('fires no faster for a machine than for four taps a second', () => {
    const [machine, person] = [2, 15].map((every) => {
      const { formation, ship, columnX, step, eventsOf } = quietField();
      formation.y = 260;
      formation.cells.fill(Alien.armoured);
      ship.x = columnX(0);
      for (const tick of range(seconds(2))) step(1, { fire: tick % every === 0 });
      return eventsOf('shoot').length;
    });
    expect([machine, person]).toEqual([8, 8]);
  });

  it('cancels a bomb with a shot, for 1 point, at any distance', () => {
    for (const y of range(12)) {
      const { ship, formation, bombAt, shoot, flying } = quietField();
      bombAt(ship.x, 250 + y, 127);
      shoot(0);
      expect([flying().length, countAliens(formation), ship.score]).toEqual([0, 50, 1]);
    }
  });

  it('comes back in the middle after a hit, safe for a moment', () => {
    const { world, ship, tuning, bombAt, step, eventsOf } = quietField();
    ship.x = 100;
    bombAt(100, 430);
    step(1 + tuning.ship.downFor);
    expect([world.lives, ship.x, ship.backAt]).toEqual([2, 320, 0]);
    expect(eventsOf('hit')).toMatchObject([{ subject: 0, player: 0 }]);
    bombAt(320, 430);
    step(tuning.ship.safeFor);
    expect(world.lives).toBe(2);
    bombAt(320, 430);
    step();
    expect(world.lives).toBe(1);
  });

  it('has three lives', () => {
    const { world, bombAt, step } = quietField();
    const outcomes = range(3).map(() => {
      bombAt(320, 430);
      step(seconds(4));
      return world.outcome;
    });
    expect(outcomes).toEqual([Outcome.open, Outcome.open, Outcome.lost]);
  });

  it('loses one life to two bombs at once', () => {
    const { world, bombAt, step } = quietField();
    for (const x of [315, 325]) bombAt(x, 430);
    step(5);
    expect(world.lives).toBe(2);
  });

  it('dodges a bomb that passes near, once, and not one that passes far off', () => {
    for (const y of range(6)) {
      const { bombAt, predict, eventsOf } = quietField();
      for (const x of [361, 335]) bombAt(x, 380 + y);
      predict(60);
      expect(eventsOf('dodge')).toMatchObject([{ subject: 1, player: 0 }]);
    }
  });

  it('is killed in a prediction if its input is known, and otherwise not said to have dodged', () => {
    const [own, guessed] = [0, 1].map((known) => {
      const { world, ship, events, bombAt, predict } = quietField('coop');
      const { lives } = world;
      bombAt(ship.x, 400);
      predict(60, known);
      return [lives - world.lives, events.map(({ kind }) => kind)];
    });
    expect([own, guessed]).toEqual([
      [1, ['hit']],
      [0, []],
    ]);
  });
});

describe('a bunker', () => {
  it('is one of four', () => {
    const { world, tuning } = field();
    expect(world.bunkers).toHaveLength(4 * tuning.bunkers.shape.length);
  });

  it('stops bombs until they have eaten through it', () => {
    const { world, ship, tuning, simulation, bombAt, step } = quietField();
    world.bunkers = simulation.start().bunkers;
    ship.x = blockBox(4, 0, tuning).x;
    const lives = range(3).map(() => {
      bombAt(ship.x, 340);
      step(seconds(1));
      return world.lives;
    });
    expect(lives).toEqual([3, 3, 2]);
  });

  it('stops your own shot, and is worn by it', () => {
    const { world, formation, ship, tuning, shoot } = stillField();
    const whole = sum(world.bunkers);
    ship.x = blockBox(13, 0, tuning).x;
    shoot(0);
    expect(sum(world.bunkers)).toBeLessThan(whole);
    expect(countAliens(formation)).toBe(50);
  });

  it('is crushed by aliens that march through it', () => {
    const { world, formation, lineUp, step } = field();
    lineUp('o');
    Object.assign(formation, { x: 90, y: 386, heading: 1 });
    step(seconds(1.5));
    expect(world.bunkers[4]).toBe(0);
  });
});

describe('in co-op', () => {
  it('lives are shared, and scores are each player’s own', () => {
    const { world, columnX, bombAt, shoot } = quietField('coop');
    const { lives, players } = world;
    players[1].x = columnX(8);
    bombAt(players[0].x, 430);
    shoot(1);
    expect([world.lives, players[0].score, players[1].score]).toEqual([lives - 1, 0, 5]);
  });

  it('ships pass through each other', () => {
    const { world, step } = quietField('coop');
    step(80, { x: 1 }, { x: -1 });
    expect(world.players.map(({ x }) => x)).toEqual([480, 160]);
  });

  it('two who hit one alien together both score', () => {
    const { world, columnX, shoot } = quietField('coop');
    for (const ship of world.players) ship.x = columnX(2);
    shoot(0, 1);
    expect(world.players.map(({ score }) => score)).toEqual([5, 5]);
  });

  it('the attack grows with the team', () => {
    const attacks = [1, 2, 3, 4].map((seats) => {
      const { formation, bombsOver } = stillField(seats === 1 ? 'solo' : 'coop', { seats });
      return { aliens: countAliens(formation), bombs: bombsOver(seconds(20)).length };
    });
    for (const size of [1, 2, 3]) {
      expect(attacks[size].aliens).toBeGreaterThan(attacks[size - 1].aliens);
      expect(attacks[size].bombs).toBeGreaterThan(attacks[size - 1].bombs);
    }
  });

  it('a player who has left cannot be hit, and the next wave is sized for the rest', () => {
    const { world, formation, ship, lineUp, bombAt, step } = quietField('coop');
    const { lives } = world;
    ship.gone = true;
    bombAt(ship.x, 430);
    lineUp('.');
    step();
    expect([world.lives, countAliens(formation)]).toEqual([lives, 50]);
  });
});
