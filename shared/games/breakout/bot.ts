// Plays with a pointer, like a hand on a mouse: it judges where a ball will land, imperfectly, and glides there.
import { NEUTRAL } from '../../core/input.ts';
import { bounce, clamp, divide } from '../../core/maths.ts';
import { between, chance, pick } from '../../core/random.ts';
import type { Bot, BotOptions } from '../../match/game.ts';
import { sparkAt } from './boss.ts';
import { BONUSES, brickIn, isHarmful } from './bricks.ts';
import { ballAt, brickAt, capsuleAt, depth, endAhead, endOf, faceOf, lineOf, velocityOf } from './field.ts';
import { isShut } from './locks.ts';
import { halfWidthOf } from './pace.ts';
import { guardsOf } from './paddles.ts';
import type { BreakoutParams } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { upgrades } from './upgrades.ts';
import { type Ball, type Breakout, has, inFlight, inPlay, SUBPIXELS } from './world.ts';

/**
 * By skill. `error` is the most that it misjudges a landing by, in ticks of the ball's flight, and `lapses` the percent
 * of balls that it misjudges by far more. `hand` is its top speed, in pixels a tick.
 */
const SKILLS = [
  { error: 8, lapses: 24, hand: 10, launchAfter: 60 },
  { error: 7, lapses: 16, hand: 13, launchAfter: 45 },
  { error: 5, lapses: 8, hand: 16, launchAfter: 30 },
];
const LAPSE = 3;
/** Each further ball in flight adds this percent of lapses: nobody can watch them all. */
const DISTRACTION = 4;
/** It goes for a capsule only with this many ticks to spare before the next ball. */
const SPARE = 25;
/** How far from a spark it keeps the end of its paddle, in pixels. */
const CLEARANCE = 12;
/** By team size, how many bricks nearer a teammate must be before it leaves them a ball, or both might leave it. */
const BACKING_UP = [0, 1.37, 0.57, 0.35];

interface Landing {
  ball: Ball;
  x: number;
  /** Ticks from now. */
  wait: number;
}

/** Where a ball will cross a player's line, allowing for the sides but not for bricks. */
function landingOf(seen: Breakout, ball: Ball, player: number, tick: number, params: BreakoutParams): Landing {
  const { tuning } = params;
  const at = ballAt(seen, ball, params);
  const velocity = velocityOf(ball);
  const drop = lineOf(player, params) - depth(at.y, endAhead(ball), tuning, SUBPIXELS);
  const margin = tuning.border + tuning.ballRadius;
  const unfolded = divide(at.x + divide(velocity.x * drop, Math.abs(velocity.y)), SUBPIXELS);
  const x = bounce(unfolded, margin, tuning.field.width - margin);
  return { ball, x, wait: divide(drop, Math.abs(velocity.y)) - (tick - seen.tick) };
}

