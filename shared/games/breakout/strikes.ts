// What happens to bricks.

import { pick, seededRng } from '../../core/random.ts';
import { occupy } from '../../core/slots.ts';
import type { Context, Stage } from '../../match/stage.ts';
import { bonusIn, brickIn, cellOf, countBricks, DENT, dentsIn } from './bricks.ts';
import type { BreakoutEvent } from './events.ts';
import { around, cellsWithBalls, centreOf, End, endOf } from './field.ts';
import type { Tuning } from './tuning.ts';
import { type Ball, type Breakout, NOBODY } from './world.ts';

export interface Strike {
  cell: number;
  player: number;
  /** A `knock` is one hit. A `blast` breaks whatever must be broken, and `fire` all but steel. */
  force: 'knock' | 'blast' | 'fire';
  ball?: Ball;
}

/** What a growing brick leaves around it. */
const SPROUT = cellOf('g');

export function burnFuses(world: Breakout, { tuning, emit }: Context<Tuning, BreakoutEvent>): Strike[] {
  const strikes: Strike[] = [];
  for (const fuse of world.fuses) {
    if (fuse.at !== world.tick) continue;
    fuse.at = 0;
    emit('blast', fuse.cell, centreOf(fuse.cell, tuning));
    for (const cell of around(fuse.cell, tuning)) {
      if (brickIn(world.cells[cell]).hits > 0) strikes.push({ cell, player: fuse.player, force: 'blast' });
    }
  }
  return strikes;
}

/** When nobody has made headway for a while, lightning takes one brick after another until somebody does. */
export function sendHelp(world: Breakout, { config, tuning, emit }: Context<Tuning, BreakoutEvent>): Strike[] {
  const overdue = world.tick - world.hitAt - tuning.helpAfter;
  if (overdue < 0 || overdue % tuning.helpEvery !== 0 || world.left === 0) return [];
  const standing = [...world.cells.keys()].filter((cell) => brickIn(world.cells[cell]).hits > 0);
  const cell = pick(seededRng(config.seed, world.tick), standing);
  emit('lightning', cell, centreOf(cell, tuning));
  return [{ cell, player: NOBODY, force: 'blast' }];
}

/** Everyone who strikes a brick on the tick that it breaks is paid for it. */
export function applyStrikes(world: Breakout, strikes: Strike[], context: Context<Tuning, BreakoutEvent>): void {
  if (strikes.length === 0) return;
  const seeds: number[] = [];
  for (const cell of new Set(strikes.map((strike) => strike.cell))) {
    const blows = strikes.filter((strike) => strike.cell === cell);
    const { kind, hits } = brickIn(world.cells[cell]);
    const burnt = kind !== 'steel' && blows.some(({ force }) => force === 'fire');
    const spent = dentsIn(world.cells[cell]) + blows.length >= hits || blows.some(({ force }) => force === 'blast');
    if (burnt || (hits > 0 && spent)) {
      shatter(world, cell, blows, context);
      if (kind === 'growing') seeds.push(cell);
    } else if (hits > 0) dent(world, cell, blows, context);
    else context.emit('clang', cell, centreOf(cell, context.tuning));
  }
  for (const cell of seeds) grow(world, cell, context);
  world.left = countBricks(world.cells);
}

function dent(
  world: Breakout,
  cell: number,
  blows: Strike[],
  { config, tuning, emit }: Context<Tuning, BreakoutEvent>,
): void {
  world.cells[cell] += DENT * blows.length;
  const value = world.cells[cell];
  emit('dent', 4 * cell + dentsIn(value), { ...centreOf(cell, tuning), value });
  // A dent that heals is no headway, and paying for it would pay for ever.
  if (brickIn(value).kind === 'healing') return;
  world.hitAt = world.tick;
  for (const { player, ball } of blows) {
    if (ball) ball.idle = 0;
    if (config.mode !== 'versus') world.players[player].score += tuning.dentPoints;
  }
}

function shatter(world: Breakout, cell: number, blows: Strike[], context: Context<Tuning, BreakoutEvent>): void {
  const { config, tuning, emit } = context;
  const value = world.cells[cell];
  world.cells[cell] = 0;
  emit('break', cell, { ...centreOf(cell, tuning), value });
  for (const blow of blows) if (blow.player !== NOBODY) pay(world, blow, context);

  const players = [...new Set(blows.map(({ player }) => player))];
  if (brickIn(value).kind === 'exploding') {
    const player = players.length === 1 ? players[0] : NOBODY;
    occupy(world.fuses, ({ at }) => at === 0, { player, cell, at: world.tick + tuning.fuse });
  }
  if (bonusIn(value) === 0) return;
  const earners = config.mode === 'versus' ? players.filter((player) => player !== NOBODY) : [0];
  for (const player of earners) {
    const capsule = { bonus: bonusIn(value), cell, since: world.tick, down: endOf(player, config) === End.bottom };
    occupy(world.capsules, ({ bonus }) => bonus === 0, capsule);
  }
}

/** In versus the score is goals, and bricks earn floors instead. */
function pay(
  world: Breakout,
  { cell, player, ball }: Strike,
  { config, tuning, emit }: Context<Tuning, BreakoutEvent>,
): void {
  const paddle = world.players[player];
  world.hitAt = world.tick;
  if (ball) {
    ball.idle = 0;
    ball.combo = Math.min(ball.combo + 1, tuning.mostCombo);
  }
  if (config.mode !== 'versus') {
    const value = tuning.brickPoints * (ball?.combo ?? 1);
    paddle.score += value;
    if (ball) emit('points', cell, { ...centreOf(cell, tuning), player, value });
  } else if (++paddle.bricks === tuning.bricksPerFloor) {
    paddle.bricks = 0;
    world.floors |= endOf(player, config);
    emit('earn', player, { player });
  }
}

function grow(world: Breakout, seed: number, context: Context<Tuning, BreakoutEvent>): void {
  const taken = [seed, ...cellsWithBalls(world, context)];
  for (const cell of around(seed, context.tuning)) {
    if (world.cells[cell] > 0 || taken.includes(cell)) continue;
    world.cells[cell] = SPROUT;
    context.emit('grow', cell, centreOf(cell, context.tuning));
  }
}

export const healBricks: Stage<Breakout, Tuning, BreakoutEvent> = (world, { tuning, emit }) => {
  if (world.tick % tuning.healEvery !== 0) return;
  world.cells.forEach((value, cell) => {
    if (brickIn(value).kind !== 'healing' || dentsIn(value) === 0) return;
    world.cells[cell] -= DENT;
    emit('heal', cell, centreOf(cell, tuning));
  });
};
