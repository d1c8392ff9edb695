// A world with one player waits for that player.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { handleMessage, receiveInputs } from '../../server/rooms/message-handlers.ts';
import { stretchOf } from '../../server/rooms/room-info.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, seededRng } from '../../shared/core/random.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { MAX_BEHIND } from '../../shared/protocol/pacing.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { virtualRoom } from '../support/virtual.ts';

const FIRE = pack({ ...NEUTRAL, fire: true });

const behind = ({ inputs: { timeline } }) => timeline.clock - timeline.step;

/** The same key presses, tick for tick, for each seed and stretch. */
function pressKeys(client, seed) {
  let [stretch, rng, held] = [];
  client.sample = () => {
    if (stretch !== client.info.match.stretch)
      [stretch, rng, held] = [client.info.match.stretch, seededRng(seed), NEUTRAL];
    if (chance(rng, 12)) held = { x: between(rng, -1, 1), y: between(rng, -1, 1), fire: chance(rng, 50), aim: 0 };
    return held;
  };
}

function started(request, links, options = {}) {
  const { room, connect, tick } = virtualRoom(fixtureGames, { mode: 'solo', seed: 3, ...request });
  const players = links.map((link) => connect(link, options));
  for (const { member } of players) handleMessage(room, member, 'ready');
  const run = (time) => range(seconds(time)).forEach(tick);
  return { room, live: room.live, connect, players, player: players[0], tick, run };
}

const stallingLinks = fc.record({
  lag: fc.integer({ min: 0, max: 200 }),
  jitter: fc.constant(0),
  stall: fc.integer({ min: 1, max: 1500 }),
  stallEvery: fc.integer({ min: 2000, max: 10_000 }),
  stallFrom: fc.integer({ min: 0, max: 4000 }),
});

describe.each(games)('$id', ({ id }) => {
  it.each(['solo', 'turns'])('plays the same %s match through stalls of up to 1.5 s as with no lag', (mode) => {
    function play(link, hertz) {
      const links = mode === 'solo' ? [link] : [link, link];
      const { live, players, tick } = started({ game: id, mode, settings: { length: 'quick' } }, links, { hertz });
      for (const player of players) pressKeys(player, 7);
      const ticks = seconds(mode === 'solo' ? 15 : 50);
      while (!live.over && live.log.ticks < ticks) tick();
      const inputs = range(Math.min(ticks, live.log.ticks)).map((at) => live.log.at(at)[0]);
      return { inputs, corrections: players.map(({ feed }) => feed.corrections) };
    }
    const expected = play({ lag: 0 }, 60);
    expect(new Set(expected.inputs).size).toBeGreaterThan(10);
    const worst = { lag: 200, jitter: 30, stall: 1500, stallEvery: 2000, stallFrom: 0 };
    fc.assert(
      fc.property(stallingLinks, fc.constantFrom(20, 60, 144), (link, hertz) => {
        expect(play(link, hertz)).toEqual(expected);
      }),
      { seed: 1, numRuns: mode === 'solo' ? 6 : 2, examples: [[worst, 60]] },
    );
  });
});

it('shows the player every true event, once, with no rollback', () => {
  const { live, player, tick } = started({ game: 'catch' }, [{ lag: 150, stall: 1000, stallEvery: 4000 }]);
  const [seen, truth] = [[], []];
  player.onFrame = (frame) => seen.push(...frame.events);
  while (!live.over) tick();
  const playback = new Playback(live.match.game, live.match.setup, live.log);
  while (!playback.ended) playback.step((event) => truth.push(event));
  expect(truth.length).toBeGreaterThan(2);
  expect(seen).toEqual(truth);
});

it('sends five packets a second, where a stock client sends sixty', () => {
  const sent = [true, false].map((paced) => {
    const { player, run } = started({ game: 'puppet' }, [{ lag: 50 }], { paced });
    run(5);
    const before = player.packetsSent;
    run(10);
    return Math.round((player.packetsSent - before) / 10);
  });
  expect(sent).toEqual([5, 60]);
});

it('goes on without a player whose line is dead, and puts them right when it is back', () => {
  const { live, player, run } = started({ game: 'puppet' }, [{ lag: 60, stall: 3500, stallFrom: 6000 }]);
  let world: { tick: number };
  player.sample = () => ({ ...NEUTRAL, fire: true });
  player.onFrame = (frame) => (world = frame.world);
  run(9.4);
  expect(behind(live)).toBe(MAX_BEHIND);
  run(30);
  // The puppet scores a point for each tick with fire held, so a tick without the player's input shows.
  const missed = ({ tick, players }) => tick - players[0].score;
  expect(missed(live.match.world)).toBeGreaterThan(seconds(1));
  expect(missed(world)).toBe(missed(live.match.world));
  expect(behind(live)).toBeLessThan(seconds(0.5));
});

