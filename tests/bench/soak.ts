// Rooms and parties whose members come, go and misbehave, on one server and then on a cluster, with kills throughout.
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../server/store/database.ts';
import { range } from '../../shared/core/maths.ts';
import { pick, seededRng } from '../../shared/core/random.ts';
import { takesLevels } from '../../shared/match/modes.ts';
import { keyOf, verifies } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp } from '../support/processes.ts';
import { atLeast, atMost, row } from './report.ts';
import { clusterSettings, startRig } from './rig.ts';
import { GUEST_NAME, soakMembers } from './soak-members.ts';
import { joinWire } from './wire.ts';

const [ROOMS, CUP_ROOMS] = [40, 8];
const [PARTIES, GUESTS] = [3, 15];
const KILLS = ['SIGKILL', 'SIGTERM', 'SIGKILL', 'SIGKILL'];
const LIFE_MS = 20_000;
/** The last life is longer, to show whether memory grows. In each part of it, rooms are also opened and closed. */
const [LAST_PARTS, PASSING_ROOMS] = [4, 200];
/** Time for the last matches and parties to end, and be written. */
const WIND_DOWN_MS = 8000;
const STRETCHES_PER_MATCH = 2 ** 14;

/** What the big screens saw. */
function witness() {
  const seen = {
    /** For each match that ended, the replays that it was said to be saved as. */
    ended: new Map<string, Set<string>>(),
    /** Those that ended in their first countdown, and so are not saved. */
    givenUp: new Set<string>(),
    results: new Set<string>(),
    /** The matches that a second player on one connection took part in. */
    shared: new Set<string>(),
    room(code, { phase, match, world, cup }) {
      if (cup.resultsId) seen.results.add(cup.resultsId);
      if (phase !== 'results') return;
      const name = `${code} ${Math.floor(match.stretch / STRETCHES_PER_MATCH)}`;
      if (match.record === '' && world.tick === 0) return void seen.givenUp.add(name);
      seen.ended.set(name, seen.ended.get(name) ?? new Set());
      if (match.entrants.some(({ slot }) => slot > 0)) seen.shared.add(name);
      if (match.record === 'saved') seen.ended.get(name).add(match.replayId);
    },
    party({ resultsId }) {
      if (resultsId) seen.results.add(resultsId);
    },
  };
  return seen;
}

async function open(server, games, crowd, seen) {
  const luck = seededRng(2);
  const walls = (await server.http('POST', '/api/levels', levelSet())).json.id;
  for (const index of range(ROOMS)) {
    const [game, mode] = [games[index % games.length], pick(luck, ['solo', 'coop', 'versus', 'turns'])];
    const levels = takesLevels(game, mode) ? walls : undefined;
    const code = await server.create({
      game: game.id,
      mode,
      levels,
      settings: { length: 'quick', difficulty: 'hard' },
    });
    crowd.fillRoom(code, (state) => seen.room(code, state), index < CUP_ROOMS ? [game.id] : undefined);
  }
  for (const index of range(PARTIES)) {
    const key = keyOf('organiser');
    const programme = { key, games: [games[index % games.length].id], heatSeconds: 10, final: index === 0 };
    crowd.fillParty((await server.http('POST', '/api/parties', programme)).json.code, key, GUESTS, seen.party);
  }
}

/** The heap of all servers, in MB, after each part of their last life. */
async function heapsWhileRoomsPass(servers, games) {
  const [server] = servers;
  const heaps = [];
  for (const _ of range(LAST_PARTS)) {
    const part = sleep(LIFE_MS);
    for (const index of range(PASSING_ROOMS)) {
      const code = await server.create({ game: games[index % games.length].id, mode: 'solo' });
      const { socket } = await joinWire(server, code);
      await server.close(code);
      socket.destroy();
    }
    await part;
    const readings = await Promise.all(servers.map((each) => each.heap()));
    heaps.push(readings.reduce((total, heap) => total + heap / 2 ** 20, 0));
  }
  return heaps;
}

