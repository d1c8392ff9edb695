// What every game and mode must do. Each clause throws if the game breaks it.
import assert from 'node:assert/strict';
import { type Decoder, Encoder, Reflection, schema, t } from '@colyseus/schema';
import { aimedWithin, MAX_PACKED, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, roll, seededRng } from '../../shared/core/random.ts';
import { minutes, seconds } from '../../shared/core/units.ts';
import { lanesOf } from '../../shared/formats/index.ts';
import type { Game } from '../../shared/match/game.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import type { Setup } from '../../shared/match/setup.ts';
import { WorldState } from '../../shared/match/world.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import { equals } from '../../shared/sync/equals.ts';
import { mirror } from '../../shared/sync/mirror.ts';
import { type Field, type Layout, layoutOf } from '../../shared/sync/shape.ts';

const text = JSON.stringify;

const longestOf = (setup: Setup) => minutes(setup.mode === 'versus' ? 8 : 20);
const summaryOf = (match: Match) => text([match.hash(), match.worlds]);

/** Bots get far into a match, and their inputs then serve as a script. */
function playScript(game: Game, setup: Setup) {
  const match = new Match(game, setup);
  const collector = new InputCollector(match);
  const inputs: number[][] = [];
  const byMinute: string[] = [];
  while (!match.result && match.tick < longestOf(setup)) {
    if (match.tick % minutes(1) === 0) byMinute.push(summaryOf(match));
    inputs.push(collector.inputs(() => 2));
    match.advance(inputs[match.tick]);
  }
  return { inputs, result: match.result, summaryAfter: (minute) => byMinute[minute] ?? summaryOf(match) };
}

const scripts = new WeakMap<Setup, ReturnType<typeof playScript>>();

/** Bots cost more than the game does, so the clauses share one script for each setup. */
function script(game: Game, setup: Setup) {
  if (!scripts.has(setup)) scripts.set(setup, playScript(game, setup));
  return scripts.get(setup);
}

const RANGES = {
  int8: [-128, 127],
  uint8: [0, 255],
  int16: [-32768, 32767],
  uint16: [0, 65535],
  int32: [-(2 ** 31), 2 ** 31 - 1],
  uint32: [0, 2 ** 32 - 1],
};

/** Says what is wrong with a value, starting from within it. It runs on every tick, so a pass builds no text. */
type Check = (value) => string | undefined;

function valueCheck({ type, child }: Field): Check {
  if (child) return fieldsCheck(child);
  const misfit = (value) => ` is ${value}, which does not fit ${type}`;
  if (type === 'boolean' || type === 'string') return (value) => (typeof value === type ? undefined : misfit(value));
  const [least, most] = RANGES[type];
  return (value) => (Number.isInteger(value) && value >= least && value <= most ? undefined : misfit(value));
}

function fieldsCheck({ fields: declared, places }: Layout): Check {
  const checks = declared.map((field) => ({ name: field.name, isList: field.isList, check: valueCheck(field) }));
  return (fields) => {
    let count = 0;
    // Reading by the names that `in` gives is several times quicker than by any others.
    for (const name in fields) {
      const field = checks[count]?.name === name ? checks[count] : checks[places.get(name)];
      if (!field) return ' has a field that its shape does not declare';
      const value = fields[name];
      let problem = field.isList ? undefined : field.check(value);
      if (field.isList) for (let at = 0; at < value.length; at++) problem ??= field.check(value[at]);
      if (problem) return `.${name}${field.isList ? '[]' : ''}${problem}`;
      count++;
    }
    return count < checks.length ? ' lacks a field that its shape declares' : undefined;
  };
}

export const clauses: Record<string, (game: Game, setup: Setup) => void> = {
  'gives the same world for the same seed and inputs'(game, setup) {
    const { inputs, summaryAfter } = script(game, setup);
    const again = new Match(game, setup);
    for (const tick of inputs.slice(0, minutes(2))) again.advance(tick);
    assert.equal(summaryOf(again), summaryAfter(2), 'two runs differ');
  },

  'is unchanged by rolling back and simulating again at every tick'(game, setup) {
    const { inputs, summaryAfter } = script(game, setup);
    const match = new Match(game, setup);
    const noise = seededRng(setup.seed);
    for (const tick of inputs.slice(0, minutes(1))) {
      const saved = match.save();
      const guess = tick.map(() => aimedWithin(roll(noise, MAX_PACKED), match.simulation.config.field.width));
      match.simulation.step(match.world, guess, () => {}, [0]);
      match.load(saved);
      match.advance(tick);
    }
    assert.equal(summaryOf(match), summaryAfter(1), 'a rollback changed the match');
  },

  'survives mirror, encode, decode and adopt after every patch, for a late joiner too'(game, setup) {
    const Root = schema({ world: t.ref(WorldState).optional() }, 'Root');
    const root = new Root();
    const encoder = new Encoder(root);
    root.world = new game.state() as never;
    const write = mirror(game.state, root.world);
    const match = new Match(game, setup);
    const decoders: Decoder[] = [];
    const into = match.simulation.start();
    for (const tick of script(game, setup).inputs.slice(0, minutes(1.5))) {
      match.advance(tick);
      if (match.tick % 2 === 1) continue;
      write(match.world);
      const patch = encoder.encode();
      for (const decoder of decoders) decoder.decode(patch);
      encoder.discardChanges();
      if (match.tick % seconds(20) === 2) {
        decoders[Math.min(decoders.length, 1)] = Reflection.decode(Reflection.encode(encoder));
        decoders.at(-1)?.decode(encoder.encodeAll());
      }
      for (const { state } of decoders) {
        const adopted = adopt(game.state, state.world, into);
        assert.ok(equals(game.state, adopted, match.world), `sync lost something on tick ${match.tick}`);
      }
    }
  },

  'keeps every field in range, whatever is pressed and whoever leaves'(game, setup) {
    const check = fieldsCheck(layoutOf(game.state));
    for (const seed of range(4)) {
      const match = new Match(game, { ...setup, seed });
      const collector = new InputCollector(match);
      const noise = seededRng(seed, 99);
      const held = range(lanesOf(setup)).map(() => 0);
      const axis = () => between(noise, -1, 1);
      while (!match.result && match.tick < minutes(4)) {
        for (const lane of held.keys()) {
          if (!chance(noise, 15)) continue;
          held[lane] = pack({
            x: axis(),
            y: axis(),
            fire: chance(noise, 50),
            aim: chance(noise, 30) ? roll(noise, match.simulation.config.field.width + 1) : 0,
          });
        }
        // On odd seeds bots keep the match alive between bursts of noise, so that later stages are reached too.
        const bots = seed % 2 === 1 && collector.inputs(() => 2);
        match.advance(bots && match.tick % seconds(10) > seconds(0.5) ? bots : held, () => {});
        if (seed === 1 && match.tick === seconds(20)) match.apply({ kind: 'leave', seat: 0 });
        if (seed === 3 && match.tick % seconds(30) === 0) match.apply({ kind: 'skip', seat: 0 });
        const problem = check(match.world);
        if (problem) assert.fail(`world${problem}`);
      }
    }
  },

  'ends by its own rules, played well or not at all'(game, setup) {
    const limit = longestOf(setup);
    assert.ok(script(game, setup).result, 'a match of bots did not end');
    const idle = new Match(game, setup);
    const nothing = range(lanesOf(setup)).map(() => 0);
    while (!idle.result && idle.tick < limit) idle.advance(nothing);
    assert.ok(idle.result, 'an idle match did not end');
  },
};
