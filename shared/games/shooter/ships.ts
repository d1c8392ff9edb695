import { clamp, divide } from '../../core/maths.ts';
import { scramble } from '../../core/random.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { isGuessed } from '../../match/stage.ts';
import { inputOf } from '../../match/world.ts';
import { isFlying, type Ship, type Shooter, type ShooterContext, type ShooterStage, type Threat } from './world.ts';

/** Which row a player starts a stage on, from the top. Rows rotate with the seed and from stage to stage. */
export const rowOf = (world: Shooter, config: WorldConfig, player: number): number =>
  (player + world.stage + scramble(config.seed)) % config.players;

export const rowY = (row: number, config: WorldConfig): number =>
  divide(config.field.height * (row + 1), config.players + 1);

export const lineUp: ShooterStage = (world, { config, tuning }) => {
  world.players.forEach((ship, player) => {
    ship.x = tuning.ship.startX;
    ship.y = rowY(rowOf(world, config, player), config);
  });
};

export const moveShips: ShooterStage = (world, { tuning }) => {
  const { left, right, margin, speed, diagonalSpeed } = tuning.ship;
  for (const ship of world.players) {
    if (!isFlying(ship)) continue;
    const { x, y } = inputOf(ship);
    const step = x !== 0 && y !== 0 ? diagonalSpeed : speed;
    ship.x = clamp(ship.x + x * step, left, right);
    ship.y = clamp(ship.y + y * step, margin, tuning.field.height - margin);
  }
};

/** A touch takes the shield, or else the ship and one level of its better weapon. */
export function harm(world: Shooter, context: ShooterContext, player: number, threat: Threat): void {
  const { tuning, emit } = context;
  const ship = world.players[player];
  // A guess goes no further than this, which keeps it from calling the same threat dodged.
  ship.safeUntil = world.tick + tuning.ship.safeAfterShield;
  if (isGuessed(context, player)) return;
  emit('hit', threat.subject, { player, x: ship.x, y: ship.y, value: ship.shield ? 0 : 1 });
  if (ship.shield) {
    ship.shield = false;
    return;
  }
  ship.fellAt = world.tick;
  ship.chain = 0;
  if (ship.rapid > ship.spread) ship.rapid--;
  else if (ship.spread > 0) ship.spread--;
}

/** A stage that makes each ship that fell on this tick `pay` for it. */
const afterFall =
  (pay: (ship: Ship) => void): ShooterStage =>
  (world) => {
    for (const ship of world.players) if (ship.fellAt === world.tick) pay(ship);
  };

export const leaveBeacons = afterFall((ship) => {
  ship.beacon = true;
});

export const loseHearts = afterFall((ship) => {
  ship.hearts--;
});

export const loseWeapons = afterFall((ship) => {
  ship.spread = ship.rapid = 0;
});

export function revive(world: Shooter, { tuning, emit }: ShooterContext, ship: Ship, rescuer = -1): void {
  ship.fellAt = 0;
  ship.beacon = false;
  ship.safeUntil = world.tick + tuning.ship.safeFor;
  const player = world.players.indexOf(ship);
  emit('return', player, { player, x: ship.x, y: ship.y, value: rescuer });
}

/** A stage in which a teammate's touch brings a fallen ship back free. Only one's own rescues are predicted. */
export const touchBeaconsWith =
  (reward?: (world: Shooter, context: ShooterContext, rescuer: number) => void): ShooterStage =>
  (world, context) => {
    const { tuning } = context;
    const { reach, armsAfter } = tuning.beacon;
    if (!world.players.some((ship) => ship.beacon)) return;
    const rescuers = world.players.filter((ship, player) => isFlying(ship) && !isGuessed(context, player));
    for (const ship of world.players) {
      if (!ship.beacon || ship.gone || world.tick - ship.fellAt < armsAfter) continue;
      const rescuer = rescuers.find(({ x, y }) => Math.abs(x - ship.x) < reach && Math.abs(y - ship.y) < reach);
      if (!rescuer) continue;
      revive(world, context, ship, world.players.indexOf(rescuer));
      reward?.(world, context, world.players.indexOf(rescuer));
    }
  };

/** A beacon that runs out costs a life. If nobody is left to touch them, as in solo, one life pays for all at once. */
export const spendLives: ShooterStage = (world, { tuning, emit, predictingFor }) => {
  if (predictingFor || !world.players.some((ship) => ship.beacon)) return;
  const present = world.players.filter((ship) => !ship.gone);
  const wipedOut = present.every((ship) => ship.beacon);
  const due = present.filter((ship) => ship.beacon && (wipedOut || world.tick - ship.fellAt >= tuning.beacon.lasts));
  if (due.length === 0) return;
  world.lives = Math.max(0, world.lives - (wipedOut ? 1 : due.length));
  for (const ship of due) ship.beacon = false;
  if (!wipedOut) emit('lifeSpent', world.lives, { x: due[0].x, y: due[0].y });
};

/** A stage that brings fallen ships back after a moment, if they `may`. */
const returnShipsIf =
  (may: (ship: Ship, world: Shooter) => boolean): ShooterStage =>
  (world, context) => {
    for (const ship of world.players) {
      if (ship.fellAt === 0 || ship.beacon || ship.gone || !may(ship, world)) continue;
      if (world.tick - ship.fellAt >= context.tuning.ship.returnsAfter) revive(world, context, ship);
    }
  };

export const returnWithLives = returnShipsIf((_, world) => world.lives > 0);
export const returnWithHearts = returnShipsIf((ship) => ship.hearts > 0);
export const returnAlways = returnShipsIf(() => true);
