// Finds what every missile has struck. Nothing here changes the world.
import { type Box, overlaps, sweeps } from '../../core/collision.ts';
import { divide, range } from '../../core/maths.ts';
import { type Drone, dronesAt } from './bonus-wave.ts';
import { blocksIn } from './bunkers.ts';
import { carrierAt, motherAt, saucerAt } from './flyers.ts';
import { alienBox, colourAt, rowsOf } from './formation.ts';
import { EIGHTHS, heightAt, isFlying, missileAt } from './missiles.ts';
import type { InvadersContext, InvadersParams } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { Alien, type Invaders, type Missile, UP } from './world.ts';

/** Shots are numbered from here, and bombs from 0. */
export const FIRST_SHOT = 1000;
/** More than a ship can have in the air. */
const IDS_PER_SHIP = 100;

/** A missile on this tick. */
export interface Flight {
  missile: Missile;
  /** Names it in events. */
  id: number;
  /** Who fired it, or −1 for the aliens. */
  player: number;
  /** All the ground it has covered since the last tick, so that it passes through nothing. */
  path: Box;
}

export interface Hit extends Flight {
  target: 'bunker' | 'bomb' | 'alien' | 'saucer' | 'mother' | 'drone' | 'lock';
  /** Which block, slot or cell. */
  index: number;
  /** The target's, if it has one. */
  colour: number;
  /** Caught in the blast of a shell that met something else. */
  splash: boolean;
  /** Set once the tick's damage is done. */
  destroyed: boolean;
}

/** What a mode does about each hit on an enemy, once all of the tick's damage is done. */
export type HitRule = (hit: Hit, world: Invaders, context: InvadersContext) => void;

/** Adds the flights of a player's shots, or for −1 of the bombs, that come within `reach` of the line at `y`. */
function addFlights(
  flights: Flight[],
  world: Invaders,
  player: number,
  y: number,
  reach: number,
  tuning: Tuning,
): void {
  const missiles = player < 0 ? world.bombs : world.players[player].shots;
  const time = world.tick - 0.5;
  for (let slot = 0; slot < missiles.length; slot++) {
    const missile = missiles[slot];
    if (!isFlying(missile)) continue;
    const halfHeight = tuning.missiles[missile.kind].halfHeight + Math.abs(missile.dy) / EIGHTHS / 2;
    if (Math.abs(heightAt(missile, time) - y) >= reach + halfHeight) continue;
    const path = missileAt(missile, time, tuning);
    path.halfHeight = halfHeight;
    flights.push({ missile, id: player < 0 ? slot : FIRST_SHOT + player * IDS_PER_SHIP + slot, player, path });
  }
}

/** What could hit a ship within `reach` of the row at `y`: bombs, and shots if there is a rival. */
export function hostileFlightsAt(y: number, reach: number, world: Invaders, tuning: Tuning): Flight[] {
  const flights: Flight[] = [];
  const shooters = tuning.oneTeam ? 0 : world.players.length;
  for (let player = -1; player < shooters; player++) addFlights(flights, world, player, y, reach, tuning);
  return flights;
}

/** The first living alien on a shot's path, or −1. */
function alienOn({ missile, path }: Flight, { formation }: Invaders, tuning: Tuning): number {
  const { cells, columns } = formation;
  const column = Math.round((path.x - formation.x) / tuning.formation.columnPitch);
  const isBelow = path.y - path.halfHeight > formation.y + rowsOf(formation) * tuning.formation.rowPitch;
  if (column < 0 || column >= columns || isBelow) return -1;
  const direction = Math.sign(missile.dy);
  const first = direction === UP ? cells.length - columns + column : column;
  for (let cell = first; cell >= 0 && cell < cells.length; cell += direction * columns) {
    if (cells[cell] !== Alien.none && overlaps(path, alienBox(formation, cell, tuning))) return cell;
  }
  return -1;
}

