// Random parties, with crashes and a database that comes and goes. A failure names its seed, which replays it exactly.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Refusal } from '../../server/core/refusal.ts';
import { standingOf } from '../../server/party/party-info.ts';
import { openDatabase } from '../../server/store/database.ts';
import { writeJournal } from '../../server/store/journal.ts';
import { readResults } from '../../server/store/results.ts';
import { readReplayFile } from '../../server/store/scores.ts';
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
  const journalled = party.database.status !== 'away';
  party.wait(1);
  const [{ stage, heatsPlayed }, table] = [party.party, party.table];
  party.wait(1);
  const settled = party.party.stage === stage && party.party.heatsPlayed === heatsPlayed;
  party.crash();
  if (settled && journalled)
    assert.deepEqual([party.party.stage, party.table], [stage, table], 'a crash changed the standings');
}

/** What can be done about people and names, in any stage. */
function moderation(party, name, luck) {
  const member = party.member(name);
  const order = (type, payload) => () => party.member('Org')?.connected && party.say('Org', type, payload);
  const { list: bans } = party.party.attendance.people.bans;
  const newName = `${name}${between(luck, 1, 3)}`;
  return [
    order('remove', { sessionId: member.session }),
    ...range(2).map(() => order('readmit', { sessionId: bans.length > 0 ? pick(luck, bans).session : '' })),
    order('rename', { sessionId: member.session, name: newName }),
    order('configure', { bots: between(luck, 0, 2), madeUpNames: chance(luck, 30) }),
    () => party.say(name, 'name', newName),
    () => party.say(name, 'stand'),
    () => Object.assign(party.database, { status: pick(luck, ['up', 'up', 'away', 'silent']) }),
  ];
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
    ...[order('hold'), order('end')].map(rarely),
    order('configure', { bots: between(luck, 0, 2), locked: chance(luck, 20) }),
    () => party.say(name, 'sit'),
    ...range(party.party.stage === 'podium' ? 24 : 3).map(() => pick(luck, moderation(party, name, luck))),
    () => party.enterArena(name),
    order('configure', { teams: pick(luck, [0, 2, 3]) }),
    order('move', { guestId: between(luck, 1, 5), team: between(luck, 0, 2) }),
    () => party.say(name, 'team', between(luck, 0, 2)),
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
  const entered = [...party.standings.map(({ entrant }) => entrant), ...(party.inPlay?.ranking.keys() ?? [])];
  assert.ok(
    entered.every((guest) => guests.all.includes(guest) && !party.attendance.people.bans.has(guest.member?.key)),
    'someone who has gone is still ranked',
  );
  const teams = range(state.teams);
  assert.ok(
    guests.list.every(({ team }) => (state.teams ? teams.includes(team) : team === undefined)),
    'someone has no team',
  );
  assert.equal(state.stage, party.stage);
}

/** Each score in the results has a replay, and every time that it was written it led to that score. */
function checkScores({ told }, saved) {
  const heats = saved.flatMap(({ standings }) => standings.flatMap((row) => row.heats));
  for (const { replayId, score } of heats.filter((heat) => heat && heat.seat === undefined)) {
    const runs = told.finished.filter(({ id }) => id === replayId);
    assert.ok(runs.length > 0, 'a replay is lost');
    for (const { match, log } of runs) {
      assert.equal(new Playback(match.game, match.setup, log).finish().scores[0], score, 'a replay has another score');
    }
  }
  assert.deepEqual(told.failed, []);
  return heats.filter((heat) => heat?.score > 0).length;
}

/** The podium as the big screen and the phones have it, and who is kept out of it. */
function screensOf({ party, state }) {
  const removed = party.attendance.guests.former.filter((guest) => guest.removed);
  return {
    leaders: state.leaders.map(({ name, place, points }) => ({ name, place, points })),
    teams: state.teamRows.flatMap(({ place, points }, team) => (place > 0 ? { team, place, points } : [])),
    rows: party.standings.map(({ entrant: { member, name }, ...row }) => {
      const { place, points } = member && party.attendance.guests.of(member) ? standingOf(party, member) : row;
      return { name, place, points };
    }),
    removedRuns: removed.flatMap(({ results }) => results.filter((result) => result?.replayId)),
  };
}

async function checkAgreement(db, results, { leaders, rows, teams, removedRuns }) {
  const namesIn = async (id) => JSON.parse(await readReplayFile(db, id)).names;
  const saved = results.standings.map(({ name, place, points }) => ({ name, place, points }));
  assert.deepEqual(
    [saved, saved.slice(0, leaders.length), results.teams],
    [rows, leaders, teams.sort((a, b) => a.place - b.place)],
  );
  for (const { name, heats } of results.standings)
    for (const { replayId, seat = 0 } of heats.filter((heat) => heat?.replayId))
      assert.equal((await namesIn(replayId))[seat], name);
  for (const { replayId, seat = 0 } of removedRuns) assert.equal((await namesIn(replayId))[seat], 'Removed');
}

/** Returns how each podium looked when it was last up, by its results' id. */
function playRandomly(party, luck) {
  const podiums = new Map();
  function act(action) {
    attempt(action);
    checkInvariants(party);
    if (party.party.stage === 'podium') podiums.set(party.party.results.id, screensOf(party));
  }
  const { crash } = party;
  party.crash = () => {
    // What the journal was never told goes with the process.
    if (party.database.status === 'away') podiums.clear();
    crash();
  };
  for (let step = 0; step < STEPS; step++) act(() => randomAction(party, luck));
  // With anyone at all connected, and no organiser, the programme must run to its end.
  if (party.member('Org')?.connected) party.drop('Org');
  party.join('Z', { watch: true });
  for (let waits = 0; party.party.isRunning; waits++) {
    assert.ok(waits < 600, `it has stalled in ${party.party.stage}`);
    act(() => party.wait(1));
  }
  for (let step = 0; step < STEPS / 6; step++) act(() => randomAction(party, luck));
  act(() => party.party.isRunning && party.party.end());
  party.party.close();
  party.database.status = 'up';
  party.writeJournal();
  return podiums;
}

it(`holds its invariants, and saves what its screens showed, through ${RUNS} random parties`, async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'twoup-'));
  const db = await openDatabase({ DATA_DIR, LEASE_SECONDS: 8 });
  onTestFinished(() => db.destroy().then(() => rmSync(DATA_DIR, { recursive: true })));
  const seen = { scores: 0, podiums: 0, revisions: 0 };
  for (const seed of range(RUNS)) {
    const luck = seededRng(seed);
    const party = virtualParty({ games: ['puppet', 'puppet'], final: chance(luck, 50) }, [], { seed });
    try {
      const podiums = playRandomly(party, luck);
      const writes = party.database.writes.filter((each) => each.finished[0] ?? each.results[0] ?? each.amendments[0]);
      for (const entry of writes) await writeJournal(db, 'owner', [{ ...entry, isNew: true }]);
      const saved = [];
      for (const [id, screens] of podiums) {
        saved.push(await readResults(db, id));
        await checkAgreement(db, saved.at(-1), screens);
      }
      seen.scores += checkScores(party, saved);
      seen.podiums += podiums.size;
      seen.revisions += writes.flatMap(({ amendments }) => amendments.filter((each) => each.standings)).length;
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(RUNS);
});
