// How a bot measures the board.
import { range } from '../../core/maths.ts';
import { NONE } from './grid.ts';
import type { BoardMap } from './maps.ts';

/** What a flood gives for a cell that it did not reach. */
const FAR = 0xffff;

/** By cell, the cells that are one step away. */
export type Graph = readonly (readonly number[])[];

/** Portals make steps one-way, so a search from the goal needs them reversed. */
interface Graphs {
  forward: Graph;
  backward: Graph;
}

const known = new Map<string, Graphs>();

export function graphsOf({ name, exits, grid }: BoardMap, wraps: boolean): Graphs {
  const around = (cell: number): number[] =>
    range(4)
      .map((way) => grid.neighbour(cell, way, wraps))
      .filter((next) => next !== NONE);
  const key = `${name} ${grid.side} ${wraps}`;
  const graphs = known.get(key) ?? {
    forward: exits.map(around),
    backward: grid.cells.map((cell) => around(cell).map((next) => exits[next])),
  };
  known.set(key, graphs);
  return graphs;
}

/** Room for every cell of any board. */
const queue = new Uint16Array(FAR);

/**
 * A breadth-first search from a cell, until it has reached `most` cells or can go no further. Writes how many steps
 * away each is into `steps`, and returns how many it reached.
 */
export function flood(
  steps: Uint16Array,
  from: number,
  graph: Graph,
  isOpen: (cell: number, stepsAway: number) => boolean,
  most = steps.length,
): number {
  steps.fill(FAR);
  steps[from] = 0;
  queue[0] = from;
  let reached = 1;
  for (let at = 0; at < reached; at++) {
    if (reached >= most) return most;
    const cell = queue[at];
    for (const next of graph[cell]) {
      if (steps[next] !== FAR || !isOpen(next, steps[cell] + 1)) continue;
      steps[next] = steps[cell] + 1;
      queue[reached++] = next;
    }
  }
  return reached;
}
