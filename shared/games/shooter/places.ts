// What each stage is made of: formations of enemies, and a hazard.
import { range } from '../../core/maths.ts';

export type EnemyKind =
  'drifter' | 'weaver' | 'diver' | 'gunner' | 'armoured' | 'mine' | 'serpent' | 'segment' | 'firebird' | 'hauler';
export type HazardKind = 'rock' | 'crystal' | 'flare';

/** One enemy of a formation: pixels behind its leader and below its middle, and the side that it swings to. */
const member = (kind: EnemyKind, behind: number, below: number, side = 1) => ({ kind, behind, below, side });

export const FORMATIONS = {
  line: range(5).map((at) => member('drifter', at * 38, 0)),
  vee: [-2, -1, 0, 1, 2].map((at) => member('drifter', Math.abs(at) * 32, at * 30)),
  slant: range(5).map((at) => member('drifter', at * 34, (at - 2) * 34)),
  snake: range(6).map((at) => member('weaver', at * 34, 0)),
  braid: range(6).map((at) => member('weaver', at * 30, 0, at % 2 ? 1 : -1)),
  swoop: range(4).map((at) => member('diver', at * 36, 0)),
  battery: [member('gunner', 0, -50), member('gunner', 30, 50)],
  convoy: [member('armoured', 0, 0), member('gunner', 48, 0)],
  bulwark: [-1, 0, 1].map((at) => member('armoured', Math.abs(at) * 24, at * 44)),
  minefield: [-1, 0, 1].map((at) => member('mine', (at + 1) * 56, at * 64)),
  serpent: range(10).map((at) => member(at === 0 ? 'serpent' : 'segment', at * 18, 0)),
  firebird: [member('firebird', 0, 0)],
  haulers: [member('hauler', 0, -26), member('hauler', 0, 26)],
};

export type Formation = keyof typeof FORMATIONS;

/** Times are shares of the stage's timetable, from 0 to 1, so that a heat's short stages keep their shape. */
export interface Place {
  /** The formations that it draws from. */
  mix: Formation[];
  /** In order. Each of these comes at its time, on `row` if it has one, and is not drawn before. */
  debuts: { at: number; formation: Formation; row?: number }[];
  /** What the number of enemies is multiplied by. */
  crowd: number;
  hazard?: { kind: HazardKind; from: number; until: number };
}

const plain = (...mix: Formation[]): Place => ({ mix, debuts: [], crowd: 1 });

export const PLACES_1: Place[] = [
  plain('line', 'vee', 'slant', 'snake', 'snake', 'swoop', 'battery', 'convoy'),
  plain('line', 'vee', 'snake', 'braid', 'swoop', 'swoop', 'battery', 'battery', 'convoy'),
  plain('vee', 'slant', 'snake', 'braid', 'swoop', 'swoop', 'battery', 'battery', 'convoy', 'bulwark'),
];

const ASTEROID_BELT: Place = {
  mix: ['line', 'vee', 'slant', 'snake', 'battery', 'battery', 'minefield'],
  debuts: [
    // Straight at a lone ship's guns, so that the first thing it does is score.
    { at: 0, formation: 'line', row: 240 },
    { at: 0.15, formation: 'snake' },
    { at: 0.5, formation: 'battery' },
    { at: 0.65, formation: 'minefield' },
  ],
  crowd: 1,
  hazard: { kind: 'rock', from: 0.35, until: 1 },
};

const CRYSTAL_CAVE: Place = {
  mix: ['line', 'vee', 'swoop', 'swoop', 'battery', 'battery', 'battery', 'convoy', 'serpent', 'serpent'],
  debuts: [
    { at: 0.15, formation: 'serpent', row: 240 },
    { at: 0.35, formation: 'swoop' },
    { at: 0.6, formation: 'convoy' },
  ],
  crowd: 1,
  hazard: { kind: 'crystal', from: 0, until: 1 },
};

const SUN: Place = {
  mix: ['vee', 'slant', 'braid', 'swoop', 'battery', 'convoy', 'bulwark', 'firebird', 'firebird', 'firebird'],
  debuts: [
    { at: 0.25, formation: 'firebird', row: 240 },
    { at: 0.55, formation: 'bulwark' },
  ],
  crowd: 1.125,
  // The flares go on through the last boss.
  hazard: { kind: 'flare', from: 0.0625, until: 3 },
};

export const PLACES_2: Place[] = [ASTEROID_BELT, CRYSTAL_CAVE, SUN];
