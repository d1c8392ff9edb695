// Who comes when, and by which path. It follows from the seed alone, so none of it is ever sent.
import { clamp, range, sine, sum } from '../../core/maths.ts';
import { between, pick, type Rng, seededRng } from '../../core/random.ts';
import { type EnemyKind, FORMATIONS, type Formation, type Place } from './places.ts';
import type { Tuning } from './tuning.ts';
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
  gun: Tuning['enemies'][EnemyKind]['gun'];
  row: number;
  /** How far it weaves or dives from its row. */
  swing: number;
  /** The part of a serpent that is ahead of this one. */
  follows?: Flight;
}

/** Flights begin and end this far beyond the edges. */
export const OFFSCREEN = 20;
export const crossingOf = ({ field }: Tuning): number => field.width + 2 * OFFSCREEN;

export function placeOf({ places, repeatsFrom }: Tuning, stage: number): Place {
  return places[stage < repeatsFrom ? stage : repeatsFrom + ((stage - repeatsFrom) % (places.length - repeatsFrom))];
}

/** What a stage's speeds and numbers are multiplied by. */
export const paceOf = ({ timetable }: Tuning, stage: number): number =>
  Math.min(timetable.topPace, 1 + stage * timetable.paceStep);

/** Deals every formation of the mix before any comes again, so that no seed is all of one kind. */
function deal<T>(from: Rng, hand: T[], mix: readonly T[]): T {
  if (hand.length === 0) hand.push(...mix);
  return hand.splice(pick(from, range(hand.length)), 1)[0];
}

/** The flights of one formation, whose leader enters at `due`. */
function launch(tuning: Tuning, from: Rng, formation: Formation, due: number, pace: number, row?: number): Flight[] {
  const { margin } = tuning.timetable;
  const members = FORMATIONS[formation];
  const lead = members[0].kind;
  const speed = tuning.enemies[lead].speed * pace;
  const weave = tuning.enemies[lead].weave?.swing ?? 0;
  const room = margin + weave + Math.max(...members.map(({ below }) => Math.abs(below)));
  // Rows drawn from the whole height and then pushed in, so that the edges are no refuge.
  const middle = row ?? clamp(between(from, 0, tuning.field.height), room, tuning.field.height - room);
  const swing = lead === 'diver' ? between(from, margin, tuning.field.height - margin) - middle : weave;
  const flights: Flight[] = [];
  for (const { kind, behind, below, side } of members) {
    const { health, half, gun } = tuning.enemies[kind];
    const enters = due + Math.round(behind / speed);
    const follows = kind === 'segment' ? flights.at(-1) : undefined;
    flights.push({ kind, enters, speed, health, half, gun, row: middle + below, swing: swing * side, follows });
  }
  return flights;
}

function plan({ config, tuning }: ShooterParams, stage: number): Flight[] {
  const { first, last, crowd, startingShare } = tuning.timetable;
  const place = placeOf(tuning, stage);
  const pace = paceOf(tuning, stage);
  const from = seededRng(config.seed, 100 + stage);
  const debuts = [...place.debuts];
  const hand: Formation[] = [];
  const flights: Flight[] = [];
  for (let due = first; due < last; ) {
    const progress = (due - first) / (last - first);
    const debut = debuts[0]?.at <= progress ? debuts.shift() : undefined;
    const mix = place.mix.filter((formation) => !debuts.some((later) => later.formation === formation));
    const launched = launch(tuning, from, debut?.formation ?? deal(from, hand, mix), due, pace, debut?.row);
    flights.push(...launched);
    const weight = sum(launched.map(({ kind }) => tuning.enemies[kind].weight ?? 1));
    const share = stage === 0 ? startingShare + (1 - startingShare) * progress : 1;
    due += Math.round((weight * crossingOf(tuning)) / (launched[0].speed * crowd * pace * place.crowd * share));
  }
  return flights.sort((a, b) => a.enters - b.enters);
}

/** Remembers what `make` returns for each stage of a match. */
export function perStage<T>(make: (params: ShooterParams, stage: number) => T): typeof make {
  const made = new WeakMap<Tuning, T[]>();
  return (params, stage) => {
    let stages = made.get(params.tuning);
    if (!stages) {
      stages = [];
      made.set(params.tuning, stages);
    }
    stages[stage] ??= make(params, stage);
    return stages[stage];
  };
}

/** A stage's flights, in order of entry. */
export const timetable = perStage(plan);

/** Where an enemy is once it has `flown` this far at its own speed. */
export function flightX({ kind, speed }: Flight, flown: number, { dive, hover, field }: Tuning): number {
  const x = field.width + OFFSCREEN - flown;
  if (kind === 'diver') return x - Math.max(0, flown - dive.after) * dive.rush;
  if (kind === 'firebird') return x + clamp(flown - hover.after, 0, hover.lasts * speed);
  return x;
}

export function flightY({ kind, row, swing }: Flight, flown: number, { enemies, dive }: Tuning): number {
  if (swing === 0) return row;
  if (kind === 'diver') return row + Math.trunc((swing * clamp(flown - dive.after, 0, dive.over)) / dive.over);
  const { weave } = enemies[kind];
  return weave ? row + sine(Math.round(flown * weave.degreesAPixel), swing) : row;
}