export function bot(options: BotOptions<Tuning>): Bot<Breakout> {
  const { config, tuning, player, skill, rng } = options;
  const { error, lapses, hand, launchAfter } = SKILLS[skill];
  const end = endOf(player, tuning);
  const hasTeammates = config.players > 1 && !tuning.twoEnded;
  const backingUp = Math.floor(BACKING_UP[config.players - 1] * tuning.brickWidth);
  const playsTogether = tuning.mostPasses > 0 && !options.alone;
  /** Its judgement of one stretch of one ball's flight. `slip` is in percent of `error`. */
  let plan = { course: -1, slip: 0, target: { x: 0, y: 0 } };

  /** The soonest ball that it can reach, and that no teammate is better placed for. */
  function nextLanding(seen: Breakout, x: number, tick: number): Landing | undefined {
    const isMine = (landing: Landing) =>
      guardsOf(seen, landing.ball, options).every(
        (guard) =>
          (playsTogether && guard === landing.ball.owner) ||
          Math.abs(seen.players[guard].x - landing.x) + backingUp >= Math.abs(seen.players[player].x - landing.x),
      );
    const isInReach = (landing: Landing) =>
      landing.wait > -3 && Math.abs(landing.x - x) < hand * (landing.wait + 3) + 2 * tuning.leastHalfWidth;
    const coming = seen.balls
      .filter((ball) => inFlight(ball) && endAhead(ball) === end)
      .map((ball) => landingOf(seen, ball, player, tick, options))
      .filter(isInReach)
      .sort((a, b) => a.wait - b.wait);
    const soonest = coming.find(isMine);
    if (!playsTogether || soonest?.ball.owner !== player) return soonest;
    // It backs up a ball of its own colour only if that leaves time for the next pass.
    const pass = coming.find((landing) => landing.ball.owner !== player && isMine(landing));
    return pass && pass.wait < soonest.wait + SPARE ? pass : soonest;
  }

  /** Where to stand so as to send the ball toward its lock, or a brick. */
  function standFor(seen: Breakout, { ball, x, wait }: Landing): number {
    const course = 256 * seen.balls.indexOf(ball) + 128 + ball.lean;
    if (course !== plan.course) {
      const standing = [...seen.cells.keys()].filter((cell) => brickIn(seen.cells[cell]).hits > 0);
      const lapsed = chance(rng, lapses + DISTRACTION * (seen.balls.filter(inFlight).length - 1));
      const slip = (between(rng, -50, 50) + between(rng, -50, 50)) * (lapsed ? LAPSE : 1);
      const lock = playsTogether ? seen.locks.find((each) => each.player === player && isShut(seen, each)) : undefined;
      const cell = lock?.cell ?? (standing.length > 0 ? pick(rng, standing) : 0);
      plan = { course, slip, target: brickAt(seen, cell, tuning) };
    }
    const across = plan.target.x - x;
    const along = faceOf(player, options) - depth(plan.target.y, end, tuning);
    const halfWidth = halfWidthOf(seen, seen.players[player], options);
    const offset = clamp(divide(1.3 * halfWidth * across, Math.abs(across) + along), -halfWidth / 2, halfWidth / 2);
    // The farther off the ball, the rougher the guess.
    const doubt = divide(plan.slip * error * ball.speed * (60 + wait), 100 * 60 * SUBPIXELS);
    return Math.trunc(x - offset + doubt);
  }

  function capsuleToCatch(seen: Breakout, tick: number, within: number): number | undefined {
    for (const capsule of seen.capsules) {
      const { gift } = BONUSES[capsule.bonus];
      if (capsule.bonus === 0 || endAhead(capsule) !== end || isHarmful(gift)) continue;
      const { x, y } = capsuleAt(capsule, tick, tuning);
      const wait = divide(faceOf(player, options) - depth(y, end, tuning), tuning.capsuleSpeed);
      if (wait > -5 && wait < Math.min(within, 2 * SPARE)) return x;
    }
    return undefined;
  }

  /** Out of the way of a spark that is about to land on the paddle. */
  function dodge(seen: Breakout, x: number, tick: number): number | undefined {
    for (const spark of seen.sparks) {
      if (spark.since === 0) continue;
      const wait = divide(faceOf(player, options) - sparkAt(spark, tick, tuning).y, tuning.boss.sparkSpeed);
      const landing = sparkAt(spark, tick + wait, tuning).x;
      const room = halfWidthOf(seen, seen.players[player], options) + CLEARANCE;
      if (wait < -5 || wait > 2 * SPARE || Math.abs(landing - x) > room + CLEARANCE) continue;
      const side = Math.sign(Math.abs(landing - x) > CLEARANCE ? x - landing : tuning.field.width / 2 - landing) || 1;
      return Math.trunc(landing + side * room);
    }
    return undefined;
  }

  /** With a laser and few bricks left, where one of its guns is under the nearest. */
  function firingPlace(seen: Breakout, x: number): number | undefined {
    const paddle = seen.players[player];
    if (seen.left > tuning.lastBricks || !has(paddle, 'laser', seen.tick)) return undefined;
    let nearest = Infinity;
    seen.cells.forEach((value, cell) => {
      if (value === 0 || brickIn(value).hits === 0) return;
      const across = brickAt(seen, cell, tuning).x - x;
      if (Math.abs(across) < Math.abs(nearest)) nearest = across;
    });
    const arm = halfWidthOf(seen, paddle, options) - tuning.ballRadius;
    return nearest === Infinity
      ? undefined
      : Math.trunc(x + nearest + (x + nearest < tuning.field.width / 2 ? arm : -arm));
  }

  /** With nothing to do, it drifts about its share of the field, after a ball. */
  function restingPlace(seen: Breakout): number {
    const home = hasTeammates ? divide(tuning.field.width * (player + 0.5), config.players) : tuning.field.width / 2;
    const ball = seen.balls.find((each) => inFlight(each) && each.owner === player);
    if (!ball) return home;
    return home + divide(ballAt(seen, ball, options).x / SUBPIXELS - home, hasTeammates ? 4 : 2);
  }

  return ({ seen, me, tick }) => {
    const landing = nextLanding(seen, me.x, tick);
    if (!landing) plan.course = -1;
    const spare = (landing?.wait ?? Infinity) - SPARE;
    const offer = upgrades.targetFor(seen, player, options);
    const goal =
      offer?.x ??
      (spare > SPARE ? dodge(seen, me.x, tick) : undefined) ??
      capsuleToCatch(seen, tick, spare) ??
      (landing ? standFor(seen, landing) : (firingPlace(seen, me.x) ?? restingPlace(seen)));
    const aim = clamp(me.x + clamp(divide(goal - me.x, 3), -hand, hand), 1, tuning.field.width);
    const fire = seen.balls.some((ball) => inPlay(ball) && ball.holder === player && tick - ball.since > launchAfter);
    return { ...NEUTRAL, aim, fire: offer ? Math.abs(offer.x - me.x) < CLEARANCE : fire };
  };
}
