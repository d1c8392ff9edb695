// Finds what every missile has struck. Nothing here changes the world.
import { type Box, overlaps, sweeps } from '../../core/collision.ts';
import type { WorldParams } from '../../match/stage.ts';
import { blocksIn } from './bunkers.ts';
import { motherAt, saucerAt } from './flyers.ts';
import { alienBox } from './formation.ts';
import { EIGHTHS, isFlying, missileAt } from './missiles.ts';
import type { Tuning } from './tuning.ts';
import { Alien, type Invaders, type Missile, UP } from './world.ts';

/** Shots are numbered from here, and bombs from 0. */
export const FIRST_SHOT = 1000;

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
  target: 'bunker' | 'bomb' | 'alien' | 'saucer' | 'mother';
  /** Which block, slot or cell. */
  index: number;
}

export function flightsOf(world: Invaders, tuning: Tuning): Flight[] {
  const flights: Flight[] = [];
  const add = (missile: Missile, id: number, player: number): void => {
    if (!isFlying(missile)) return;
    const path = missileAt(missile, world.tick - 0.5, tuning);
    path.halfHeight += Math.abs(missile.dy) / EIGHTHS / 2;
    flights.push({ missile, id, player, path });
  };
  const { bombs, players } = world;
  for (let slot = 0; slot < bombs.length; slot++) add(bombs[slot], slot, -1);
  players.forEach(({ shots }, player) => {
    for (let slot = 0; slot < shots.length; slot++) add(shots[slot], FIRST_SHOT + player * shots.length + slot, player);
  });
  return flights;
}

/** The first living alien on a shot's path, or −1. */
function alienOn({ missile, path }: Flight, { formation }: Invaders, tuning: Tuning): number {
  const { cells, columns } = formation;
  const column = Math.round((path.x - formation.x) / tuning.formation.columnPitch);
  if (column < 0 || column >= columns) return -1;
  const direction = Math.sign(missile.dy);
  const first = direction === UP ? cells.length - columns + column : column;
  for (let cell = first; cell >= 0 && cell < cells.length; cell += direction * columns) {
    if (cells[cell] !== Alien.none && overlaps(path, alienBox(formation, cell, tuning))) return cell;
  }
  return -1;
}

/** The slot of an oncoming bomb that a shot has met, or −1. */
function bombOn({ missile }: Flight, { bombs, tick }: Invaders, tuning: Tuning): number {
  const shot = missileAt(missile, tick - 1, tuning);
  return bombs.findIndex(
    (bomb) =>
      bomb.dy * missile.dy < 0 &&
      sweeps(shot, -bomb.dx / EIGHTHS, (missile.dy - bomb.dy) / EIGHTHS, missileAt(bomb, tick - 1, tuning)),
  );
}

function enemyHit(flight: Flight, world: Invaders, params: WorldParams<Tuning>): Hit | undefined {
  const slot = bombOn(flight, world, params.tuning);
  if (slot >= 0) return { ...flight, target: 'bomb', index: slot };
  const cell = alienOn(flight, world, params.tuning);
  if (cell >= 0) return { ...flight, target: 'alien', index: cell };
  const mother = motherAt(world, world.tick, params.tuning);
  if (mother && overlaps(flight.path, mother)) return { ...flight, target: 'mother', index: 0 };
  const saucer = saucerAt(world, world.tick, params);
  return saucer && overlaps(flight.path, saucer) ? { ...flight, target: 'saucer', index: 0 } : undefined;
}

/** The one thing that has stopped a missile, if any has. */
export function findHit(flight: Flight, world: Invaders, params: WorldParams<Tuning>): Hit | undefined {
  const blocks = blocksIn(world.bunkers, flight.path, params.tuning);
  if (blocks.length > 0) return { ...flight, target: 'bunker', index: blocks[0] };
  return flight.player < 0 ? undefined : enemyHit(flight, world, params);
}