async function storedRows(server, seen) {
  const db = await openDatabase({ LEASE_SECONDS: 8, ...server.env });
  const matches = await db.selectFrom('matches').select(['id', 'summary', 'score']).execute();
  const results = await db.selectFrom('results').select(['id', 'results']).execute();
  await db.destroy();
  const scores = new Map(matches.map(({ id, score }) => [id, score]));
  const inRooms = matches.filter(({ summary }) => !summary.includes(`"${GUEST_NAME} `));
  const named = [...seen.ended.values()];
  const tables = results.map((each) => JSON.parse(each.results));
  const [cups, parties] = [tables.filter(({ kind }) => kind === 'cup'), tables.filter(({ kind }) => kind !== 'cup')];
  const runsIn = (some) => some.flatMap(({ standings }) => standings.flatMap(({ heats }) => heats)).filter(Boolean);
  const count = (list, test) => [...list].filter(test).length;
  const verdicts = [];
  for (const { id } of matches) verdicts.push(await verifies(server, id));
  return [
    ['Matches given up before they began', seen.givenUp.size],
    ['Matches seen to end', seen.ended.size, atLeast(1)],
    ['Those with two players on one connection', seen.shared.size, atLeast(1)],
    ['Matches stored', inRooms.length],
    ['Seen to end less stored', seen.ended.size - inRooms.length, atMost(0)],
    ['Called saved, but not stored', count(named, (ids) => [...ids].some((id) => !scores.has(id))), atMost(0)],
    ['Stored more than once', count(named, (ids) => ids.size > 1), atMost(0)],
    ['Results of parties', parties.length, atLeast(1)],
    ['Results of cups', cups.length, atLeast(1)],
    ['Results seen, but not stored', count(seen.results, (id) => !results.some((each) => each.id === id)), atMost(0)],
    ['Results stored less seen', results.length - seen.results.size, atMost(0)],
    ['Scores in results', runsIn(tables).length],
    ['Those with no replay', count(runsIn(tables), ({ replayId }) => !scores.has(replayId)), atMost(0)],
    [
      "A guest's that differ from their replay's",
      count(runsIn(parties), ({ replayId, score }) => scores.get(replayId) !== score),
      atMost(0),
    ],
    ['Replays that fail to verify', count(verdicts, (good) => !good), atMost(0)],
  ];
}

async function soak(name, servers, games) {
  const [crowd, seen] = [soakMembers(servers), witness()];
  await open(servers[0], games, crowd, seen);
  const errorsOf = (server) => server.process.output.match(/"level":[56]0.*/g) ?? [];
  const errors = [];
  for (const [index, signal] of KILLS.entries()) {
    const server = servers[index % servers.length];
    await sleep(LIFE_MS);
    await server.process.stop(signal);
    errors.push(...errorsOf(server));
    await server.start();
  }
  const heaps = await heapsWhileRoomsPass(servers, games);
  crowd.playing = false;
  await sleep(WIND_DOWN_MS);
  await crowd.stop();
  errors.push(...servers.flatMap(errorsOf));
  for (const line of errors.slice(0, 5)) console.error(line.slice(0, 500));
  return [
    ['Restarts', KILLS.length],
    ['Joins', crowd.joins],
    ['Drops, departures and misdeeds', crowd.misdeeds],
    ...(await storedRows(servers[0], seen)),
    ['Errors logged', errors.length, atMost(0)],
    ...heaps.map((heap, part) => [`Heap after ${(part + 1) * PASSING_ROOMS} more rooms opened and closed, MB`, heap]),
    ['Heap at the end against the second reading', heaps.at(-1) / heaps[1], atMost(1.1)],
  ].map(([label, ...figures]) => row(`${name}: ${label}`, ...figures));
}

async function twoServers() {
  const settings = await clusterSettings();
  return [await startRig('twoup', settings), await startRig('twoup', settings)];
}

export async function run({ games, only = '' }) {
  const parts = { single: async () => [await startRig()], cluster: twoServers };
  const rows = [];
  for (const [name, start] of Object.entries(parts))
    if (name.includes(only)) rows.push(...(await soak(name, await start(), games).finally(cleanUp)));
  return rows;
}
