// In rooms, cups and arenas, people do random things, and what is saved must be what their screens last showed.
// tests/party/simulation.test.ts does the same for parties. A failure names its seed, which replays it exactly.

import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { crowdStandings } from '../../client/model/crowd.ts';
import { cupBoard } from '../../client/model/room/cup.ts';
import { scorersOf } from '../../client/model/room/match.ts';
import { entrantsAt, roomOf } from '../../client/model/room/room.ts';
import { verdictOf } from '../../client/model/room/verdict.ts';
import { cupOf } from '../../server/contests/cup/cup.ts';
import { Refusal } from '../../server/core/refusal.ts';
import { recordOf } from '../../server/persistence/match-record.ts';
import { Publisher } from '../../server/rooms/publisher.ts';
import { range } from '../../shared/core/maths.ts';
import { pick, seededRng } from '../../shared/core/random.ts';
import { seconds } from '../../shared/core/units.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { RoomInfoState } from '../../shared/protocol/state.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import {
  randomAction,
  randomArenaAction,
  randomCupAction,
  randomModeration,
  randomPlay,
} from '../rooms/random-actions.ts';
import { evening } from '../support/evening.ts';
import { puppet, withModes } from '../support/fixture-games.ts';
import { savedData } from '../support/saved.ts';

const STEPS = 120;

const endSoon = (world) => Object.assign(world, { deadline: seconds(10) });
const games = [puppet, withModes(snake, ({ start }) => ({ start: [...start, endSoon] }))];

/** `meets` is what its runs must come across, for the test to mean anything. */
const KINDS = [
  {
    kind: 'rooms',
    runs: 20,
    actions: [randomAction, randomAction, randomAction, randomPlay, randomPlay, randomModeration],
    meets: ['points', 'a renamed replay', 'results after a restart'],
  },
  {
    kind: 'cups',
    runs: 20,
    actions: [randomAction, randomAction, randomCupAction, randomPlay, randomPlay, randomModeration],
    meets: ['points', 'a renamed replay', 'results after a restart', 'a podium', 'a revised podium'],
  },
  {
    kind: 'arenas',
    runs: 8,
    request: (luck) => ({ game: 'snake', mode: 'arena', seats: 6, teams: pick(luck, [0, 2]) }),
    actions: [randomArenaAction, randomArenaAction, randomArenaAction, randomModeration],
    meets: ['points', 'a renamed replay', 'results after a restart', 'teams'],
  },
];

/** Returns the journal's entries, to which all that the room saves from now on is added. */
function journalOf(night) {
  const entries = [];
  const add = (part) => entries.push({ code: 'BCDFGH', epoch: 0, finished: [], ...structuredClone(part) });
  Object.assign(night.room.deps, {
    finished(live) {
      add({ finished: [recordOf(live, 0, true)] });
      Object.assign(night.room.saveStatus, { record: 'saved', replayId: live.id });
    },
    saveResults(results) {
      add({ results: [results] });
      cupOf(night.room).resultsSaved(results.id);
    },
    amend: (change) => add({ amendments: [change] }),
  });
  return entries;
}

/** The room on a big screen, and on each member's own. One publisher lasts, so that a change that it misses shows. */
function screensOf(room, publisher) {
  publisher.write();
  const source = { info: adopt(RoomInfoState, publisher.state), game: room.game };
  const members = room.members.all().filter(({ connected }) => connected);
  return [
    roomOf({ ...source, sessionId: 'television', device: 'screen' }),
    ...members.map(({ session }) => roomOf({ ...source, sessionId: session, device: 'page' })),
  ];
}

/** Returns the screens as they were when each match's results, and each podium, were last up. */
function playRandomly(night, { actions }, luck, met) {
  const [matches, podiums] = [new Map(), new Map()];
  let [{ room }, publisher] = [night, new Publisher(night.room)];
  for (let step = 0; step < STEPS; step++) {
    try {
      pick(luck, actions)(night, luck);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    if (room !== night.room) {
      [room, publisher] = [night.room, new Publisher(night.room)];
      if (room.phase === 'results') met.add('results after a restart');
    }
    if (room.phase !== 'results' && cupOf(room)?.stage !== 'podium') continue;
    const screens = screensOf(room, publisher);
    const { match, cup } = screens[0].info;
    if (match.replayId) matches.set(match.replayId, screens);
    if (cup.stage === 'podium') podiums.set(cup.resultsId, screens);
  }
  return { matches, podiums };
}

function checkVerdict(screen, { names, winners }) {
  const { outcome, ranking } = verdictOf(screen);
  const { entrants } = screen.info.match;
  assert.deepEqual(ranking.slice(0, winners.length).sort(), winners.toSorted());
  if (outcome.kind === 'wins') assert.deepEqual([[outcome.seat], outcome.name], [winners, names[winners[0]]]);
  if (outcome.kind === 'teamWins') assert.ok(winners.every((seat) => entrants[seat].team === outcome.team));
  if (outcome.kind === 'youWon')
    assert.ok(entrantsAt(screen.info, screen.sessionId).some((seat) => winners.includes(seat)));
}

function checkCrowd({ info }, { scores, winners }, met) {
  const { teams, leaders } = crowdStandings(info.match.entrants, [], Infinity);
  for (const { seat, score } of leaders) assert.equal(score, scores[seat]);
  if (teams.length > 0) met.add('teams');
  if (info.match.outcome !== 'decided') return;
  const firsts = (rows) => rows.filter(({ place }) => place === 1);
  const best = firsts(teams).map(({ team }) => team);
  if (teams.length > 0) assert.deepEqual(new Set(winners.map((seat) => info.match.entrants[seat].team)), new Set(best));
  else for (const { seat } of firsts(leaders)) assert.ok(winners.includes(seat), 'the first place did not win');
}

function checkMatch(screens, match, met) {
  const [television] = screens;
  const scorers = scorersOf(television);
  const { cup } = television.info;
  assert.deepEqual(
    scorers.map(({ score }) => score),
    match.scores,
  );
  if (match.scores.some(Boolean)) met.add('points');
  if (television.format.crowd) checkCrowd(television, match, met);
  // A cup goes on renaming its replays after their results have gone, so its names are checked by its podium.
  if (cup.stage) {
    for (const { seat, score } of cupBoard(television).rows) assert.equal(score, match.scores[seat]);
    return;
  }
  assert.deepEqual(
    scorers.map(({ name }) => name),
    match.names,
  );
  for (const screen of screens) checkVerdict(screen, match);
}

it.each(KINDS)('saves what screens showed, through $runs random $kind', async (kind) => {
  const saved = await savedData(games);
  const met = new Set();
  for (const seed of range(kind.runs)) {
    const luck = seededRng(seed);
    const night = evening(kind.request?.(luck), [...'ABC'], { games, seed });
    const entries = journalOf(night);
    try {
      const { matches, podiums } = playRandomly(night, kind, luck, met);
      await saved.write(entries);
      for (const [id, screens] of matches) checkMatch(screens, await saved.match(id), met);
      for (const [id, [television]] of podiums) {
        const lines = (rows) => rows.map(({ place, name, points, bot }) => ({ place, name, points, bot }));
        assert.deepEqual(lines((await saved.results(id)).standings), lines(cupBoard(television).rows));
        met.add('a podium');
      }
      for (const change of entries.flatMap(({ amendments = [] }) => amendments))
        met.add(change.standings ? 'a revised podium' : 'a renamed replay');
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  expect(met).toEqual(new Set(kind.meets));
});
