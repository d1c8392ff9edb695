// What every game and mode must do. Each clause throws if the game breaks it.
import assert from 'node:assert/strict';
import { type Decoder, Encoder, Reflection, schema, t } from '@colyseus/schema';
import { MAX_PACKED, pack } from '../../shared/core/input.ts';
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
import { mirror } from '../../shared/sync/mirror.ts';
import { type Layout, layoutOf } from '../../shared/sync/shape.ts';

const text = JSON.stringify;

/** Bots get far into a match, and their inputs then serve as a script. */
function script(game: Game, setup: Setup, ticks: number) {
  const match = new Match(game, setup);
  const collector = new InputCollector(match);
  const inputs: number[][] = [];
  while (!match.result && match.tick < ticks) {
    inputs.push(collector.inputs(() => 2));
    match.advance(inputs[match.tick]);
  }
  return { inputs, match };
}

const RANGES = {
  int8: [-128, 127],
  uint8: [0, 255],
  int16: [-32768, 32767],
  uint16: [0, 65535],
  int32: [-(2 ** 31), 2 ** 31 - 1],
  uint32: [0, 2 ** 32 - 1],
};

function assertFits(layout: Layout, fields, path = 'world') {
  const fits = (name, type, value) => {
    const [low, high] = RANGES[type] ?? [];
    const ok = type === 'boolean' ? typeof value === type : Number.isInteger(value) && value >= low && value <= high;
    if (!ok) assert.fail(`${path}.${name} is ${value}, which does not fit ${type}`);
  };
  if (Object.keys(fields).length !== layout.fields.length)
    assert.fail(`${path} has a field that its shape does not declare`);
  for (const { name, isList, type, child } of layout.fields) {
    for (const value of isList ? fields[name] : [fields[name]]) {
      if (child) assertFits(child, value, `${path}.${name}${isList ? '[]' : ''}`);
      else fits(name, type, value);
    }
  }
}

export const clauses: Record<string, (game: Game, setup: Setup) => void> = {
  'gives the same world for the same seed and inputs'(game, setup) {
    const { inputs, match } = script(game, setup, minutes(2));
    const again = new Match(game, setup);
    for (const tick of inputs) again.advance(tick);
    assert.equal(text(again.worlds), text(match.worlds), 'two runs differ');
    assert.equal(again.hash(), match.hash());
  },

  'is unchanged by rolling back and simulating again at every tick'(game, setup) {
    const { inputs, match: straight } = script(game, setup, minutes(1));
    const match = new Match(game, setup);
    const noise = seededRng(setup.seed);
    for (const tick of inputs) {
      const saved = match.save();
      const guess = tick.map(() => roll(noise, MAX_PACKED));
      match.simulation.step(match.world, guess, () => {}, 0);
      match.load(saved);
      match.advance(tick);
    }
    assert.equal(text(match.worlds), text(straight.worlds), 'a rollback changed the match');
  },

  'survives mirror, encode, decode and adopt after every patch, for a late joiner too'(game, setup) {
    const Root = schema({ world: t.ref(WorldState).optional() }, 'Root');
    const root = new Root();
    const encoder = new Encoder(root);
    root.world = new game.state() as never;
    const write = mirror(game.state, root.world);
    const match = new Match(game, setup);
    const decoders: Decoder[] = [];
    for (const tick of script(game, setup, minutes(1.5)).inputs) {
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
        assert.equal(text(adopt(game.state, state.world)), text(adopt(game.state, match.world)), 'sync lost something');
      }
    }
  },

  'keeps every field in range, whatever is pressed and whoever leaves'(game, setup) {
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
            aim: chance(noise, 30) ? roll(noise, 641) : 0,
          });
        }
        // On odd seeds bots keep the match alive between bursts of noise, so that later stages are reached too.
        const bots = collector.inputs(() => 2);
        match.advance(seed % 2 === 1 && match.tick % seconds(10) > seconds(0.5) ? bots : held, () => {});
        if (seed === 1 && match.tick === seconds(20)) match.apply({ kind: 'leave', seat: 0 });
        if (seed === 3 && match.tick % seconds(30) === 0) match.apply({ kind: 'skip', seat: 0 });
        assertFits(layoutOf(game.state), match.world);
      }
    }
  },

  'ends by its own rules, played well or not at all'(game, setup) {
    const limit = minutes(setup.mode === 'versus' ? 8 : 20);
    assert.ok(script(game, setup, limit).match.result, 'a match of bots did not end');
    const idle = new Match(game, setup);
    const nothing = range(lanesOf(setup)).map(() => 0);
    while (!idle.result && idle.tick < limit) idle.advance(nothing);
    assert.ok(idle.result, 'an idle match did not end');
  },
};