it('loses no input to a pause', () => {
  const { room, live, player, connect, run } = started({ game: 'puppet' }, [{ lag: 100 }]);
  const ticks = [];
  connect({ lag: 0 }, { watch: true });
  run(6.1);
  player.onFrame = ({ world }) => ticks.push(world.tick);
  handleMessage(room, player.member, 'pause');
  run(1);
  expect(live.match.world.tick).toBeGreaterThanOrEqual(ticks[0]);
  expect(ticks.at(-1)).toBe(live.match.world.tick);
});

it('pauses on the step where the player asked, though the request is held up by a stall', () => {
  const { room, live, player, run } = started({ game: 'puppet' }, [{ lag: 60, stall: 1400, stallFrom: 6000 }]);
  let shown: number;
  player.onFrame = ({ world }) => (shown = world.tick);
  run(6.3);
  const asked = shown;
  player.feed.setPausing(true);
  run(1.2);
  handleMessage(room, player.member, 'pause');
  run(1);
  expect([shown, live.match.world.tick]).toEqual([asked, asked]);
  handleMessage(room, player.member, 'resume');
  run(5);
  expect(shown).toBeGreaterThan(asked + seconds(1));
});

it('logs the same inputs when batches come out of order, or twice', () => {
  const { room, live, player, run } = started({ game: 'puppet' }, [{ lag: 0 }]);
  player.feed.frame = () => undefined;
  const inputs = range(36).map((step) => pack({ ...NEUTRAL, aim: step + 1 }));
  for (const step of [24, 0, 24, 12, 0]) {
    run(0.2);
    receiveInputs(room, player.member, { stretch: stretchOf(room), step, inputs: inputs.slice(step, step + 12) });
  }
  run(0.2);
  expect(range(live.log.ticks).map((step) => live.log.at(step)[0])).toEqual(inputs);
  expect(live.inputs.timeline.corrections).toBe(0);
});

it('keeps the world within 2 s of the clock and never ahead, whatever is sent', () => {
  const batches = fc.record({
    wait: fc.integer({ min: 0, max: 200 }),
    offset: fc.integer({ min: -200, max: 300 }),
    length: fc.integer({ min: 1, max: 256 }),
  });
  fc.assert(
    fc.property(fc.array(batches, { maxLength: 12 }), fc.boolean(), (sent, watched) => {
      const { room, live, player, connect, tick } = started({ game: 'puppet' }, [{ lag: 0 }]);
      player.feed.frame = () => undefined;
      if (watched) connect({ lag: 0 }, { watch: true });
      for (const { wait, offset, length } of [{ wait: 2, offset: 0, length: 1 }, ...sent]) {
        for (const _ of range(wait)) {
          tick();
          expect(room.now - live.match.tick).toBeGreaterThanOrEqual(0);
          expect(room.now - live.match.tick).toBeLessThanOrEqual(MAX_BEHIND);
        }
        const steps = stepsOf(live.match.world);
        const batch = { stretch: stretchOf(room), step: Math.max(0, steps + offset), inputs: Array(length).fill(FIRE) };
        const send = () => receiveInputs(room, player.member, batch);
        const past = live.log.encode();
        if (batch.step + length > steps + 256) expect(send).toThrow('at most 256 steps ahead');
        else send();
        expect(live.log.encode()).toEqual(past);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("ignores a batch from an earlier stretch, or for someone else's turn", () => {
  const { room, live, players, run } = started({ game: 'puppet', mode: 'turns' }, [{ lag: 0 }, { lag: 0 }]);
  for (const player of players) player.feed.frame = () => undefined;
  run(0.5);
  const batch = { stretch: stretchOf(room), step: 0, inputs: [FIRE, FIRE] };
  receiveInputs(room, players[1].member, batch);
  receiveInputs(room, players[0].member, { ...batch, stretch: batch.stretch - 1 });
  run(0.5);
  expect(live.match.tick).toBe(0);
  receiveInputs(room, players[0].member, batch);
  run(0.5);
  expect(live.match.tick).toBe(2);
});
