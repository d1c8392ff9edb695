import { fireSalvo } from './bullets.ts';
import { CROSSING, flightX, flightY, OFFSCREEN, timetable } from './timetable.ts';
import { Pattern } from './tuning.ts';
import { type Shooter, type ShooterParams, type ShooterStage, subjectOf, type Threat } from './world.ts';

/** The enemies that are alive and under way at `time`, which may lie between ticks. */
export function enemiesAt(world: Shooter, params: ShooterParams, time: number): Threat[] {
  const { tuning } = params;
  const flights = timetable(params, world.stage);
  const firstSubject = subjectOf(world, 'enemy');
  const enemies: Threat[] = [];
  for (let index = world.damage.length - 1; index >= 0; index--) {
    const flight = flights[index];
    const age = time - world.began - flight.enters;
    // The slowest kind would be across by now, and so is everyone who entered earlier.
    if (age * tuning.enemies.armoured.speed > CROSSING) break;
    if (world.damage[index] >= flight.health) continue;
    const flown = age * flight.speed;
    const x = flightX(flight, flown, tuning);
    if (x < -OFFSCREEN) continue;
    const y = flightY(flight, flown, tuning);
    enemies.push({
      kind: 'enemy',
      index,
      subject: firstSubject + index,
      x,
      y,
      dx: x - flightX(flight, flown - flight.speed, tuning),
      dy: y - flightY(flight, flown - flight.speed, tuning),
      halfWidth: flight.half,
      halfHeight: flight.half,
    });
  }
  return enemies;
}

export const admitEnemies: ShooterStage = (world, context) => {
  const flights = timetable(context, world.stage);
  const clock = world.tick - world.began;
  while (world.damage.length < flights.length && flights[world.damage.length].enters <= clock) world.damage.push(0);
};

export const fireGunners: ShooterStage = (world, context) => {
  const { tuning } = context;
  const { gunnerFiresAt } = tuning;
  const flights = timetable(context, world.stage);
  for (let index = world.damage.length - 1; index >= 0; index--) {
    const flight = flights[index];
    const age = world.tick - world.began - flight.enters;
    if (age > gunnerFiresAt[gunnerFiresAt.length - 1]) break;
    if (flight.kind !== 'gunner' || world.damage[index] >= flight.health) continue;
    const shot = gunnerFiresAt.indexOf(age);
    if (shot < 0) continue;
    const gun = { x: flightX(flight, age * flight.speed, tuning) - flight.half, y: flight.row };
    const id = index * gunnerFiresAt.length + shot;
    fireSalvo(world, tuning, { id, pattern: Pattern.single, fired: world.tick, gun, row: gun.y });
  }
};
