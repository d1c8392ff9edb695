// What a bot works out from a field that it saw a moment ago.

import { approach, bounce } from '../../core/maths.ts';
import type { BotOptions, Observation } from '../../match/game.ts';
import { dronesAt } from './bonus-wave.ts';
import { blocksIn } from './bunkers.ts';
import { motherAt, saucerAt } from './flyers.ts';
import { alienBox, colourAt, frontOf, gapToShips, livingColumns, marchLimits, stepTime } from './formation.ts';
import { gunOf } from './guns.ts';
import { EIGHTHS, isFlying, missileAt, timeAt } from './missiles.ts';
import { threatens } from './ship-hits.ts';
import { facingOf, rowOf } from './ships.ts';
import type { Tuning } from './tuning.ts';
import { speedOf } from './upgrades.ts';
import { canRun } from './weapons.ts';
import { type Invaders, Kind, type Missile, Weapon } from './world.ts';

/** A place to shoot from. */
export interface Target {
  x: number;
  /** How far off it a shot still hits. */
  reach: number;
  /** How many pixels out of its way a bot would go for it. */
  urgency: number;
}

/** A missile that will cross the ship's row between `from` and `until` ticks from now. */
export interface Danger {
  x: number;
  reach: number;
  from: number;
  until: number;
}

const SAUCER_URGENCY = 60;
/** It shoots a diver that crosses its sights, but seldom chases one. */
const DIVER_URGENCY = -60;
/** For each kill of the run that this alien would continue. */
const RUN_URGENCY = 15;
/** Ticks before a capsule lands at which a bot stops shooting and goes for it, beside the time to get there. */
const CAPSULE_LEAD = 25;
/** Ticks for which a shield must still last for a bot to trust it. */
const SHIELD_MARGIN = 45;
/** Each pixel by which an alien is nearer to landing than this adds to its urgency. */
const WORRYING_GAP = 200;
/** Ticks. */
const FURTHEST_DANGER = 60;

/** The time at which a shot fired now is level with `y`. */
export const timeToReach = (
  y: number,
  { tick, me }: Observation<Invaders>,
  { tuning, player }: BotOptions<Tuning>,
): number => tick + (Math.abs(y - rowOf(facingOf(player, tuning), tuning)) * EIGHTHS) / gunOf(me, tuning).speed;

/** Where each enemy will be when a shot fired `delay` ticks from now gets there. */
export function targetsFor(observation: Observation<Invaders>, options: BotOptions<Tuning>, delay: number): Target[] {
  const { tuning, player } = options;
  const { seen, tick, me } = observation;
  const { formation } = seen;
  const facing = facingOf(player, tuning);
  const arrivalTime = (y: number): number => delay + timeToReach(y, observation, options);
  const limits = marchLimits(formation, tuning);
  const velocity = (formation.heading * tuning.formation.stride) / stepTime(seen, tuning);
  const targets = livingColumns(formation).map((column) => {
    const cell = frontOf(formation, column, -facing);
    const { x, y, halfWidth } = alienBox(formation, cell, tuning);
    const marched = bounce(formation.x + velocity * (arrivalTime(y) - seen.tick), ...limits) - formation.x;
    const run = canRun(me) && colourAt(seen, cell, tuning) === me.runColour ? me.runLength : 0;
    const urgency = Math.max(0, WORRYING_GAP - gapToShips(formation, cell, -facing, tuning)) + run * RUN_URGENCY;
    return { x: x + marched, reach: halfWidth, urgency };
  });
  const saucer = saucerAt(seen, seen.tick, options) && saucerAt(seen, arrivalTime(tuning.saucer.y), options);
  if (saucer) targets.push({ x: saucer.x, reach: saucer.halfWidth, urgency: SAUCER_URGENCY });
  const mother = motherAt(seen, arrivalTime(tuning.mother.y), tuning);
  if (mother) targets.push({ x: mother.x, reach: mother.halfWidth, urgency: 0 });
  for (const { index, y } of dronesAt(seen, seen.tick, tuning)) {
    const drone = dronesAt(seen, arrivalTime(y), tuning).find((each) => each.index === index);
    if (drone) targets.push({ x: drone.x, reach: drone.halfWidth, urgency: 0 });
  }
  for (const bomb of seen.bombs) {
    if ((bomb.kind !== Kind.diver && bomb.kind !== Kind.raider) || !threatens(bomb, player, tuning)) continue;
    const diver = missileAt(bomb, arrivalTime(missileAt(bomb, tick, tuning).y), tuning);
    targets.push({ x: diver.x, reach: diver.halfWidth, urgency: DIVER_URGENCY });
  }
  return targets;
}

/** Where its capsule will land, once it is time to go there. */
export function capsuleFor(
  { seen, tick, me }: Observation<Invaders>,
  { tuning, player }: BotOptions<Tuning>,
): number | undefined {
  const { capsule } = seen.players[player];
  if (!isFlying(capsule)) return undefined;
  const left = timeAt(capsule, rowOf(facingOf(player, tuning), tuning)) - tick;
  const walk = Math.abs(capsule.x - me.x) / speedOf(me, tuning);
  return left > 0 && left <= walk + CAPSULE_LEAD ? capsule.x : undefined;
}

/** Whether a bunker stands above this place. */
export function isCovered({ bunkers }: Invaders, x: number, tuning: Tuning): boolean {
  const { top, rows, cell } = tuning.bunkers;
  const halfHeight = (rows * cell) / 2;
  return blocksIn(bunkers, { x, y: top + halfHeight, halfWidth: 1, halfHeight }, tuning).length > 0;
}

export function dangersTo(
  { seen, tick, me }: Observation<Invaders>,
  { tuning, player }: BotOptions<Tuning>,
  notices: (missile: Missile) => boolean,
): Danger[] {
  if (me.weapon === Weapon.shield && me.weaponUntil - tick > SHIELD_MARGIN) return [];
  const row = rowOf(facingOf(player, tuning), tuning);
  return [...seen.bombs, ...seen.players.flatMap((ship) => ship.shots)]
    .filter((missile) => threatens(missile, player, tuning) && notices(missile))
    .map((missile) => {
      const level = timeAt(missile, row);
      const { x, halfWidth, halfHeight } = missileAt(missile, level, tuning);
      const passing = ((halfHeight + tuning.ship.halfHeight) * EIGHTHS) / Math.abs(missile.dy) + 1;
      const reach = halfWidth + tuning.ship.halfWidth;
      return { x, reach, from: level - passing - tick, until: level + passing - tick };
    })
    .filter(({ from, until }) => until > 0 && from < FURTHEST_DANGER);
}

/** Roughly how many hits a ship would take on its way from `x` to `goal`. A near miss counts for part of one. */
export function riskOf(x: number, goal: number, dangers: readonly Danger[], clearance: number, speed: number): number {
  return dangers.reduce((risk, danger) => {
    const [first, last] = [danger.from, danger.until].map(
      (ticks) => approach(x, goal, Math.max(0, ticks) * speed) - danger.x,
    );
    const nearest = first * last <= 0 ? 0 : Math.min(Math.abs(first), Math.abs(last));
    return risk + Math.min(1, Math.max(0, danger.reach + clearance - nearest) / clearance);
  }, 0);
}
