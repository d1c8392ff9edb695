// Plays as a person does: it glances at the field, picks somewhere to be, and takes the safest way there.

import { NEUTRAL } from '../../core/input.ts';
import { clamp, type Point } from '../../core/maths.ts';
import { between, roll, scramble, seededRng } from '../../core/random.ts';
import { seconds } from '../../core/units.ts';
import type { Bot, BotOptions, Observation } from '../../match/game.ts';
import { gapOf, neighboursIn } from './beams.ts';
import { isArmed } from './bombs.ts';
import { bulletOf, bulletsAt } from './bullets.ts';
import { hazardsAt } from './hazards.ts';
import { canHarm, foesAt } from './hits.ts';
import { HORIZON, type Move, STAY, safestMove } from './manoeuvres.ts';
import { pickUpAt } from './pickups.ts';
import { rowOf, rowY } from './ships.ts';
import type { Tuning } from './tuning.ts';
import { HAZARDS } from './tuning-2.ts';
import { BEAM } from './tuning-3.ts';
import { upgrades } from './upgrades.ts';
import { isFlying, type Shooter, type Threat } from './world.ts';

/**
 * By skill: ticks between decisions, pixels by which it misjudges a row, and the percentages of threats that it
 * overlooks for a while, of pick-ups that it notices, of beacons that it goes for and of chances to bomb that it takes.
 */
const SKILLS = [
  { decidesEvery: 17, misjudges: 10, overlooks: 21, notices: 45, rescues: 35, bombs: 15 },
  { decidesEvery: 14, misjudges: 6, overlooks: 16, notices: 65, rescues: 45, bombs: 35 },
  { decidesEvery: 12, misjudges: 3, overlooks: 6, notices: 90, rescues: 85, bombs: 70 },
];
const ATTENTION_SPAN = seconds(0.75);
/** It sets out for a pick-up that has come this far. */
const FETCHES_FROM = 360;
/** It does not line up with a foe that is nearer than this. */
const TOO_CLOSE = 90;
/** Pixels between the columns of bots in company. */
const COLUMN_GAP = 30;

/** Pixels by which it stays inside the gaps at which a beam breaks. */
const BEAM_SLACK = 28;
/** A narrower beam would sweep little. */
const BEAM_WANTED = 84;

/** It thinks a bomb worth spending on this many foes. */
const WORTH_A_BOMB = 8;
/** It makes for the way round a hazard that is this many ticks off, and keeps this many pixels clear of it. */
const HAZARD_NOTICE = seconds(1.5);
const HAZARD_CLEARANCE = 28;

interface BotState extends BotOptions<Tuning> {
  /** Makes this bot's lapses its own. */
  salt: number;
}

/** A chance that comes out the same whenever it is asked about the same `thing`. */
const happens = ({ salt }: BotState, thing: number, percent: number): boolean => scramble(salt + thing) % 100 < percent;

/** Pixels by which it misjudges the row of a `thing`. Like `happens`, it does not depend on what was asked before. */
function error({ salt, skill }: BotState, thing: number): number {
  const { misjudges } = SKILLS[skill];
  return between(seededRng(salt, thing), -misjudges, misjudges);
}

/** What could reach the ship soon, carried on in a straight line from where it was seen. */
function dangers(self: BotState, { seen, me, tick }: Observation<Shooter>, inSight: Threat[]): Threat[] {
  const { tuning, player, skill } = self;
  const { overlooks } = SKILLS[skill];
  const reach = me.x + tuning.ship.speed * HORIZON;
  const threats = inSight.concat(bulletsAt(seen, tuning, seen.tick));
  for (const salvo of seen.salvos) {
    const { aim, bullets } = tuning.patterns[salvo.pattern];
    if (aim !== 'row' || salvo.fired <= seen.tick) continue;
    // A marked lane is dangerous from end to end.
    for (const number of bullets.keys()) {
      threats.push({ ...bulletOf(seen, tuning, salvo, number, seen.tick), x: 0, dx: 0, halfWidth: tuning.field.width });
    }
  }
  const late = tick - seen.tick;
  const span = Math.floor(tick / ATTENTION_SPAN);
  const soon: Threat[] = [];
  for (const threat of threats) {
    const x = threat.x + threat.dx * late;
    if (x - threat.halfWidth + threat.dx * HORIZON > reach || !canHarm(threat, player)) continue;
    if (happens(self, scramble(threat.subject) + span, overlooks)) continue;
    soon.push({ ...threat, x, y: threat.y + threat.dy * late + error(self, threat.subject + tick) });
  }
  return soon;
}

/** The row nearest to `y` from which it holds a beam with the nearest ship. At a boss, they take a side each. */
function abreast({ player, tuning }: BotState, { seen }: Observation<Shooter>, y: number, foes: Threat[]): number {
  const pairs = neighboursIn(seen).filter((each) => each.includes(player));
  const [pair] = pairs.sort((a, b) => gapOf(seen, a) - gapOf(seen, b));
  if (!pair) return y;
  const isBoss = foes.some(({ kind }) => kind === 'boss');
  const partner = seen.players[pair[0] === player ? pair[1] : pair[0]];
  const [near, far] = [isBoss ? BEAM.shortest + BEAM_SLACK : BEAM_WANTED, BEAM.longest - BEAM_SLACK];
  const goesAbove = partner.y > (pair[0] === player ? near : tuning.field.height - near);
  if (isBoss) return y + (goesAbove ? -near : near) / 2;
  return goesAbove ? clamp(y, partner.y - far, partner.y - near) : clamp(y, partner.y + near, partner.y + far);
}

