import { fireSalvo } from './bullets.ts';
import type { EnemyKind } from './places.ts';
import { crossingOf, flightX, flightY, OFFSCREEN, placeOf, timetable } from './timetable.ts';
import { UNRAVELS_EVERY } from './tuning-2.ts';
import {
  FIRST_SUBJECT,
  type Rows,
  type Shooter,
  type ShooterContext,
  type ShooterParams,
  type ShooterStage,
  SUBJECTS_A_STAGE,
  subjectOf,
  Threat,
} from './world.ts';

/** Each enemy has this many ids for its salvos. */
const SALVOS_AN_ENEMY = 3;

/** The enemies that are alive and under way at `time`, which may lie between ticks. Some outside `rows` are skipped. */
export function enemiesAt(world: Shooter, params: ShooterParams, time: number, rows?: Rows): Threat[] {
  const { tuning } = params;
  const flights = timetable(params, world.stage);
  const firstSubject = subjectOf(world, 'enemy');
  const enemies: Threat[] = [];
  for (let index = world.damage.length - 1; index >= 0; index--) {
    const flight = flights[index];
    const age = time - world.began - flight.enters;
    // The slowest kind would be across by now, and so is everyone who entered earlier.
    if (age * tuning.enemies.armoured.speed > crossingOf(tuning)) break;
    if (world.damage[index] >= flight.health) continue;
    if (rows?.misses(flight.row, Math.abs(flight.swing) + flight.half)) continue;
    const flown = age * flight.speed;
    const x = flightX(flight, flown, tuning);
    if (x < -OFFSCREEN) continue;
    const y = flightY(flight, flown, tuning);
    const dx = x - flightX(flight, flown - flight.speed, tuning);
    const dy = y - flightY(flight, flown - flight.speed, tuning);
    enemies.push(new Threat('enemy', index, firstSubject + index, x, y, dx, dy, flight.half, flight.half));
  }
  return enemies;
}

/** The kind of the enemy that an event's subject names, in whichever stage. Nothing, for a boss or a hunter. */
export const enemyKindOf = (subject: number, params: ShooterParams): EnemyKind | undefined =>
  timetable(params, Math.floor(subject / SUBJECTS_A_STAGE))[(subject % SUBJECTS_A_STAGE) - FIRST_SUBJECT.enemy]?.kind;

export const admitEnemies: ShooterStage = (world, context) => {
  const flights = timetable(context, world.stage);
  const clock = world.tick - world.began;
  while (world.damage.length < flights.length && flights[world.damage.length].enters <= clock) world.damage.push(0);
};

export const fireGuns: ShooterStage = (world, context) => {
  const { tuning } = context;
  const flights = timetable(context, world.stage);
  for (let index = world.damage.length - 1; index >= 0; index--) {
    const flight = flights[index];
    const age = world.tick - world.began - flight.enters;
    if (age > tuning.lastShotAt) break;
    const weapon = flight.gun;
    if (!weapon?.firesAt.includes(age) || world.damage[index] >= flight.health) continue;
    const gun = { x: flightX(flight, age * flight.speed, tuning) - flight.half, y: flight.row };
    const id = index * SALVOS_AN_ENEMY + weapon.firesAt.indexOf(age);
    fireSalvo(world, tuning, { id, pattern: weapon.pattern, fired: world.tick, gun, row: gun.y });
  }
};

/** Lights the fuse of an enemy that has been shot down, if it is of a kind that bursts. */
export function lightFuse(world: Shooter, params: ShooterParams, enemy: Threat): void {
  const { burst } = params.tuning.enemies[timetable(params, world.stage)[enemy.index].kind];
  if (!burst) return;
  const [id, fired] = [enemy.index * SALVOS_AN_ENEMY, world.tick + burst.fuse];
  fireSalvo(world, params.tuning, { id, pattern: burst.pattern, fired, gun: enemy, row: enemy.y });
}

/** Destroys an enemy for no points. */
export function pop(world: Shooter, context: ShooterContext, { index, subject, x, y }: Threat): void {
  world.damage[index] = timetable(context, world.stage)[index].health;
  context.emit('pop', subject, { x, y });
}

/** All of a serpent that is behind a dead part comes apart, one segment at a time. */
export const unravelSerpents: ShooterStage = (world, context) => {
  if (world.tick % UNRAVELS_EVERY !== 0 || !placeOf(context.tuning, world.stage).mix.includes('serpent')) return;
  const flights = timetable(context, world.stage);
  const isLoose = (index: number): boolean => {
    const { follows, health } = flights[index];
    if (!follows || world.damage[index] >= health) return false;
    return world.damage[flights.lastIndexOf(follows, index)] >= follows.health;
  };
  // Finding where enemies are costs far more than this check, and mostly nothing is loose.
  if (!world.damage.some((_, index) => isLoose(index))) return;
  for (const enemy of enemiesAt(world, context, world.tick).filter(({ index }) => isLoose(index)))
    pop(world, context, enemy);
};

/** Enemies go with their boss, and so do not vanish when the next stage begins. */
export const popAfterBoss: ShooterStage = (world, context) => {
  if (world.bossEndedAt !== world.tick) return;
  for (const enemy of enemiesAt(world, context, world.tick)) pop(world, context, enemy);
};
