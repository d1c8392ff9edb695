import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { alienBox, countAliens, gapToShips } from '../../../shared/games/invaders/formation.ts';
import { Alien, DOWN, Kind } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { field, quietField, stillField } from './field.ts';

describe('the formation', () => {
  it('is five rows of ten', () => {
    const { formation } = field();
    expect([formation.columns, countAliens(formation)]).toEqual([10, 50]);
  });

  it('sweeps sideways, and steps down once at each edge', () => {
    const { formation, tuning, bombsOver } = field();
    const moves = range(seconds(40)).map(() => {
      const { x, y } = formation;
      bombsOver(1);
      if (formation.y !== y) return formation.y - y === tuning.formation.drop && formation.x === x ? 'v' : '?';
      return ['<', '', '>'][Math.sign(formation.x - x) + 1];
    });
    expect(moves.join('')).toMatch(/^(>+v<+v>+v<+|<+v>+v<+v>+)$/);
  });

  it.each([
    { heading: 1, rows: 'oo...', last: 1, wall: 616 },
    { heading: -1, rows: '...oo', last: 3, wall: 24 },
  ])('turns at the edge of the living, heading $heading', ({ heading, rows, last, wall }) => {
    const { formation, lineUp, columnX, step } = quietField();
    lineUp(rows);
    Object.assign(formation, { heading, stepAt: 0 });
    while (formation.heading === heading) step();
    expect((wall - columnX(last)) * heading).toBeGreaterThanOrEqual(0);
    expect((wall - columnX(last)) * heading).toBeLessThan(8);
  });

  it.each([0, 1])(
    'goes on to the wall and steps down once if its outer column dies %i ticks before the turn',
    (early) => {
      const { formation, tuning, lineUp, columnX, shotAt, step } = quietField();
      lineUp('ooo');
      Object.assign(formation, { heading: 1, x: formation.x + 616 - columnX(2), stepAt: 1 + early });
      const { y } = formation;
      shotAt(616, y + 10);
      while (formation.heading === 1) step();
      expect(countAliens(formation)).toBe(2);
      expect(columnX(1)).toBeGreaterThan(608);
      step(seconds(2));
      expect(formation.y).toBe(y + tuning.formation.drop);
    },
  );

  it('quickens its march, and its beat, as it thins', () => {
    const beats = [50, 25, 1].map((alive) => {
      const { formation, step, eventsOf } = quietField();
      formation.cells.fill(Alien.none, alive);
      formation.stepAt = 0;
      step(seconds(4));
      return eventsOf('march').length;
    });
    expect(beats[1]).toBeGreaterThan(beats[0]);
    expect(beats[2]).toBeGreaterThan(4 * beats[0]);
  });

  it('ends the game when an alien reaches your row, whatever lives are left', () => {
    const { world, formation, tuning, lineUp, step } = quietField();
    lineUp('o', '.');
    formation.y += gapToShips(formation, 0, DOWN, tuning) - 1;
    step();
    expect(world.outcome).toBe(Outcome.open);
    formation.y++;
    step();
    expect(world.outcome).toBe(Outcome.lost);
  });
});

describe('an alien', () => {
  it('is worth 5, and more in the upper rows', () => {
    const { ship, columnX, shoot, eventsOf } = quietField();
    ship.x = columnX(3);
    for (const _ of range(5)) shoot(0);
    expect(eventsOf('kill').map(({ value }) => value)).toEqual([5, 5, 10, 10, 20]);
    expect(ship.score).toBe(50);
  });

  it('takes two hits if armoured', () => {
    const { formation, ship, lineUp, columnX, shoot } = quietField();
    lineUp('Ao');
    ship.x = columnX(0);
    shoot(0);
    expect([formation.cells[0], ship.score]).toEqual([Alien.plain, 0]);
    shoot(0);
    expect([formation.cells[0], ship.score]).toEqual([Alien.none, 5]);
  });

  it('breaks into two mites that fall apart from each other if it is a splitter', () => {
    const { ship, lineUp, columnX, shoot, flying } = quietField();
    lineUp('So');
    ship.x = columnX(0);
    shoot(0);
    expect(flying().map(({ kind, dx }) => [kind, Math.sign(dx)])).toEqual([
      [Kind.mite, -1],
      [Kind.mite, 1],
    ]);
  });
});

describe('bombs', () => {
  it('fall about once a second, from aliens at random', () => {
    const bombs = stillField().bombsOver(seconds(60));
    expect(bombs).toHaveLength(60);
    expect(new Set(bombs.map(({ x }) => x)).size).toBeGreaterThan(7);
  });

  it('come only from the front line', () => {
    const { formation, tuning, lineUp, bombsOver } = stillField();
    lineUp('oo.', 'o..');
    const bellies = [1, 3].map((cell) => alienBox(formation, cell, tuning)).map(({ x, y }) => `${x} ${y + 9}`);
    expect(new Set(bombsOver(seconds(20)).map(({ x, y }) => `${x} ${y}`))).toEqual(new Set(bellies));
  });

  it('are the same whatever happens to other columns', () => {
    const whole = stillField().bombsOver(seconds(30));
    const { formation, columnX, bombsOver } = stillField();
    for (const row of range(5)) formation.cells[row * 10 + 4] = Alien.none;
    expect(bombsOver(seconds(30))).toEqual(expect.arrayContaining(whole.filter(({ x }) => x !== columnX(4))));
  });

  it('are aimed at a ship if they are bolts', () => {
    const { world, ship, columnX, bombsOver } = stillField();
    world.stage = 3;
    ship.x = columnX(7) + 5;
    const bolts = bombsOver(seconds(30)).filter(({ kind, fired }) => kind === Kind.bolt && fired > seconds(1));
    expect(new Set(bolts.map(({ x }) => x))).toEqual(new Set([columnX(7)]));
  });

  it('are not dropped point-blank', () => {
    const { formation, tuning, bombsOver } = stillField();
    formation.y += gapToShips(formation, 49, DOWN, tuning) - tuning.bombs.pointBlank + 1;
    expect(bombsOver(seconds(5))).toEqual([]);
  });
});
