// In co-op, two ships that fly abreast string a beam. It stops bullets and cuts enemies, and once charged it sweeps the field.
import { sweeps } from '../../core/collision.ts';
import { clamp, range } from '../../core/maths.ts';
import { isGuessed } from '../../match/stage.ts';
import { isChoosing } from '../../match/upgrades.ts';
import { bulletsAt, stopBullet } from './bullets.ts';
import { foesAt } from './hits.ts';
import { applyBlows } from './scoring.ts';
import type { Blow } from './shots.ts';
import type { Tuning } from './tuning.ts';
import { BEAM } from './tuning-3.ts';
import {
  isFlying,
  Rows,
  type Shooter,
  type ShooterContext,
  type ShooterStage,
  type Sweep,
  type Threat,
} from './world.ts';

/** Two players, of whom the first is nearer the top. */
export type Pair = [upper: number, lower: number];

/** Each flying ship with the next one down. A tie goes by position, never by seat. */
export function neighboursIn({ players }: Shooter): Pair[] {
  const order = range(players.length)
    .filter((player) => isFlying(players[player]))
    .sort((a, b) => players[a].y - players[b].y || players[a].x - players[b].x);
  return order.slice(1).map((lower, at) => [order[at], lower]);
}

export const gapOf = ({ players }: Shooter, [upper, lower]: Pair): number => players[lower].y - players[upper].y;

export const isStrung = (gap: number): boolean => gap >= BEAM.shortest && gap <= BEAM.longest;

/** How far right a sweep is, while it is on the field. */
export function sweepX({ fired, x }: Sweep, { field }: Tuning, time: number): number | undefined {
  const front = x + BEAM.speed * Math.max(0, time - fired);
  return fired > 0 && front <= field.width + BEAM.speed ? front : undefined;
}

/** Stops the bullets that a pair's beam `meets` within `rows`, and returns both ships' blows on the foes that it does. */
function strike(
  world: Shooter,
  context: ShooterContext,
  pair: Pair,
  rows: Rows,
  hits: number,
  meets: (threat: Threat) => boolean,
): Blow[] {
  for (const bullet of bulletsAt(world, context.tuning, world.tick, Infinity, rows).filter(meets)) {
    stopBullet(world, bullet);
    for (const player of pair) world.players[player].score += BEAM.bulletPoints;
    context.emit('caught', bullet.subject, { x: bullet.x, y: bullet.y });
  }
  return foesAt(world, context, world.tick, rows)
    .filter(meets)
    .flatMap((foe) => pair.map((player) => ({ player, foe, hits })));
}

function cuts(world: Shooter, context: ShooterContext, pair: Pair): Blow[] {
  const [upper, lower] = pair.map((player) => world.players[player]);
  const rows = new Rows();
  for (const { y } of [upper, lower]) rows.include(y, BEAM.half);
  const end = { x: upper.x, y: upper.y, halfWidth: BEAM.half, halfHeight: BEAM.half };
  return strike(world, context, pair, rows, 1, (threat) => sweeps(end, lower.x - upper.x, lower.y - upper.y, threat));
}

function letGo(world: Shooter, { emit }: ShooterContext, [player, partner]: Pair): void {
  const [upper, lower] = [world.players[player], world.players[partner]];
  const x = Math.min(upper.x, lower.x);
  upper.sweep = { fired: world.tick, x, top: upper.y, bottom: lower.y, partner };
  for (const ship of [upper, lower]) {
    ship.beam = 0;
    ship.sweeps++;
    ship.streak = Math.min(ship.streak + 1, BEAM.topStreak);
  }
  emit('sweep', player, { player, x, y: (upper.y + lower.y) / 2, value: partner });
}

function hold(world: Shooter, { emit }: ShooterContext, player: number, isHeld: boolean): void {
  const ship = world.players[player];
  ship.beam = clamp(ship.beam + (isHeld ? 1 : -BEAM.drain), 0, BEAM.charge);
  ship.unstrung = isHeld ? 0 : Math.min(ship.unstrung + 1, BEAM.snapsAfter);
  if (ship.streak === 0 || ship.unstrung < BEAM.snapsAfter) return;
  ship.streak = 0;
  emit('snap', player, { player, x: ship.x, y: ship.y });
}

/** A beam with a guessed end does nothing yet: a wrong guess would hide enemies that are still there. */
export const stringBeams: ShooterStage = (world, context) => {
  // Ships part to choose, which costs them nothing.
  if (isChoosing(world)) return;
  const { players } = world;
  const strung = neighboursIn(world).filter((pair) => isStrung(gapOf(world, pair)));
  const ends = strung.flat();
  for (const player of players.keys()) hold(world, context, player, ends.includes(player));
  const known = strung.filter((pair) => !pair.some((player) => isGuessed(context, player)));
  const blows = known.flatMap((pair) => cuts(world, context, pair));
  applyBlows(world, context, blows);
  const charged = known.filter((pair) => pair.every((player) => players[player].beam === BEAM.charge));
  for (const pair of charged) letGo(world, context, pair);
};

/** A sweep strikes each foe once, as it passes, and pays both of its ships. */
export const spreadSweeps: ShooterStage = (world, context) => {
  const blows: Blow[] = [];
  world.players.forEach(({ sweep }, upper) => {
    const front = sweepX(sweep, context.tuning, world.tick);
    if (front === undefined) return;
    const rows = new Rows();
    for (const y of [sweep.top, sweep.bottom]) rows.include(y, BEAM.overhang);
    const isPassed = ({ x, y, dx, halfHeight }: Threat): boolean =>
      x <= front && x - dx > front - BEAM.speed && y + halfHeight >= rows.top && y - halfHeight <= rows.bottom;
    blows.push(...strike(world, context, [upper, sweep.partner], rows, BEAM.hits, isPassed));
  });
  applyBlows(world, context, blows);
};
