// Plays like a person at the keys: looks up every so often, picks a place to be, and taps when something is overhead.

import { NEUTRAL } from '../../core/input.ts';
import { clamp } from '../../core/maths.ts';
import { between, roll, scramble } from '../../core/random.ts';
import type { Bot, BotOptions, Observation } from '../../match/game.ts';
import { isChoosing } from '../../match/upgrades.ts';
import { capsuleFor, dangersTo, isCovered, riskOf, type Target, targetsFor } from './bot-forecast.ts';
import { isCrowded, lockFor, rescueFor, wingFor } from './bot-teamwork.ts';
import type { Tuning } from './tuning.ts';
import { speedOf, upgrades } from './upgrades.ts';
import type { Invaders, Missile } from './world.ts';

/**
 * By skill. `thinkEvery` and `tapEvery` are in ticks, `aimError` and `clearance` (the room it leaves a bomb) in pixels,
 * and `overlooks` is how many bombs in a thousand it never notices.
 */
const HABITS = [
  { thinkEvery: 20, tapEvery: 30, aimError: 16, clearance: 8, overlooks: 230 },
  { thinkEvery: 16, tapEvery: 24, aimError: 11, clearance: 10, overlooks: 150 },
  { thinkEvery: 13, tapEvery: 19, aimError: 6, clearance: 12, overlooks: 50 },
];
/** Ticks for which a tap holds the button down. */
const TAP = 4;
/** Pixels from its target that are not worth a key press. */
const NEAR_ENOUGH = 10;
/** Other places to consider, in pixels from where it is. */
const SIDESTEPS = [0, -24, 24, -48, 48, -80, 80];
/** What it would walk, in pixels, to avoid one hit, shooting its own bunker, and sitting on a partner. */
const HIT_COST = 1000;
const COVER_COST = 70;
const CROWD_COST = 50;
/** What each pixel away from its wingman's side costs. */
const WING_PULL = 0.8;

export function bot(options: BotOptions<Tuning>): Bot<Invaders> {
  const { config, tuning, player, skill, rng } = options;
  const { thinkEvery, tapEvery, aimError, clearance, overlooks } = HABITS[skill];
  const { margin } = tuning.ship;
  const isPartner = tuning.link.reach > 0 && !options.alone;
  const blindSpot = roll(rng, 1 << 30);
  const notices = ({ fired, dx }: Missile): boolean => scramble(blindSpot + fired * 64 + dx) % 1000 >= overlooks;
  // Teammates who cannot link keep roughly to their own part of the field.
  const home = (tuning.field.width * (player + 0.5)) / config.players;
  const homePull = tuning.oneTeam && config.players > 1 ? 0.6 : 0;
  let goal = 0;
  let error = 0;
  let thoughtAt = -Infinity;
  let tappedAt = -Infinity;
  let tapGap = tapEvery;

  const targetsIn = (observation: Observation<Invaders>, delay: number): Target[] => [
    ...targetsFor(observation, options, delay),
    ...(isPartner ? lockFor(observation, options, delay) : []),
  ];

  function choosePlace(observation: Observation<Invaders>): number {
    const { seen, me } = observation;
    if (isChoosing(seen)) return upgrades.targetFor(seen, player, options)?.x ?? me.x;
    const wing = isPartner ? wingFor(observation, options) : undefined;
    const straying = (x: number): number =>
      wing === undefined ? homePull * Math.abs(x - home) : WING_PULL * Math.abs(x - wing);
    const effort = ({ x, urgency }: Target): number =>
      Math.abs(x - me.x) +
      straying(x) +
      (isPartner && isCrowded(x, seen, player) ? CROWD_COST : 0) -
      urgency +
      (isCovered(seen, x, tuning) ? COVER_COST : 0);
    const targets = targetsIn(observation, thinkEvery / 2).map((target) => ({ x: target.x, effort: effort(target) }));
    const best =
      (isPartner ? rescueFor(observation, options) : undefined) ??
      capsuleFor(observation, options) ??
      (targets.sort((a, b) => a.effort - b.effort)[0]?.x ?? me.x) + error;
    const wanted = Math.abs(best - me.x) <= NEAR_ENOUGH ? me.x : best;
    const dangers = dangersTo(observation, options, notices);
    const places = [wanted, ...SIDESTEPS.map((step) => me.x + step)].map((x) =>
      clamp(x, margin, tuning.field.width - margin),
    );
    const costs = places.map(
      (x) => HIT_COST * riskOf(me.x, x, dangers, clearance, speedOf(me, tuning)) + Math.abs(x - wanted),
    );
    return places[costs.indexOf(Math.min(...costs))];
  }

  const isLinedUp = (observation: Observation<Invaders>): boolean =>
    targetsIn(observation, 0).some(({ x, reach }) => Math.abs(x + error - observation.me.x) <= reach);

  return (observation) => {
    const { me, tick } = observation;
    // Under prediction the clock can step back as well as forward.
    if (Math.abs(tick - thoughtAt) >= thinkEvery) {
      thoughtAt = tick;
      goal = choosePlace(observation);
    }
    if (Math.abs(tick - tappedAt) >= tapGap && isLinedUp(observation)) {
      tappedAt = tick;
      error = between(rng, -aimError, aimError);
      tapGap = between(rng, tapEvery - TAP, tapEvery + TAP);
    }
    const gap = goal - me.x;
    return {
      ...NEUTRAL,
      x: Math.abs(gap) >= speedOf(me, tuning) ? Math.sign(gap) : 0,
      fire: Math.abs(tick - tappedAt) < TAP,
    };
  };
}
