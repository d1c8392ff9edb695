// What a room tells its players of each other's inputs, and what it holds against them.
import { expect, it } from 'vitest';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { LATE, NEUTRAL } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { virtualRoom } from '../support/virtual.ts';

const GOOD = { lag: 60, jitter: 20 };

/** Two players whose inputs change every `every` ticks, once the countdown is over. */
function playing(mode, links, every = 1) {
  const { room, connect, tick } = virtualRoom(fixtureGames, { game: 'puppet', mode, seed: 3 });
  const players = links.map((link) => {
    let ticks = 0;
    const sample = () => ({ ...NEUTRAL, aim: room.phase === 'playing' ? 1 + (Math.floor(ticks++ / every) % 600) : 0 });
    return Object.assign(connect(link), { sample });
  });
  for (const { member } of players) handleMessage(room, member, 'ready');
  const run = (time) => range(seconds(time)).forEach(tick);
  run(4);
  return { room, live: room.live, connect, players, run };
}

/** Whether any patch that a client is sent during `action` holds inputs. */
function patchesHoldInputs({ feed }, action) {
  const absorb = feed.absorb.bind(feed);
  let holds = false;
  feed.absorb = (info, state) => {
    holds ||= state.pace.steps > 0;
    absorb(info, state);
  };
  action();
  return holds;
}

it('leaves inputs out of patches while relays have told everyone', () => {
  const { connect, players, run } = playing('coop', [GOOD, GOOD]);
  expect(patchesHoldInputs(players[0], () => run(3))).toBe(false);
  connect(GOOD, { watch: true });
  expect(patchesHoldInputs(players[0], () => run(1))).toBe(true);
});

it('tells a player by patch which of their inputs came late', () => {
  const { players, run } = playing('coop', [GOOD, { ...GOOD, stall: 1000, stallEvery: 9000, stallFrom: 5000 }]);
  expect(patchesHoldInputs(players[1], () => run(3))).toBe(true);
});

it('relays to a rival which of their own changes came late, though they are not stalled', () => {
  const { live, players, run } = playing('versus', [GOOD, GOOD]);
  const { up, feed } = players[1];
  const [{ send }, own] = [up, []];
  up.send = (now, { batch: { clock: _clock, ...batch } }) => send(now + 170, { batch });
  feed.relay = ([, ...runs]) => own.push(...runs.flatMap(([player, , inputs]) => (player === 1 ? inputs : [])));
  run(1);
  expect([live.inputs.timeline.stalled, own.some((input) => input >= LATE)]).toEqual([[], true]);
});

it.each([1, 7, 25])('spares honest rivals at 150 ± 30 ms, who change their input every %i ticks', (every) => {
  const link = { lag: 150, jitter: 30 };
  const { live, run } = playing('versus', [link, link], every);
  run(30);
  const { log, inputs } = live;
  expect([log.ticks > seconds(33), log.hasLateInputs, inputs.timeline.corrections]).toEqual([true, false, 0]);
});

it.each([
  ['versus', true],
  ['coop', false],
])('in %s, holds it against a player who stays 0.2 s behind: %s', (mode, held) => {
  const { live, players, run } = playing(mode, [GOOD, GOOD]);
  const { up } = players[1];
  const { send } = up;
  up.send = (now, { batch: { clock: _clock, ...batch } }) => send(now + 200, { batch });
  run(3);
  const { log, inputs } = live;
  expect([log.hasLateInputs, !inputs.timeline.lanes[1].awaited]).toEqual([held, held]);
});

it.each(['coop', 'versus'])(
  'saves its steps up for the next patch in %s, and logs what it would have anyway',
  (mode) => {
    const [saving, prompt] = [true, false].map((maySave) => {
      const { live, run } = playing(mode, [GOOD, { ...GOOD, stall: 2000, stallEvery: 9000, stallFrom: 7000 }], 5);
      const advance = live.advance.bind(live);
      const steps = new Set();
      live.advance = (saveSteps) => {
        advance(maySave && saveSteps);
        steps.add(live.log.ticks);
      };
      run(2);
      const bursts = steps.size;
      run(6);
      live.settle();
      return { bursts, inputs: [0, 1].map((lane) => live.log.lane(lane)) };
    });
    expect(saving.bursts).toBeLessThan(prompt.bursts * 0.75);
    expect(saving.inputs).toEqual(prompt.inputs);
  },
);
