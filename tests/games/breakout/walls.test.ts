import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { brickIn, CELLS, COLUMNS, cellsOf, ROWS } from '../../../shared/games/breakout/bricks.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { wallAt, wallCount } from '../../../shared/games/breakout/progress.ts';
import { CLASSIC_WALLS, VERSUS_WALLS } from '../../../shared/games/breakout/walls/classic.ts';
import { POOLS } from '../../../shared/games/breakout/walls/draw.ts';
import { BOSS_CELL, BOSS_SIZE } from '../../../shared/games/breakout/walls/wall.ts';
import { table } from '../../support/matches.ts';

const walls = [...POOLS.easy.walls, ...POOLS.middle.walls, ...POOLS.hard.walls];
const poolOf = ({ name }) => Object.keys(POOLS).find((pool) => POOLS[pool].walls.some((wall) => wall.name === name));

function drawn(mode, choices, count?) {
  const { simulation } = table(breakout, mode, choices);
  return range(count ?? wallCount(simulation)).map((stage) => wallAt(stage, simulation));
}

// The golden replays do not reach every one.
it('keeps the walls of rules 1 as they were released', () => {
  const digest = createHash('sha256').update(JSON.stringify([CLASSIC_WALLS, VERSUS_WALLS]));
  expect(digest.digest('hex').slice(0, 16)).toBe('1741abc535557dd5');
});

describe('the walls of rules 2', () => {
  it('are thirty or more, all different, and all middle ones move', () => {
    expect(walls.length).toBeGreaterThanOrEqual(30);
    expect(new Set(walls.map(({ grid }) => grid.slice(0, CELLS))).size).toBe(walls.length);
    expect(POOLS.middle.walls.filter(({ motions }) => !motions.some(Boolean))).toEqual([]);
    expect(POOLS.easy.walls.filter(({ motions }) => motions.some(Boolean))).toEqual([]);
  });

  it('have no brick that is walled in', () => {
    for (const { name, grid, bricks } of walls) {
      const cells = cellsOf(grid).map(brickIn);
      const reached = new Set([CELLS - 1]);
      for (const at of reached) {
        const beside = [at % COLUMNS > 0 ? at - 1 : -1, (at + 1) % COLUMNS > 0 ? at + 1 : -1];
        for (const next of [at - COLUMNS, at + COLUMNS, ...beside]) {
          if (cells[next]?.kind === 'none' || cells[next]?.hits > 0) reached.add(next);
        }
      }
      expect([...reached].filter((at) => cells[at].hits > 0).length, name).toBe(bricks);
    }
  });

  it('have each boss where the rules look for it', () => {
    const block = range(BOSS_SIZE).flatMap((row) => range(BOSS_SIZE).map((at) => BOSS_CELL + row * COLUMNS + at));
    for (const { grid } of POOLS.boss.walls) expect(range(CELLS).filter((at) => grid[at] === 'B')).toEqual(block);
  });

  it.each([
    ['solo', 1, 'quick', 'easy boss'],
    ['solo', 1, 'standard', 'easy middle middle hard hard boss'],
    ['coop', 2, 'standard', 'easy middle middle middle hard hard hard boss'],
  ])('%s for %i, %s, draws %s', (mode, seats, length, pools) => {
    expect(drawn(mode, { seats, settings: { length } }).map(poolOf).join(' ')).toBe(pools);
  });

  it('all turn up, never twice in a match, and the same for one seed', () => {
    const matches = range(60).map((seed) => drawn('solo', { seed }).map(({ name }) => name));
    expect(matches.filter((names) => new Set(names).size < names.length)).toEqual([]);
    expect(new Set(matches.flat()).size).toBe(walls.length + POOLS.boss.walls.length);
    expect(drawn('solo', { seed: 7 })).toEqual(drawn('solo', { seed: 7 }));
  });

  it("hold their pool's capsules, in bricks that the seed picks", () => {
    const bonuses = (seed) => drawn('solo', { seed, rules: 2 })[0].grid.slice(CELLS);
    expect([...bonuses(1).replaceAll('.', '')].sort()).toEqual([...POOLS.easy.capsules].sort());
    expect(new Set(range(30).map(bonuses)).size).toBe(30);
  });

  it('are the same from both ends in versus, with their capsules and motions', () => {
    const all = drawn('versus', {}, 9);
    expect(new Set(all.map(({ name }) => name)).size).toBe(9);
    for (const { grid, motions = [] } of all) {
      const rowOf = (from) => grid.slice(from, from + COLUMNS);
      const rows = range(ROWS).map((row) => [rowOf(row * COLUMNS), rowOf(CELLS + row * COLUMNS), motions[row] ?? 0]);
      expect([...rows].reverse()).toEqual(rows);
    }
  });
});