/** The slot of an oncoming bomb that a shot has met, or −1. */
function bombOn({ missile }: Flight, { bombs, tick }: Invaders, tuning: Tuning): number {
  const y = heightAt(missile, tick - 1);
  for (let slot = 0; slot < bombs.length; slot++) {
    const bomb = bombs[slot];
    if (bomb.dy * missile.dy >= 0) continue;
    const dx = (missile.dx - bomb.dx) / EIGHTHS;
    const dy = (missile.dy - bomb.dy) / EIGHTHS;
    const reach = tuning.missiles[missile.kind].halfHeight + tuning.missiles[bomb.kind].halfHeight + Math.abs(dy);
    if (Math.abs(heightAt(bomb, tick - 1) - y) >= reach) continue;
    if (sweeps(missileAt(missile, tick - 1, tuning), dx, dy, missileAt(bomb, tick - 1, tuning))) return slot;
  }
  return -1;
}

function hitOn({ missile, id, player, path }: Flight, target: Hit['target'], index: number, colour = 0): Hit {
  return { missile, id, player, path, target, index, colour, splash: false, destroyed: false };
}

function enemyHit(flight: Flight, drones: readonly Drone[], world: Invaders, params: InvadersParams): Hit | undefined {
  const { tuning } = params;
  const slot = bombOn(flight, world, tuning);
  if (slot >= 0) return hitOn(flight, 'bomb', slot, world.bombs[slot].colour);
  const lock = carrierAt(world, world.tick, params)?.locks.findIndex((each) => overlaps(flight.path, each)) ?? -1;
  if (lock >= 0) return hitOn(flight, 'lock', lock);
  const cell = alienOn(flight, world, tuning);
  if (cell >= 0) return hitOn(flight, 'alien', cell, colourAt(world, cell, tuning));
  const drone = drones.find((each) => overlaps(flight.path, each));
  if (drone) return hitOn(flight, 'drone', drone.index, drone.colour);
  const mother = motherAt(world, world.tick, tuning);
  if (mother && overlaps(flight.path, mother)) return hitOn(flight, 'mother', 0);
  const saucer = saucerAt(world, world.tick, params);
  return saucer && overlaps(flight.path, saucer) ? hitOn(flight, 'saucer', 0) : undefined;
}

/** The aliens in the eight cells around the one that a shell has met. */
function splashOf(hit: Hit, world: Invaders, tuning: Tuning): Hit[] {
  const { cells, columns } = world.formation;
  const isNear = (cell: number): boolean =>
    Math.abs((cell % columns) - (hit.index % columns)) <= 1 &&
    Math.abs(divide(cell, columns) - divide(hit.index, columns)) <= 1;
  return range(cells.length)
    .filter((cell) => cell !== hit.index && cells[cell] !== Alien.none && isNear(cell))
    .map((cell) => ({ ...hit, index: cell, colour: colourAt(world, cell, tuning), splash: true }));
}

/** The first thing that each missile has met on this tick, and whatever a blast has caught. */
export function findHits(world: Invaders, params: InvadersParams): Hit[] {
  const { tuning } = params;
  const drones = dronesAt(world, world.tick, tuning);
  const flights: Flight[] = [];
  // Of all this, a bomb can strike only a bunker.
  const half = (tuning.bunkers.rows * tuning.bunkers.cell) / 2;
  addFlights(flights, world, -1, tuning.bunkers.top + half, half, tuning);
  for (let player = 0; player < world.players.length; player++) addFlights(flights, world, player, 0, Infinity, tuning);
  const hits: Hit[] = [];
  for (const flight of flights) {
    const { passesBunkers, explodes } = tuning.missiles[flight.missile.kind];
    const block = passesBunkers ? undefined : blocksIn(world.bunkers, flight.path, tuning)[0];
    if (block !== undefined) hits.push(hitOn(flight, 'bunker', block));
    else if (flight.player >= 0) {
      const hit = enemyHit(flight, drones, world, params);
      if (hit) hits.push(hit);
      if (hit?.target === 'alien' && explodes) hits.push(...splashOf(hit, world, tuning));
    }
  }
  return hits;
}
