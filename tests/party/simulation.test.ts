// Random parties, with crashes and a database that comes and goes. A failure names its seed, which replays it exactly.

import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { isGuest } from '../../client/model/party/party.ts';
import { leadersOf, progressOfGuest } from '../../client/model/party/standing.ts';
import { teamRaceOf } from '../../client/model/party/teams.ts';
import { Refusal } from '../../server/core/refusal.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, pick, seededRng } from '../../shared/core/random.ts';
import { TICK_RATE } from '../../shared/core/units.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { FINALES } from '../../shared/protocol/party.ts';
import { courier } from '../support/courier.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { savedData } from '../support/saved.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

const RUNS = 40;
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

/** The podium as the big screen and the phones model it from what they were sent, and who is kept out of it. */
function screensOf({ party, state: info, told }) {
  const { guests, members } = party.attendance;
  const standingSent = ({ session }) =>
    told.sent.findLast((sent) => sent.session === session && sent.type === 'standing').payload;
  const connected = members.all().filter((member) => member.connected);
  const removed = guests.former.filter((guest) => guest.removed);
  return {
    leaders: leadersOf({ info }).map(({ name, place, value }) => ({ name, place, points: value })),
    teams: teamRaceOf({ info }).map(({ team, place, value }) => ({ team, place, points: value })),
    phones: connected.map((member) => ({ info, me: standingSent(member) })).filter(isGuest),
    rows: party.standings.map(({ entrant: { name }, place, points }) => ({ name, place, points })),
    removedRuns: removed.flatMap(({ results }) => results.filter((result) => result?.replayId)),
  };
}

function checkPhone(phone, { standings }) {
  const row = standings.find(({ id }) => id === phone.me.guestId);
  const { place, points, of } = progressOfGuest(phone);
  assert.deepEqual([place, points, of], [row?.place ?? 0, row?.points ?? 0, standings.length]);
  if (!row) return;
  const figures = (heats) => heats.map((heat) => heat && [heat.score, heat.points, heat.replayId]);
  assert.deepEqual([figures(phone.me.heats), phone.me.team], [figures(row.heats), row.team]);
}

async function checkAgreement(saved, results, { leaders, rows, teams, phones, removedRuns }) {
  const lines = results.standings.map(({ name, place, points }) => ({ name, place, points }));
  assert.deepEqual([lines, lines.slice(0, leaders.length), results.teams], [rows, leaders, teams]);
  for (const phone of phones) checkPhone(phone, results);
  for (const { replayId, seat = 0 } of removedRuns) assert.equal((await saved.match(replayId)).names[seat], 'Removed');
}

/** Returns how each podium looked when it was last up, by its results' id. */
function playRandomly(party, luck) {
  const podiums = new Map();
  function act(action) {
    attempt(action);
    checkInvariants(party);
    // Phones are sent a change over the next few ticks.
    if (party.party.stage === 'podium') party.wait(BATCH_TICKS / TICK_RATE);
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
  const saved = await savedData([...fixtureGames, courier]);
  const seen = { scores: 0, podiums: 0, revisions: 0, arenas: 0 };
  for (const seed of range(RUNS)) {
    const luck = seededRng(seed);
    const programme = { games: ['puppet', 'courier'], final: chance(luck, 50), finale: pick(luck, FINALES) };
    const party = virtualParty(programme, [], { seed });
    try {
      const podiums = playRandomly(party, luck);
      const writes = party.database.writes.filter((each) => each.finished[0] ?? each.results[0] ?? each.amendments[0]);
      await saved.write(writes);
      assert.deepEqual(party.told.failed, []);
      for (const [id, screens] of podiums) {
        const results = await saved.results(id);
        await checkAgreement(saved, results, screens);
        seen.scores += results.standings.flatMap(({ heats }) => heats.filter((heat) => heat?.score > 0)).length;
        if (results.finalReplayId) seen.arenas++;
      }
      seen.podiums += podiums.size;
      seen.revisions += writes.flatMap(({ amendments }) => amendments.filter((each) => each.standings)).length;
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  expect(Math.min(seen.scores, seen.podiums, seen.revisions)).toBeGreaterThan(RUNS / 2);
  expect(seen.arenas).toBeGreaterThan(0);
});