/** An upgrade, the gap in a wall, a beacon, a pick-up or the row of the handiest foe, in that order. */
function goal(self: BotState, observation: Observation<Shooter>, foes: Threat[]): Point {
  const { seen, me, tick } = observation;
  const upgrade = upgrades.targetFor(seen, self.player, self);
  if (upgrade) return upgrade;
  const { config, tuning, player, skill } = self;
  const { notices, rescues } = SKILLS[skill];
  // In company it keeps to a column and favours a row of its own, so that bots do not fly in a heap.
  const row = rowOf(seen, config, player);
  const home = rowY(row, config);
  const x = tuning.ship.startX + (row - (config.players - 1) / 2 + 0.5) * COLUMN_GAP;
  for (const salvo of seen.salvos) {
    const { aim, speed } = tuning.patterns[salvo.pattern];
    const wallX = salvo.x - speed * (tick - salvo.fired);
    if (aim === 'gap' && salvo.fired > 0 && wallX > me.x && wallX < tuning.field.width) return { x, y: salvo.y };
  }
  const fallen = seen.players.find(
    (ship, other) => other !== player && ship.beacon && !ship.gone && happens(self, ship.fellAt, rescues),
  );
  if (fallen && !self.alone) return fallen;
  const pickUp = pickUpAt(self, tick);
  if (pickUp && pickUp.x < FETCHES_FROM && pickUp.x > me.x && pickUp.number !== me.taken) {
    if (happens(self, -pickUp.number, notices)) return { x, y: pickUp.y };
  }
  let best = { cost: Infinity, y: home };
  for (const foe of foes) {
    const ahead = foe.x + foe.dx * (tick - seen.tick) - me.x;
    if (ahead < TOO_CLOSE || foe.kind === 'hunter') continue;
    const y = foe.y + (foe.kind === 'boss' ? (foe.dy * ahead) / tuning.shot.speed : 0);
    const cost = Math.abs(y - me.y) + ahead / 4 + (config.players > 1 ? Math.abs(y - home) : 0);
    if (cost < best.cost) best = { cost, y };
  }
  const y = best.y + error(self, tick);
  return { x, y: tuning.takesTwo && !self.alone ? abreast(self, observation, y, foes) : y };
}

/** The hazards in sight. A flare's lane is dangerous from top to bottom as soon as it glows. */
function hazardsSeen(self: BotState, seen: Shooter): Threat[] {
  return hazardsAt(seen, self, seen.tick, HAZARDS.flare.warning).map((hazard) =>
    hazard.dx === 0 ? { ...hazard, y: 0, dy: 0, halfHeight: self.tuning.field.height } : hazard,
  );
}

/** Moves a goal out of each flare's lane, and to the open side of each crystal that is coming. */
function aroundHazards(
  { tuning }: BotState,
  { seen, me, tick }: Observation<Shooter>,
  hazards: Threat[],
  { x, y }: Point,
): Point {
  for (const hazard of hazards) {
    const [across, down] = [hazard.halfWidth + HAZARD_CLEARANCE, hazard.halfHeight + HAZARD_CLEARANCE];
    const ahead = hazard.x + hazard.dx * (tick - seen.tick) - me.x;
    if (hazard.dx === 0) {
      const goesLeft = hazard.x + across > tuning.ship.right || (ahead > 0 && hazard.x - across > tuning.ship.left);
      x = goesLeft ? Math.min(x, hazard.x - across) : Math.max(x, hazard.x + across);
    } else if (hazard.dy === 0 && ahead > -across && ahead < -hazard.dx * HAZARD_NOTICE) {
      y = hazard.y > tuning.field.height / 2 ? Math.min(y, hazard.y - down) : Math.max(y, hazard.y + down);
    }
  }
  return { x, y };
}

function decide(self: BotState, observation: Observation<Shooter>): Move {
  const { tuning, skill } = self;
  const { seen, me } = observation;
  const foes = foesAt(seen, self, seen.tick);
  const hazards = hazardsSeen(self, seen);
  // Once it has chosen to spend this bomb, it keeps to that.
  const spends =
    isArmed(me, tuning) && !me.choosing && foes.length >= WORTH_A_BOMB && happens(self, me.bombAt, SKILLS[skill].bombs);
  if (spends && me.x === tuning.ship.right) return { x: 1, y: 0, ticks: SKILLS[skill].decidesEvery };
  const wanted = goal(self, observation, foes);
  const reachable = aroundHazards(self, observation, hazards, spends ? { x: tuning.ship.right, y: wanted.y } : wanted);
  return safestMove(me, reachable, dangers(self, observation, foes.concat(hazards)), tuning);
}

export function bot(options: BotOptions<Tuning>): Bot<Shooter> {
  const self = { ...options, salt: roll(options.rng, 2 ** 30) };
  const { decidesEvery } = SKILLS[options.skill];
  let move: Move = STAY;
  let decidedAt = -Infinity;
  return (observation) => {
    const { seen, me, tick } = observation;
    if (!isFlying(me)) return NEUTRAL;
    // Decisions keep to a beat of the game's clock, so a predicted tick that repeats or is skipped shifts none.
    const beat = tick - ((tick + self.salt) % decidesEvery);
    if (beat !== decidedAt) {
      move = decide(self, observation);
      decidedAt = beat;
    }
    const { x, y } = tick - decidedAt < move.ticks && seen.hold === 0 ? move : STAY;
    return { x, y, fire: true, aim: 0 };
  };
}
