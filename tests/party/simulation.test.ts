// Random parties, with crashes. A failure names its seed, which replays it exactly.

import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { Refusal } from '../../server/refusal.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, pick, seededRng } from '../../shared/core/random.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

const RUNS = 60;
const STEPS = 120;
const NAMES = [...'ABCDE'];

function attempt(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A batch that is early, late, repeated or on time. */
function sendBatch(party, name, luck) {
  const { steps } = party.say(name, 'play');
  const inputs = range(BATCH_TICKS * between(luck, 1, 10)).map(() => (chance(luck, 60) ? FIRE : 0));
  party.send(name, Math.max(0, steps + pick(luck, [0, 0, 0, -20, 20])), inputs);
}

function playAWhile(party, luck) {
  const playing = NAMES.filter((name) => party.member(name)?.connected && party.member(name).paced);
  for (const name of playing) if (party.party.inPlay) attempt(() => sendBatch(party, name, luck));
  party.wait(between(luck, 1, 30) / 10);
}

/** The journal is up to a second old, so a crash is only checked to lose nothing that is older. */
function crash(party) {
  party.wait(1);
  const [{ stage, heatsPlayed }, table] = [party.party, party.table];
  party.wait(1);
  const settled = party.party.stage === stage && party.party.heatsPlayed === heatsPlayed;
  party.crash();
  if (settled) assert.deepEqual([party.party.stage, party.table], [stage, table], 'a crash changed the standings');
}

function randomAction(party, luck) {
  const name = pick(luck, NAMES);
  if (!party.member('Org')?.connected && chance(luck, 50)) return party.join('Org', { watch: true });
  const member = party.member(name);
  if (!member?.connected) return party.join(name, { watch: chance(luck, 10), paced: chance(luck, 80) });
  const order = (type, payload?) => () => party.member('Org')?.connected && party.say('Org', type, payload);
  const rarely = (action) => () => chance(luck, 25) && action();
  return pick(luck, [
    ...range(8).map(() => () => playAWhile(party, luck)),
    ...['start', 'next', 'resume'].map((type) => order(type)),
    ...[order('hold'), order('end'), order('remove', { sessionId: member.session })].map(rarely),
    order('configure', { bots: between(luck, 0, 2), locked: chance(luck, 20) }),
    () => party.say(name, 'sit'),
    rarely(() => party.say(name, 'stand')),
    () => party.drop(name),
    () => party.join(name),
    rarely(() => party.member('Org')?.connected && party.drop('Org')),
    rarely(() => crash(party)),
  ])();
}

function checkInvariants({ party, state }) {
  const { guests, members } = party.attendance;
  const people = guests.list.flatMap(({ member }) => member ?? []);
  assert.equal(new Set(people).size, people.length, 'someone is two guests');
  assert.ok(
    people.every((each) => members.withKey(each.key) === each),
    'a ghost',
  );
  const entered = [...party.standings.map(({ guest }) => guest), ...(party.inPlay?.runs.keys() ?? [])];
  assert.ok(
    entered.every((guest) => guests.list.includes(guest)),
    'someone who has gone is still ranked',
  );
  assert.equal(state.stage, party.stage);
}

/** Each score in the results has a replay, and every time that it was written it led to that score. */
function checkResults({ party, told }) {
  const ids = party.unsaved.map(({ id }) => id);
  assert.equal(new Set(ids).size, ids.length, 'results are saved twice');
  const heats = party.unsaved.flatMap(({ results }) => results.standings.flatMap((row) => row.heats));
  for (const { replayId, score } of heats.filter(Boolean)) {
    const runs = told.finished.filter(({ id }) => id === replayId);
    assert.ok(runs.length > 0, 'a replay is lost');
    for (const { match, log } of runs) {
      assert.equal(new Playback(match.game, match.setup, log).finish().scores[0], score, 'a replay has another score');
    }
  }
  assert.deepEqual(told.failed, []);
  return heats.filter((heat) => heat?.score > 0).length;
}

it(`holds its invariants through ${RUNS} random parties`, () => {
  let scores = 0;
  for (const seed of range(RUNS)) {
    const luck = seededRng(seed);
    const party = virtualParty({ games: ['puppet', 'puppet'], final: chance(luck, 50) }, [], { seed });
    try {
      for (let step = 0; step < STEPS; step++) {
        attempt(() => randomAction(party, luck));
        checkInvariants(party);
      }
      // With anyone at all connected, and no organiser, the programme must run to its end.
      if (party.member('Org')?.connected) party.drop('Org');
      party.join('Z', { watch: true });
      for (let waits = 0; party.party.isRunning; waits++) {
        assert.ok(waits < 600, `it has stalled in ${party.party.stage}`);
        party.wait(1);
      }
      party.wait(5);
      scores += checkResults(party);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  expect(scores).toBeGreaterThan(RUNS);
});
