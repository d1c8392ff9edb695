// Which walls a match of rules 2 has, and which bricks hold capsules. All of it follows from the seed.
import { range } from '../../../core/maths.ts';
import { type Rng, roll, seededRng } from '../../../core/random.ts';
import { brickIn, CELLS, COLUMNS, cellOf, ROWS } from '../bricks.ts';
import { BOSSES } from './bosses.ts';
import { VERSUS_WALLS } from './classic.ts';
import { EASY } from './easy.ts';
import { HARD } from './hard.ts';
import { MIDDLE } from './middle.ts';
import { VERSUS } from './versus.ts';
import type { Wall } from './wall.ts';

/** `capsules` has the letter of each one that a wall of the pool holds. */
export const POOLS = {
  easy: { walls: EASY, capsules: '++bbp01sl' },
  middle: { walls: MIDDLE, capsules: '+bbmpw<-12' },
  hard: { walls: HARD, capsules: '+bbmmpp<->2' },
  boss: { walls: BOSSES, capsules: '+bpp' },
};
export type Pool = keyof typeof POOLS;

/** Each half of a versus wall holds these. */
const VERSUS_CAPSULES = '+mps';
/** Keep these draws apart from those that are made by the tick. */
const ORDER_STREAM = -1;
const CAPSULE_STREAM = -2;

function shuffled<T>(list: readonly T[], rng: Rng): T[] {
  const left = [...list];
  return list.map(() => left.splice(roll(rng, left.length), 1)[0]);
}

/** A letter for each of the first `cells` cells, with `capsules` in some of the bricks. */
function scatter({ grid }: Wall, capsules: string, cells: number, rng: Rng): string[] {
  const canHold = (cell: number) => ['plain', 'tough', 'exploding'].includes(brickIn(cellOf(grid[cell])).kind);
  const holders = shuffled(range(cells).filter(canHold), rng);
  return range(cells).map((cell) => capsules[holders.indexOf(cell)] ?? '.');
}

/** The view asks for the current wall on every frame. */
export function rememberLast(wallOf: (stage: number) => Wall): (stage: number) => Wall {
  let last: { stage: number; wall: Wall } | undefined;
  return (stage) => {
    if (last?.stage !== stage) last = { stage, wall: wallOf(stage) };
    return last.wall;
  };
}

/**
 * The wall of each stage. `plan` names a pool for each, and repeats. No wall comes twice until its pool is used up.
 * Capsules whose letters are in `without` are left out.
 */
export const drawWalls = (seed: number, plan: readonly Pool[], without = ''): ((stage: number) => Wall) =>
  rememberLast((stage) => {
    const pool = plan[stage % plan.length];
    const { walls, capsules } = POOLS[pool];
    const drawnBefore = range(stage).filter((earlier) => plan[earlier % plan.length] === pool).length;
    const order = shuffled(walls, seededRng(seed + Object.keys(POOLS).indexOf(pool) * 2 ** 24, ORDER_STREAM));
    const wall = order[drawnBefore % walls.length];
    const wanted = [...capsules].filter((letter) => !without.includes(letter)).join('');
    const bonuses = scatter(wall, wanted, CELLS, seededRng(seed, CAPSULE_STREAM - stage));
    return { ...wall, grid: wall.grid.slice(0, CELLS) + bonuses.join('') };
  });

/** As `drawWalls`, with the capsules of one half mirrored in the other. */
export const drawVersusWalls = (seed: number): ((stage: number) => Wall) =>
  rememberLast((stage) => {
    const order = shuffled<Wall>([...VERSUS_WALLS, ...VERSUS], seededRng(seed, ORDER_STREAM));
    const wall = order[stage % order.length];
    const half = scatter(wall, VERSUS_CAPSULES, CELLS / 2, seededRng(seed, CAPSULE_STREAM - stage)).join('');
    const rows = range(ROWS / 2).map((row) => half.slice(row * COLUMNS, (row + 1) * COLUMNS));
    return { ...wall, grid: wall.grid.slice(0, CELLS) + half + rows.reverse().join('') };
  });

/** Keeps only the last capsule of each kind. */
export function withOneOfEach(wall: Wall): Wall {
  const bonuses = [...wall.grid.slice(CELLS)];
  const kept = bonuses.map((letter, cell) => (bonuses.lastIndexOf(letter) === cell ? letter : '.'));
  return { ...wall, grid: wall.grid.slice(0, CELLS) + kept.join('') };
}
