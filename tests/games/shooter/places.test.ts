import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { bulletsAt } from '../../../shared/games/shooter/bullets.ts';
import { enemiesAt } from '../../../shared/games/shooter/enemies.ts';
import { hazardsAt, hazardsOf } from '../../../shared/games/shooter/hazards.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import { timetable } from '../../../shared/games/shooter/timetable.ts';
import { HAZARDS, UNRAVELS_EVERY } from '../../../shared/games/shooter/tuning-2.ts';
import { FIELD_1 } from '../../../shared/match/ruleset.ts';
import { table } from '../../support/matches.ts';
import { featuresOn } from './features.ts';
import { FIRE, sky } from './sky.ts';

const SEEDS = range(20);

/** The stage with this number, with its first hazard and nothing else. */
function withHazard(stage: number) {
  const made = sky();
  const hazards = hazardsOf(table(shooter).simulation, stage);
  hazardsOf(made.simulation, stage).splice(0, Infinity, hazards[0]);
  timetable(made.simulation, stage).length = 0;
  made.world.stage = stage;
  return { ...made, hazard: hazards[0] };
}

describe('each stage', () => {
  it.each(['solo', 'heat'] as const)('of %s has an enemy of its own, and endless goes round them', (mode) => {
    for (const seed of SEEDS) {
      const { simulation } = table(shooter, mode, { seed });
      const own = (stage: number) =>
        ['mine', 'serpent', 'firebird'].filter((kind) =>
          timetable(simulation, stage).some((flight) => flight.kind === kind),
        );
      expect(range(4).map(own)).toEqual([['mine'], ['serpent'], ['firebird'], ['mine']]);
    }
  });

  it.each(['rock', 'crystal', 'flare'].map((kind, stage) => [kind, stage] as const))(
    'can kill by its %s',
    (kind, stage) => {
      const { world, ship, simulation, hazard, step, all } = withHazard(stage);
      ship.x = Math.min(hazard.x, 100);
      ship.y = hazard.dx === 0 ? 240 : Math.round(hazard.y + (hazard.dy * (ship.x - hazard.x)) / hazard.dx);
      step(hazard.enters + 10);
      expect(featuresOn(world, simulation)).toEqual([kind]);
      step(hazard.lasts);
      expect(all('hit')).toHaveLength(1);
    },
  );

  it('has no hazard under rules 1', () => {
    const { simulation } = table(shooter, 'solo', { rules: 1 });
    expect(range(3).flatMap((stage) => hazardsOf(simulation, stage))).toEqual([]);
  });
});

describe('a hazard', () => {
  it('stops shots, and takes no harm', () => {
    const { world, ship, simulation, hazard, step, all } = withHazard(1);
    ship.y = Math.round(hazard.y);
    step(150, FIRE);
    expect(all('clang').length).toBeGreaterThan(5);
    expect([hazardsAt(world, simulation, world.tick).length, ship.score]).toEqual([1, 0]);
  });

  it('in the cave always leaves a gap, and time to reach the next', () => {
    for (const seed of SEEDS) {
      const { simulation, tuning } = table(shooter, 'solo', { seed, settings: { difficulty: 'hard' } });
      const crystals = hazardsOf(simulation, 1);
      const times = [...new Set(crystals.map(({ enters }) => enters))];
      for (const time of times) {
        const blocked = crystals.reduce((total, each) => total + (each.enters === time ? 2 * each.halfHeight : 0), 0);
        expect(FIELD_1.height - blocked).toBeGreaterThanOrEqual(HAZARDS.crystal.gap);
      }
      expect((times[1] - times[0]) * tuning.ship.speed).toBeGreaterThan(FIELD_1.height - HAZARDS.crystal.gap);
    }
  });

  it('by the sun is announced in time to step aside', () => {
    const { ship, hazard, step, all } = withHazard(2);
    ship.x = hazard.x;
    step(hazard.enters - seconds(1.25));
    expect(all('flare')).toMatchObject([{ x: hazard.x, value: 0 }]);
    step(10, { x: hazard.x > 80 ? -1 : 1 });
    step(seconds(3));
    expect([all('flare').length, all('hit')]).toEqual([2, []]);
  });
});

describe('the new enemies', () => {
  it('a mine bursts into a ring, a moment after it is shot', () => {
    const { world, ship, tuning, enemy, step, all } = sky();
    enemy(400, ship.y, 'mine');
    step(1, FIRE);
    step(30);
    expect([all('kill').length, bulletsAt(world, tuning, world.tick).length]).toEqual([1, 0]);
    step(30);
    expect(bulletsAt(world, tuning, world.tick)).toHaveLength(8);
  });

  it.each([
    [0, 0],
    [6, 6],
  ])('a serpent cut at part %i keeps %i parts', (cut, left) => {
    const { world, simulation, step, all } = sky();
    const whole = timetable(table(shooter).simulation, 1);
    const parts = whole.filter(({ kind }) => kind === 'serpent' || kind === 'segment').slice(0, 10);
    world.stage = 1;
    timetable(simulation, 1).splice(0, Infinity, ...parts);
    hazardsOf(simulation, 1).length = 0;
    step(parts[9].enters + 10);
    world.damage[cut] = parts[cut].health;
    step(UNRAVELS_EVERY);
    expect(all('pop')).toHaveLength(1);
    step(10 * UNRAVELS_EVERY);
    expect(enemiesAt(world, simulation, world.tick)).toHaveLength(left);
  });

  it('a firebird stops to fire three times, and then flies on', () => {
    const { world, ship, simulation, enemy, step, all } = sky();
    ship.safeUntil = seconds(99);
    enemy(660, 100, 'firebird');
    step(seconds(8));
    expect(all('salvo').map(({ x }) => x)).toEqual([462, 462, 462]);
    expect(enemiesAt(world, simulation, world.tick)).toEqual([]);
  });
});

describe('the start', () => {
  it('gives a shield and half a bomb, and a first kill for only holding fire', () => {
    for (const seed of SEEDS) {
      const { world, step } = table(shooter, 'solo', { seed });
      step(seconds(4), FIRE);
      expect(world.players[0]).toMatchObject({ shield: true, charge: 3, bestChain: 5 });
    }
  });

  it('has no bullets for 18 s, and fewer enemies in its first half than in its second', () => {
    for (const seed of SEEDS) {
      const { simulation, tuning } = table(shooter, 'solo', { seed });
      const flights = timetable(simulation, 0);
      expect(flights.find(({ kind }) => kind === 'gunner' || kind === 'mine').enters).toBeGreaterThan(seconds(18));
      expect(flights.filter(({ enters }) => enters < tuning.timetable.last / 2).length).toBeLessThan(
        flights.length / 2,
      );
    }
  });
});
