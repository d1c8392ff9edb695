// What happens to bricks.

import { clamp } from '../../core/maths.ts';
import { pick, seededRng } from '../../core/random.ts';
import { occupy } from '../../core/slots.ts';
import { type Brick, bonusIn, brickIn, cellOf, countBricks, DENT, dentsIn } from './bricks.ts';
import { around, brickAt, cellsWithBalls, centreOf, End, endOf } from './field.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { type Ball, type Breakout, NOBODY } from './world.ts';

export interface Strike {
  cell: number;
  player: number;
  /** A `knock` is one hit. A `blast` breaks whatever must be broken, and `fire` all but steel. */
  force: 'knock' | 'blast' | 'fire';
  ball?: Ball;
  /** What it broke, once it has. */
  broke?: Brick;
}

/** What one tick's balls, bolts and blasts ran into. */
export interface Impacts {
  strikes: Strike[];
  /** A bit for each `End` whose floor was hit. */
  floors: number;
  /** The players who returned someone else's ball. */
  saves: number[];
  /** Each ball that was returned, and all whose paddles were under it. */
  returns: { slot: number; players: number[] }[];
}

/** Finds some of a tick's impacts, or acts on them. */
export type ImpactStep = (world: Breakout, impacts: Impacts, context: BreakoutContext) => void;

/** What a player gets for a brick. */
export interface Scoring {
  dent?(world: Breakout, strike: Strike, context: BreakoutContext): void;
  /** `earlier` holds the players' strikes on the same brick that came before this one, on the same tick. */
  break(world: Breakout, strike: Strike, context: BreakoutContext, earlier: readonly Strike[]): void;
}

/** A player is paid once for a brick, however many of their blasts, bolts and balls reach it together. */
export const oncePerPlayer = (scoring: Scoring): Scoring => ({
  ...scoring,
  break(world, strike, context, earlier) {
    if (!earlier.some(({ player }) => player === strike.player)) scoring.break(world, strike, context, earlier);
  },
});

/** What a growing brick leaves around it. */
const SPROUT = cellOf('g');

export function hitsToBreak(cell: number, { armour }: Tuning): number {
  const { kind, hits } = brickIn(cell);
  return kind === 'plain' || kind === 'tough' ? hits + armour : hits;
}

export function lightFuse(world: Breakout, cell: number, player: number, tuning: Tuning): void {
  occupy(world.fuses, ({ at }) => at === 0, { player, cell, at: world.tick + tuning.fuse });
}

export const burnFuses: ImpactStep = (world, { strikes }, { tuning, emit }) => {
  for (const fuse of world.fuses) {
    if (fuse.at !== world.tick) continue;
    fuse.at = 0;
    emit('blast', fuse.cell, brickAt(world, fuse.cell, tuning));
    for (const cell of around(world, fuse.cell, tuning)) {
      if (brickIn(world.cells[cell]).hits > 0) strikes.push({ cell, player: fuse.player, force: 'blast' });
    }
  }
};

/** When nobody has made headway for a while, lightning takes one brick after another until somebody does. */
export const strikeLightning: ImpactStep = (world, { strikes }, { config, tuning, emit }) => {
  const overdue = world.tick - world.hitAt - tuning.lightningAfter;
  if (overdue < 0 || overdue % tuning.lightningEvery !== 0 || world.left === 0) return;
  const standing = [...world.cells.keys()].filter((cell) => brickIn(world.cells[cell]).hits > 0);
  const cell = pick(seededRng(config.seed, world.tick), standing);
  emit('lightning', cell, brickAt(world, cell, tuning));
  strikes.push({ cell, player: NOBODY, force: 'blast' });
};

export const breakBricks =
  (scoring: Scoring): ImpactStep =>
  (world, { strikes }, context) => {
    if (strikes.length > 0) applyStrikes(world, strikes, scoring, context);
  };

