import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { motherAt, saucerAt } from '../../../shared/games/invaders/flyers.ts';
import { stepTime } from '../../../shared/games/invaders/formation.ts';
import { beginWave } from '../../../shared/games/invaders/waves.ts';
import { Alien } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { field, quietField } from './field.ts';

function atWave(stage: number) {
  const quiet = quietField();
  quiet.world.stage = stage;
  beginWave(quiet.world, quiet.simulation);
  quiet.world.bunkers.fill(0);
  return quiet;
}

describe('waves', () => {
  it.each([
    ['quick', 1, Outcome.won],
    ['standard', 5, Outcome.won],
    ['endless', 12, Outcome.open],
  ] as const)('of a %s match: clear %i', (length, waves, outcome) => {
    const { world, lineUp, step, eventsOf } = quietField('solo', { settings: { length } });
    for (const _ of range(12)) {
      lineUp('.');
      world.motherHealth = 0;
      step(world.hold + 1);
    }
    expect([eventsOf('clear').length, world.outcome]).toEqual([waves, outcome]);
  });

  it('start lower, march faster, and bring armour and then splitters', () => {
    const [first, second, third] = range(3).map(atWave);
    expect(second.formation.y).toBeGreaterThan(first.formation.y);
    expect(stepTime(second.world, second.tuning)).toBeLessThan(stepTime(first.world, first.tuning));
    expect(new Set(first.formation.cells)).toEqual(new Set([Alien.plain]));
    expect(second.formation.cells).toContain(Alien.armoured);
    expect(third.formation.cells).toContain(Alien.splitter);
  });

  it('begin after a gap, under a clear sky and with new bunkers', () => {
    const { world, tuning, simulation, lineUp, bombAt, flying, step } = quietField();
    bombAt(50, 200);
    lineUp('.');
    step();
    expect([world.hold, flying(), world.bunkers]).toEqual([tuning.waves.gap, [], simulation.start().bunkers]);
  });

  it('pay a bonus for speed and for accuracy', () => {
    const clear = (wait: number, misses: number) => {
      const { world, ship, lineUp, columnX, shoot, step } = quietField();
      lineUp('o');
      for (const _ of range(misses)) shoot(0);
      step(wait - world.tick);
      ship.x = columnX(0);
      shoot(0);
      return ship.score;
    };
    expect(clear(seconds(5), 0) - clear(seconds(15), 0)).toBe(10 * 4);
    expect(clear(seconds(5), 0) - clear(seconds(5), 1)).toBe(50 * 2);
  });

  it('are not ended by a prediction', () => {
    const { world, lineUp, predict } = field();
    lineUp('.');
    predict(60);
    expect([world.stage, world.hold, world.outcome]).toEqual([0, 0, Outcome.open]);
  });
});

describe('the saucer', () => {
  it('crosses now and then', () => {
    const quiet = quietField();
    quiet.step(seconds(60));
    expect(quiet.eventsOf('saucer')).toHaveLength(3);
    const [from, to] = [0, 339].map((age) => saucerAt(quiet.world, quiet.tuning.saucer.every + age, quiet)?.x);
    expect(Math.abs(to - from)).toBeGreaterThan(640);
  });

  it('pays its prize once, and the next one still comes', () => {
    const quiet = quietField();
    const { world, ship, tuning, shotAt, step, eventsOf } = quiet;
    step(tuning.saucer.every + 100);
    const { x, y, points } = saucerAt(world, world.tick, quiet);
    for (const _ of range(2)) {
      shotAt(x, y + 10);
      step();
    }
    expect(ship.score).toBe(points);
    step(tuning.saucer.every);
    expect(eventsOf('saucer')).toHaveLength(2);
  });
});

describe('the mother ship', () => {
  it('comes with the last wave', () => {
    expect(range(5).map((stage) => atWave(stage).world.motherHealth > 0)).toEqual([false, false, false, false, true]);
  });

  it('fires fans, wider once she is down to half', () => {
    const { world, tuning, bombsOver } = atWave(4);
    expect(bombsOver(tuning.mother.fanEvery)).toHaveLength(3);
    world.motherHealth /= 2;
    expect(bombsOver(tuning.mother.fanEvery)).toHaveLength(5);
  });

  it('must fall too, and only the server fells her', () => {
    const { world, tuning, lineUp, shotAt, step, predict } = atWave(4);
    const aim = () => shotAt(motherAt(world, world.tick, tuning).x, tuning.mother.y + 20);
    lineUp('.');
    for (const _ of range(tuning.mother.health - 1)) {
      aim();
      step();
    }
    aim();
    predict(1);
    expect([world.motherHealth, world.outcome]).toEqual([1, Outcome.open]);
    aim();
    step();
    expect(world.outcome).toBe(Outcome.won);
  });
});
