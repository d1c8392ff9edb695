import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { keyOf, ticksOn } from '../support/arcade.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';
import { startOnFixture } from './databases.ts';
import { RELEASES, readJson } from './fixtures.ts';
import { readResults, readRoom, readSavedSet, readTable, rejoinParty, replaysIn } from './stored-data.ts';

afterAll(cleanUp);

/** With nothing in play, a state shows the rules of the next match, which are the latest. */
const withNewerRules = (state) => ({ ...state, rules: expect.toSatisfy((rules) => rules >= state.rules) });

async function verifiedReplay(arcade, id) {
  const { text, json } = await arcade.http('GET', `/api/replays/${id}`);
  expect(verify(readReplay(Buffer.from(text), games)).problem).toBeUndefined();
  return json;
}

/** Waits for a party's or cup's results, and verifies their replays. */
async function verifiedResults(arcade, state) {
  const results = await arcade.get(`/api/results/${await until(() => state.resultsId, 'the results')}`);
  for (const id of replaysIn(results)) await verifiedReplay(arcade, id);
  return results;
}

/** Everyone with a seat in a stored room, joined by their key. */
async function rejoin(arcade, { code, state }) {
  const people = [];
  for (const { name } of state.seats.filter(({ bot, slot }) => !bot && !slot))
    people.push(await arcade.join(code, { key: keyOf(name) }));
  return people;
}

async function resumesMatch(arcade, room) {
  const { game, mode, seats, world, match, cup } = room.state;
  expect(await readRoom(arcade, room.code)).toMatchObject(room);
  await verifiedReplay(arcade, (await arcade.room(room.code)).replayId);
  const people = await rejoin(arcade, room);
  const [{ state, sessionId }] = people;
  expect([state.seats[0].sessionId, state.host]).toEqual([sessionId, sessionId]);
  // An unsteered snake soon ends its turn. Other matches would take minutes, and are given up.
  if (game !== 'snake' || mode !== 'turns') {
    await ticksOn(people[0]);
    for (const person of cup?.stage ? people.slice(1) : people) await person.request('stand');
  }
  await until(() => state.match.record === 'saved');
  const replay = await verifiedReplay(arcade, state.match.replayId);
  const names = seats.map(({ name }) => name);
  expect(replay).toMatchObject({ game, mode, rules: match.rules, seed: match.seed, names });
  expect(replay.ticks).toBeGreaterThan(world.tick + world.held);
  return people;
}

async function finishesCup(arcade, room) {
  const [host] = await resumesMatch(arcade, room);
  await until(() => host.state.cup.played === 2, 'the match to count');
  await host.request('endCup');
  const { kind, standings } = await verifiedResults(arcade, host.state.cup);
  const firstMatch = standings.map(({ name, heats }) => ({ name, points: heats[0].points }));
  expect([kind, standings[0].points]).toEqual(['cup', 200]);
  expect(room.state.cup.players).toMatchObject(firstMatch);
}

async function finishesParty(arcade, party) {
  // Its final is not played: points decide.
  const wasInFinal = party.state.stage === 'final';
  const decided = { ...party.state, stage: 'podium', resultsId: expect.any(String) };
  if (wasInFinal) await until(async () => (await arcade.get(`/api/parties/${party.code}`)).stage === 'podium');
  const { found, organiser, guests } = await rejoinParty(arcade, party.code);
  // A run may take the last few steps that its clock owes it before it is read.
  const scores = party.scores.map(({ name, score }) => ({ name, score: expect.toSatisfy((now) => now >= score) }));
  expect(found).toMatchObject({
    ...party,
    scores,
    state: party.state.stage === 'heat' ? party.state : withNewerRules(wasInFinal ? decided : party.state),
  });
  await expect(arcade.join(party.code, { key: keyOf('Eve') })).rejects.toMatchObject({ code: 403 });
  const { state } = organiser;
  if (state.stage === 'heat') await until(() => state.hold === '', 'the heat to go on');
  if (state.stage !== 'podium') await organiser.request('end');
  await guests[0].stage('podium');

  const { standings, finalReplayId } = await verifiedResults(arcade, state);
  if (wasInFinal) expect(finalReplayId).toBeNull();
  const rowOf = (name) => standings.find((row) => row.name === name);
  for (const { name, heats } of party.standings)
    for (const [index, { place: _place, ...heat }] of heats.entries()) expect(rowOf(name).heats[index]).toEqual(heat);
  for (const { name, score } of party.scores) expect(rowOf(name).heats.at(-1).score).toBeGreaterThanOrEqual(score);
}

describe.concurrent.each(RELEASES)('release %i', (release) => {
  for (const database of ['sqlite', 'postgres']) {
    const { tables, rooms, savedSets = [], results = [], cups = [], parties = [] } = readJson(release, database);

    describe.skipIf(database === 'postgres' && lacks('initdb'))(`its ${database} database`, () => {
      let [arcade, found] = [];
      beforeAll(async () => {
        arcade = await startOnFixture(release, database);
        // Read before any match is finished, which would add to them.
        found = await Promise.all(tables.map(({ query }) => readTable(arcade, query)));
      });

      it('has every score, with its replay', async () => {
        expect(found).toMatchObject(tables);
        for (const { replayId, scores } of tables.flatMap(({ rows }) => rows))
          expect(await verifiedReplay(arcade, replayId)).toMatchObject({ scores });
      });

      it('keeps out whoever was removed', async () => {
        await expect(arcade.join(rooms[0].code, { key: keyOf('Eve') })).rejects.toMatchObject({ code: 403 });
      });

      for (const saved of savedSets)
        it(`has the saved set that begins with ${saved.set.levels[0].name}`, async () => {
          expect(await readSavedSet(arcade, saved.id)).toMatchObject(saved);
        });

      for (const saved of results)
        it(`has a ${saved.results.kind ?? 'party'}'s results, with their replays`, async () => {
          expect(await readResults(arcade, saved.id)).toMatchObject(saved);
          for (const id of replaysIn(saved.results)) await verifiedReplay(arcade, id);
        });

      for (const room of rooms) {
        const { game, mode, match } = room.state;
        it(`resumes and saves a ${game} ${mode} match on rules ${match.rules}`, () => resumesMatch(arcade, room));
      }

      for (const room of cups)
        it(`goes on with a cup at the stage ${room.state.cup.stage}`, async () => {
          if (room.state.cup.stage === 'match') return finishesCup(arcade, room);
          const state = { ...room.state, match: withNewerRules(room.state.match) };
          expect(await readRoom(arcade, room.code)).toMatchObject({ ...room, state });
        });

      for (const party of parties)
        it(`takes a party from the stage ${party.state.stage} to its results`, () => finishesParty(arcade, party));
    });
  }
});