/** Everyone who strikes a brick on the tick that it breaks is paid for it. */
function applyStrikes(world: Breakout, strikes: Strike[], scoring: Scoring, context: BreakoutContext): void {
  const seeds: number[] = [];
  for (const cell of new Set(strikes.map((strike) => strike.cell))) {
    const blows = strikes.filter((strike) => strike.cell === cell);
    const { kind, hits, fireproof } = brickIn(world.cells[cell]);
    const burnt = !fireproof && blows.some(({ force }) => force === 'fire');
    const needed = hitsToBreak(world.cells[cell], context.tuning);
    // Armour stands up to a blast, but not to lightning.
    const blasted = blows.some(({ force, player }) => force === 'blast' && (needed === hits || player === NOBODY));
    const spent = blasted || dentsIn(world.cells[cell]) + blows.length >= needed;
    if (burnt || (hits > 0 && spent)) {
      shatter(world, cell, blows, scoring, context);
      if (kind === 'growing') seeds.push(cell);
    } else if (hits > 0) dent(world, cell, blows, scoring, context);
    else context.emit('clang', cell, brickAt(world, cell, context.tuning));
  }
  for (const cell of seeds) grow(world, cell, context);
  world.left = countBricks(world.cells);
}

function dent(world: Breakout, cell: number, blows: Strike[], scoring: Scoring, context: BreakoutContext): void {
  world.cells[cell] += DENT * blows.length;
  const value = world.cells[cell];
  context.emit('dent', 4 * cell + dentsIn(value), { ...brickAt(world, cell, context.tuning), value });
  // A dent that heals is no headway, and paying for it would pay for ever.
  if (brickIn(value).kind === 'healing') return;
  world.hitAt = world.tick;
  for (const blow of blows) {
    if (blow.ball) blow.ball.idle = 0;
    scoring.dent?.(world, blow, context);
  }
}

function shatter(world: Breakout, cell: number, blows: Strike[], scoring: Scoring, context: BreakoutContext): void {
  const { tuning, emit } = context;
  const value = world.cells[cell];
  world.cells[cell] = 0;
  const at = brickAt(world, cell, tuning);
  emit('break', cell, { ...at, value });
  const earlier: Strike[] = [];
  for (const blow of blows) {
    if (blow.player === NOBODY) continue;
    world.hitAt = world.tick;
    if (blow.ball) {
      blow.ball.idle = 0;
      blow.ball.combo = Math.min(blow.ball.combo + 1, tuning.mostCombo);
    }
    blow.broke = brickIn(value);
    scoring.break(world, blow, context, earlier);
    earlier.push(blow);
  }

  const players = [...new Set(blows.map(({ player }) => player))];
  if (brickIn(value).kind === 'exploding') lightFuse(world, cell, players.length === 1 ? players[0] : NOBODY, tuning);
  if (bonusIn(value) === 0) return;
  const earners = tuning.twoEnded ? players.filter((player) => player !== NOBODY) : [0];
  // A moving brick can be half out of the field.
  const margin = tuning.border + tuning.brickWidth / 2;
  const shift = Math.floor(clamp(at.x, margin, tuning.field.width - margin)) - centreOf(cell, tuning).x;
  for (const player of earners) {
    const down = endOf(player, tuning) === End.bottom;
    const capsule = { bonus: bonusIn(value), cell, since: world.tick, down, shift };
    occupy(world.capsules, ({ bonus }) => bonus === 0, capsule);
  }
}

function grow(world: Breakout, seed: number, context: BreakoutContext): void {
  const taken = [seed, ...cellsWithBalls(world, context)];
  for (const cell of around(world, seed, context.tuning)) {
    if (world.cells[cell] > 0 || taken.includes(cell)) continue;
    world.cells[cell] = SPROUT;
    context.emit('grow', cell, brickAt(world, cell, context.tuning));
  }
}

export const healBricks: BreakoutStage = (world, { tuning, emit }) => {
  if (world.tick % tuning.healEvery !== 0) return;
  world.cells.forEach((value, cell) => {
    if (brickIn(value).kind !== 'healing' || dentsIn(value) === 0) return;
    world.cells[cell] -= DENT;
    emit('heal', cell, brickAt(world, cell, tuning));
  });
};
