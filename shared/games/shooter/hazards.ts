// Each place's own danger. A hazard cannot be destroyed, and follows from the seed and the clock, so it is never sent.
import type { Box } from '../../core/collision.ts';
import type { Size } from '../../core/maths.ts';
import { between, pick, type Rng, seededRng } from '../../core/random.ts';
import type { HazardKind } from './places.ts';
import { OFFSCREEN, paceOf, perStage, placeOf } from './timetable.ts';
import { HAZARDS } from './tuning-2.ts';
import { type Shooter, type ShooterParams, type ShooterStage, subjectOf, Threat } from './world.ts';

/** A box that starts just off the field, and crosses it in a straight line in `lasts` ticks. */
interface Crossing extends Box {
  dx: number;
  dy: number;
  lasts: number;
}

export interface Hazard extends Crossing {
  /** Ticks into the stage. */
  enters: number;
}

/** From the right edge to the left. */
const leftward = (field: Size, y: number, halfWidth: number, halfHeight: number, speed: number, dy = 0): Crossing => {
  const beyond = halfWidth + OFFSCREEN;
  const lasts = (field.width + 2 * beyond) / speed;
  return { x: field.width + beyond, y, halfWidth, halfHeight, dx: -speed, dy, lasts };
};

/** What comes the `number`th time. */
const CROSSINGS: Record<HazardKind, (field: Size, from: Rng, number: number) => Crossing[]> = {
  rock(field, from) {
    const { halves, speeds, climbs, margin } = HAZARDS.rock;
    const [half, speed, climb] = [pick(from, halves), pick(from, speeds), pick(from, climbs)];
    const middleRow = between(from, margin, field.height - margin);
    return [leftward(field, middleRow - Math.round((climb * field.width) / 2 / speed), half, half, speed, climb)];
  },
  crystal(field, from, number) {
    const { speed, halfWidth, shortest, tallest, pairEvery, gap } = HAZARDS.crystal;
    const crystal = (onFloor: boolean, height: number): Crossing =>
      leftward(field, onFloor ? field.height - height / 2 : height / 2, halfWidth, height / 2, speed);
    const [onFloor, height] = [number % 2 === 0, between(from, shortest, tallest)];
    const opposite = (number + 1) % pairEvery === 0 ? [crystal(!onFloor, field.height - gap - height)] : [];
    return [crystal(onFloor, height), ...opposite];
  },
  flare(field, from) {
    const { speed, lanes, halfWidth, halfHeight } = HAZARDS.flare;
    const lasts = (field.height + 2 * halfHeight) / speed;
    return [{ x: pick(from, lanes), y: field.height + halfHeight, halfWidth, halfHeight, dx: 0, dy: -speed, lasts }];
  },
};

/** A stage's hazards, in order of entry. */
export const hazardsOf = perStage(({ config, tuning }, stage): Hazard[] => {
  const { hazard } = placeOf(tuning, stage);
  if (!hazard) return [];
  const { last } = tuning.timetable;
  const every = Math.round((HAZARDS[hazard.kind].every * tuning.hazardGap) / paceOf(tuning, stage));
  const from = seededRng(config.seed, 10_000 + stage);
  const hazards: Hazard[] = [];
  // A flare's whole warning must fit into the stage.
  const first = Math.max(Math.round(hazard.from * last), hazard.kind === 'flare' ? HAZARDS.flare.warning : 0);
  for (let number = 0, enters = first; enters < hazard.until * last; number++, enters += every) {
    for (const crossing of CROSSINGS[hazard.kind](tuning.field, from, number)) hazards.push({ ...crossing, enters });
  }
  return hazards;
});

/** The hazards that are under way at `time`, and those that wait to enter within `ahead` ticks. They end with the boss. */
export function hazardsAt(world: Shooter, params: ShooterParams, time: number, ahead = 0): Threat[] {
  const threats: Threat[] = [];
  if (world.bossEndedAt > 0) return threats;
  const hazards = hazardsOf(params, world.stage);
  const clock = time - world.began;
  for (let index = 0; index < hazards.length && hazards[index].enters <= clock + ahead; index++) {
    const age = Math.max(0, clock - hazards[index].enters);
    if (age > hazards[index].lasts) continue;
    const { x, y, dx, dy, halfWidth, halfHeight } = hazards[index];
    const subject = subjectOf(world, 'hazard', index);
    threats.push(new Threat('hazard', index, subject, x + dx * age, y + dy * age, dx, dy, halfWidth, halfHeight));
  }
  return threats;
}

/** Tells of each flare twice: as its lane begins to glow (`value` 0), and as it erupts (1). */
export const announceFlares: ShooterStage = (world, context) => {
  if (world.bossEndedAt > 0 || placeOf(context.tuning, world.stage).hazard?.kind !== 'flare') return;
  const hazards = hazardsOf(context, world.stage);
  for (let index = 0; index < hazards.length; index++) {
    const { enters, x } = hazards[index];
    const left = world.began + enters - world.tick;
    if (left >= HAZARDS.flare.warning) break;
    if (left !== 0 && left !== HAZARDS.flare.warning - 1) continue;
    const subject = subjectOf(world, 'hazard', index);
    context.emit('flare', subject, { x, y: context.tuning.field.height, value: left === 0 ? 1 : 0 });
  }
};
