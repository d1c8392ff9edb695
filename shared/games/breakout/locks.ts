// Under a team's wall hangs a caged ball, between two locks. Each opens at one touch from its own player.
import { type Point, range } from '../../core/maths.ts';
import { presentIn } from '../../match/world.ts';
import { serve } from './balls.ts';
import { brickIn, COLUMNS, cellOf, countBricks } from './bricks.ts';
import { centreOf } from './field.ts';
import { speedOf } from './pace.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import type { ImpactStep } from './strikes.ts';
import type { Tuning } from './tuning.ts';
import { type Breakout, type Lock, NOBODY, SUBPIXELS } from './world.ts';

/** The locks' columns. A team of three or four has two cages, so that everyone has a lock. */
const ONE_CAGE = [3, 10];
const TWO_CAGES = [1, 5, 8, 12];
const FREED_LEAN = 14;

export const isShut = ({ cells }: Breakout, { cell }: Lock): boolean => brickIn(cells[cell]).kind === 'lock';

/** The pairs of locks whose cage is still closed. */
export const cagesOf = ({ locks }: Breakout): Lock[][] =>
  range(locks.length / 2)
    .map((cage) => locks.slice(2 * cage, 2 * cage + 2))
    .filter(([{ player }]) => player !== NOBODY);

export function cageAt([left, right]: Lock[], tuning: Tuning): Point {
  const { x, y } = centreOf(left.cell, tuning);
  return { x: (x + centreOf(right.cell, tuning).x) / 2, y };
}

/** The keys go round from wall to wall. A loaded wall stays as its author made it. */
export const hangLocks: BreakoutStage = (world, { config }) => {
  const present = presentIn(world);
  const row = Math.floor(world.cells.findLastIndex((cell) => cell > 0) / COLUMNS) + 1;
  const columns = config.levels || present.length < 2 ? [] : present.length > 2 ? TWO_CAGES : ONE_CAGE;
  world.locks = columns.map((column, index) => ({
    cell: row * COLUMNS + column,
    player: present[(index + world.stage) % present.length],
    turned: false,
  }));
  for (const { cell } of world.locks) world.cells[cell] = cellOf('L');
  world.left = countBricks(world.cells);
};

/** Anyone else only dents a lock, unless its player has left. */
export const turnLocks: ImpactStep = (world, { strikes }, { tuning, emit }) => {
  for (const strike of strikes) {
    const lock = world.locks.find(({ cell }) => cell === strike.cell);
    if (!lock || !isShut(world, lock) || lock.turned || strike.player === NOBODY) continue;
    lock.turned = strike.player === lock.player || world.players[lock.player].gone;
    strike.force = lock.turned ? 'blast' : 'knock';
    if (lock.turned) emit('unlock', lock.cell, { ...centreOf(lock.cell, tuning), player: strike.player });
  }
};

/** Both keys free a fully charged ball, and pay everyone. Locks that were broken free a plain one. */
export const openCages: BreakoutStage = (world, context) => {
  if (world.locks.every((lock) => lock.player === NOBODY || isShut(world, lock))) return;
  for (const locks of cagesOf(world)) {
    if (locks.some((lock) => isShut(world, lock))) continue;
    // A boss that has fallen takes the cage with it.
    if (world.boss === 0 || world.bossHealth > 0) freeBall(world, locks, context);
    for (const lock of locks) lock.player = NOBODY;
  }
};

function freeBall(world: Breakout, locks: Lock[], context: BreakoutContext): void {
  const { tuning, emit } = context;
  const at = cageAt(locks, tuning);
  const isTurned = locks.every(({ turned }) => turned);
  const ball = serve(world, locks[0].player, context);
  Object.assign(ball, { holder: NOBODY, x: at.x * SUBPIXELS, y: at.y * SUBPIXELS });
  ball.lean = world.stage % 2 === 0 ? FREED_LEAN : -FREED_LEAN;
  ball.speed = speedOf(world, ball, context);
  ball.passes = isTurned ? tuning.mostPasses : 0;
  if (isTurned) for (const paddle of world.players) if (!paddle.gone) paddle.score += tuning.cagePrize;
  emit(isTurned ? 'freed' : 'forced', locks[0].cell, at);
}
