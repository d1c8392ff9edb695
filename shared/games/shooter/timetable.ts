// Who comes when, and by which path. It follows from the seed alone, so none of it is ever sent.
import { clamp, range, sine } from '../../core/maths.ts';
import { between, pick, type Rng, seededRng } from '../../core/random.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/units.ts';
import type { EnemyKind, Tuning } from './tuning.ts';
import type { ShooterParams } from './world.ts';

/** One enemy's whole way across the field. */
export interface Flight {
  kind: EnemyKind;
  /** Ticks into the stage. */
  enters: number;
  speed: number;
  health: number;
  /** Half its width and height. */
  half: number;
  row: number;
  /** How far it weaves or dives from its row. */
  swing: number;
}

/** Flights begin and end this far beyond the edges. */
export const OFFSCREEN = 20;
export const CROSSING = FIELD_WIDTH + 2 * OFFSCREEN;

/** A place in a formation: pixels behind its leader and below its middle, and the side that it swings to. */
const place = (kind: EnemyKind, behind: number, below: number, side = 1) => ({ kind, behind, below, side });

const FORMATIONS = {
  line: range(5).map((at) => place('drifter', at * 38, 0)),
  vee: [-2, -1, 0, 1, 2].map((at) => place('drifter', Math.abs(at) * 32, at * 30)),
  slant: range(5).map((at) => place('drifter', at * 34, (at - 2) * 34)),
  snake: range(6).map((at) => place('weaver', at * 34, 0)),
  braid: range(6).map((at) => place('weaver', at * 30, 0, at % 2 ? 1 : -1)),
  swoop: range(4).map((at) => place('diver', at * 36, 0)),
  battery: [place('gunner', 0, -50), place('gunner', 30, 50)],
  convoy: [place('armoured', 0, 0), place('gunner', 48, 0)],
  bulwark: [-1, 0, 1].map((at) => place('armoured', Math.abs(at) * 24, at * 44)),
};

/** What each stage draws from. The last goes for all that follow. */
const MIXES: (keyof typeof FORMATIONS)[][] = [
  ['line', 'vee', 'slant', 'snake', 'snake', 'swoop', 'battery', 'convoy'],
  ['line', 'vee', 'snake', 'braid', 'swoop', 'swoop', 'battery', 'battery', 'convoy'],
  ['vee', 'slant', 'snake', 'braid', 'swoop', 'swoop', 'battery', 'battery', 'convoy', 'bulwark'],
];

/** Deals every formation of the mix before any comes again, so that no seed is all of one kind. */
function deal<T>(from: Rng, hand: T[], mix: readonly T[]): T {
  if (hand.length === 0) hand.push(...mix);
  return hand.splice(pick(from, range(hand.length)), 1)[0];
}

function plan({ config, tuning }: ShooterParams, stage: number): Flight[] {
  const { first, last, crowd, paceStep, topPace, margin } = tuning.timetable;
  const pace = Math.min(topPace, 1 + stage * paceStep);
  const from = seededRng(config.seed, 100 + stage);
  const hand: (keyof typeof FORMATIONS)[] = [];
  const flights: Flight[] = [];
  for (let due = first; due < last; ) {
    const places = FORMATIONS[deal(from, hand, MIXES[Math.min(stage, MIXES.length - 1)])];
    const lead = places[0].kind;
    const speed = tuning.enemies[lead].speed * pace;
    const weave = lead === 'weaver' ? tuning.weave.swing : 0;
    const room = margin + weave + Math.max(...places.map(({ below }) => Math.abs(below)));
    // Rows drawn from the whole height and then pushed in, so that the edges are no refuge.
    const middle = clamp(between(from, 0, FIELD_HEIGHT), room, FIELD_HEIGHT - room);
    const swing = lead === 'diver' ? between(from, margin, FIELD_HEIGHT - margin) - middle : weave;
    for (const { kind, behind, below, side } of places) {
      const { health, half } = tuning.enemies[kind];
      const enters = due + Math.round(behind / speed);
      flights.push({ kind, enters, speed, health, half, row: middle + below, swing: swing * side });
    }
    due += Math.round((places.length * CROSSING) / (speed * crowd * pace));
  }
  return flights.sort((a, b) => a.enters - b.enters);
}

const planned = new WeakMap<Tuning, Flight[][]>();

/** A stage's flights, in order of entry. */
export function timetable(params: ShooterParams, stage: number): Flight[] {
  let stages = planned.get(params.tuning);
  if (!stages) {
    stages = [];
    planned.set(params.tuning, stages);
  }
  stages[stage] ??= plan(params, stage);
  return stages[stage];
}

/** Where an enemy is once it has `flown` this far at its own speed. */
export function flightX({ kind }: Flight, flown: number, { dive }: Tuning): number {
  return FIELD_WIDTH + OFFSCREEN - flown - (kind === 'diver' ? Math.max(0, flown - dive.after) * dive.rush : 0);
}

export function flightY({ kind, row, swing }: Flight, flown: number, { weave, dive }: Tuning): number {
  if (kind === 'weaver') return row + sine(Math.round(flown * weave.degreesAPixel), swing);
  if (kind === 'diver') return row + Math.trunc((swing * clamp(flown - dive.after, 0, dive.over)) / dive.over);
  return row;
}
