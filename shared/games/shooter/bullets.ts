// Enemy fire. A whole pattern is one small record, and each of its bullets follows from that and the time.
import { divide, magnitude, type Point } from '../../core/maths.ts';
import { occupy } from '../../core/slots.ts';
import { type Tuning, UNIT } from './tuning.ts';
import {
  isFlying,
  type Rows,
  type Salvo,
  type Ship,
  type Shooter,
  type ShooterStage,
  subjectOf,
  Threat,
} from './world.ts';

const MAX_IN_A_PATTERN = 32;
/** By the time that it has flown this far, any bullet has left the field. */
const RANGE = 860;

/** The ship nearest to `row`. A tie goes by position, never by seat. */
function nearestShip(world: Shooter, row: number): Ship | undefined {
  return world.players
    .filter(isFlying)
    .sort((a, b) => Math.abs(a.y - row) - Math.abs(b.y - row) || a.y - b.y || a.x - b.x)[0];
}

interface Order extends Pick<Salvo, 'id' | 'pattern' | 'fired'> {
  gun: Point;
  /** Where its gap is, or else whom it is meant for: the ship nearest to this row. */
  row: number;
}

/** Takes aim now, however much later the salvo is `fired`. */
export function fireSalvo(world: Shooter, tuning: Tuning, { id, pattern, fired, gun, row }: Order): void {
  const { aim, halfWidth } = tuning.patterns[pattern];
  const prey = nearestShip(world, row) ?? { x: tuning.ship.startX, y: row };
  const salvo = { id, pattern, fired, x: Math.round(gun.x), y: Math.round(gun.y), aimX: -UNIT, aimY: 0, stopped: 0 };
  if (aim === 'ship') {
    const distance = magnitude(prey.x - salvo.x, prey.y - salvo.y);
    salvo.aimX = divide((prey.x - salvo.x) * UNIT, distance);
    salvo.aimY = divide((prey.y - salvo.y) * UNIT, distance);
  } else if (aim !== 'ahead') {
    salvo.x = tuning.field.width + halfWidth;
    salvo.y = aim === 'row' ? prey.y : row;
  }
  occupy(world.salvos, (slot) => slot.fired === 0, salvo);
}

type Bullet = Tuning['patterns'][number]['bullets'][number];

/** How far a bullet goes down the field in a tick. */
const fallOf = (salvo: Salvo, { along, across }: Bullet, speed: number): number =>
  (speed * (salvo.aimX * across + salvo.aimY * along)) / (UNIT * UNIT);

/** One bullet of a salvo at `time`. Before it is fired, it waits where it will start. */
export function bulletOf(world: Shooter, tuning: Tuning, salvo: Salvo, number: number, time: number): Threat {
  const { speed, halfWidth, halfHeight, bullets } = tuning.patterns[salvo.pattern];
  const { along, across, offset, delay } = bullets[number];
  const dx = (speed * (salvo.aimX * along - salvo.aimY * across)) / (UNIT * UNIT);
  const dy = fallOf(salvo, bullets[number], speed);
  const age = Math.max(0, time - salvo.fired - delay);
  const subject = subjectOf(world, 'bullet', salvo.id * MAX_IN_A_PATTERN + number);
  const x = salvo.x + dx * age;
  const y = salvo.y + offset + dy * age;
  return new Threat('bullet', salvo.pattern, subject, x, y, dx, dy, halfWidth, halfHeight);
}

/**
 * The bullets in flight at `time`. Salvos that cannot yet have come as far left as `reach` are skipped, and so are
 * bullets outside `rows`.
 */
export function bulletsAt(world: Shooter, tuning: Tuning, time: number, reach = Infinity, rows?: Rows): Threat[] {
  const flying: Threat[] = [];
  for (const salvo of world.salvos) {
    if (salvo.fired === 0) continue;
    const { speed, halfWidth, halfHeight, bullets } = tuning.patterns[salvo.pattern];
    if (salvo.x - halfWidth - speed * (time - salvo.fired) > reach) continue;
    for (let number = 0; number < bullets.length && time >= salvo.fired + bullets[number].delay; number++) {
      if (salvo.stopped & (1 << number)) continue;
      const { offset, delay } = bullets[number];
      const y = salvo.y + offset + fallOf(salvo, bullets[number], speed) * (time - salvo.fired - delay);
      if (y <= -halfHeight || y >= tuning.field.height + halfHeight || rows?.misses(y, halfHeight)) continue;
      const bullet = bulletOf(world, tuning, salvo, number, time);
      if (bullet.x > -halfWidth - speed && bullet.x <= tuning.field.width + halfWidth) flying.push(bullet);
    }
  }
  return flying;
}

export function stopBullet(world: Shooter, { subject }: Threat): void {
  const number = subject - subjectOf(world, 'bullet');
  const salvo = world.salvos.find(({ id, fired }) => fired > 0 && id === divide(number, MAX_IN_A_PATTERN));
  if (salvo) salvo.stopped = (salvo.stopped | (1 << (number % MAX_IN_A_PATTERN))) >>> 0;
}

export const followSalvos: ShooterStage = (world, { tuning, emit }) => {
  for (const salvo of world.salvos) {
    if (salvo.fired === 0) continue;
    const { speed, bullets } = tuning.patterns[salvo.pattern];
    const age = world.tick - salvo.fired;
    if (age === 0) emit('salvo', salvo.id, { x: salvo.x, y: salvo.y, value: salvo.pattern });
    if ((age - bullets[bullets.length - 1].delay) * speed > RANGE) salvo.fired = 0;
  }
};
