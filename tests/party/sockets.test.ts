// Parties on a real server, with the stock SDK.
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { keyOf, startArcade, ticksOn, verifies } from '../support/arcade.ts';
import { startCluster } from '../support/cluster.ts';
import { COST, courier, GIFT_POINTS } from '../support/courier.ts';
import { joinParty, openParty, QUICK_PARTY } from '../support/parties.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';

let arcade: Awaited<ReturnType<typeof startArcade>>;
beforeAll(async () => {
  arcade = await startArcade({ ADMIN_TOKEN: 'secret', MAX_GUESTS: 3 }, { timeouts: QUICK_PARTY });
});
afterAll(cleanUp);

/** Each tries again alone: a join left over from a shared attempt could land late, and take the place of a newer one. */
const enterAll = (server, code) =>
  Promise.all(
    ['Ann', 'Bo'].map((name) => until(() => joinParty(server, code, { name, key: keyOf(name) }), `${name} to join`)),
  );

const resultsOf = async (server, code) =>
  server.get(`/api/results/${await until(async () => (await server.get(`/api/parties/${code}`)).resultsId)}`);

it.concurrent('runs a party for stock clients, and keeps its results after it has closed', async () => {
  const { code, organiser } = await openParty(arcade, { games: ['puppet'], heatSeconds: 10, final: false });
  const names = ['=1+1', '007', 'Zoë, "Z"'];
  const guests = await Promise.all(names.map((name) => joinParty(arcade, code, { name })));
  const late = await joinParty(arcade, code, { name: 'Late' });
  expect(await until(() => late.heard.find(({ type }) => type === 'standing'))).toMatchObject({ turnedAway: 'full' });
  await expect(guests[0].request('start')).rejects.toMatchObject({ reason: { code: 'not_allowed' } });
  guests[1].hold({ fire: true });
  organiser.send('start');
  await organiser.stage('heat');
  expect(await arcade.get(`/api/parties/${code}`)).toMatchObject({
    stage: 'heat',
    heat: 1,
    heats: 1,
    game: 'puppet',
    guests: 3,
    resultsId: null,
  });
  await organiser.stage('podium');
  const { standings } = await resultsOf(arcade, code);
  expect(standings.map(({ place, points }) => [place, points])).toEqual([
    [1, 100],
    [2, 10],
    [2, 10],
  ]);
  expect(standings[0].name).toBe('007');
  expect(await verifies(arcade, standings[0].heats[0].replayId)).toBe(true);
  expect(await arcade.get('/api/scores?game=puppet&length=endless')).toEqual([]);

  const { resultsId } = await arcade.get(`/api/parties/${code}`);
  const admin = { authorization: 'Bearer secret' };
  expect((await arcade.http('DELETE', `/api/rooms/${code}`, undefined, admin)).status).toBe(204);
  const csv = Buffer.from(await (await fetch(`${arcade.url}/api/results/${resultsId}.csv`)).arrayBuffer()).toString();
  expect(csv.split('\r\n').sort()).toEqual([
    '',
    `1,'007,100,${standings[0].heats[0].score},100`,
    '2,"Zoë, ""Z""",10,0,10',
    "2,'=1+1,10,0,10",
    '\ufeffPlace,Name,Points,Heat 1 (puppet) score,Heat 1 (puppet) points',
  ]);
  expect((await arcade.http('DELETE', `/api/results/${resultsId}`, undefined, admin)).status).toBe(204);
  expect((await arcade.http('GET', `/api/results/${resultsId}`)).status).toBe(404);
});

it.concurrent('ends with an arena in a room of its own, in teams, which nobody can take over, and closes it', async () => {
  const { code, organiser } = await openParty(arcade, { games: ['puppet'], heatSeconds: 10, teams: 2 });
  const ann = await joinParty(arcade, code, { name: 'Ann', key: keyOf('Ann') });
  await joinParty(arcade, code, { name: 'Bo', key: keyOf('Bo') });
  ann.hold({ fire: true });
  organiser.send('start');
  await until(() => organiser.state.leaders[0]?.score > 0);
  organiser.send('next');
  const finalCode = await until(() => ann.heard.findLast(({ type }) => type === 'standing').finalCode);
  const [annFinal, boFinal] = await Promise.all(
    ['Ann', 'Bo', 'Eve'].map((name) => arcade.join(finalCode, { key: keyOf(name) })),
  );
  await expect(annFinal.request('configure', { seats: 2 })).rejects.toMatchObject({ reason: { code: 'not_allowed' } });
  await annFinal.phase('playing');
  await ticksOn(annFinal, 4);
  expect(annFinal.state.seats.map(({ name, team }) => name + team)).toEqual(['Ann0', 'Bo1']);
  expect(organiser.state.finalCode).toBe(finalCode);
  organiser.send('end');
  const { standings, teams, finalReplayId } = await resultsOf(arcade, code);
  expect(teams).toEqual(standings.map(({ team, place, points }) => ({ team, place, points })));
  expect(await until(() => verifies(arcade, finalReplayId))).toBe(true);
  const { scores } = await arcade.get(`/api/replays/${finalReplayId}`);
  for (const { heats } of standings) expect(heats[1].score).toBe(scores[heats[1].seat]);
  const csv = (await arcade.http('GET', `/api/results/${await until(() => organiser.state.resultsId)}.csv`)).text;
  expect(csv).toContain(',Arena (snake) score,Arena (snake) points,Team,Team’s place,Team’s points\r\n');
  expect(csv).toMatch(/\n(\d),Ann,(\d+),[\d,]+,Moons,\1,\2\r/);
  expect(await until(() => boFinal.closedWith)).toBe(4103);
});

it.concurrent.each([
  [{}, 'key: '],
  [{ key: keyOf('Org'), games: ['chess'] }, 'games: each must be one of invaders, breakout'],
  [{ key: keyOf('Org'), games: [] }, 'games: '],
  [{ key: keyOf('Org'), heatSeconds: 9 }, 'heatSeconds: '],
  [{ key: keyOf('Org'), attacks: 1 }, 'attacks: '],
  [{ key: keyOf('Org'), twists: 'no' }, 'twists: '],
  ...[1, 9, -2, 2.5, '2', null].map((teams) => [{ key: keyOf('Org'), teams }, 'teams: must be one of 0, 2, 3']),
  [{ key: keyOf('Org'), finale: 'duel' }, 'finale: must be one of arena and raid'],
  [{ key: keyOf('Org'), bots: 4 }, 'bots: there is room for 3'],
])('refuses the party %j', async (body, message) => {
  const { status, json } = await arcade.http('POST', '/api/parties', body);
  expect([status, json.error.message]).toEqual([400, expect.stringContaining(message)]);
});

it.concurrent('tells a party from a room by its code, and lists neither as the other', async () => {
  const [{ code }, room] = [await openParty(arcade), await arcade.create({ game: 'snake', mode: 'solo' })];
  expect([await arcade.get(`/api/codes/${code.toLowerCase()}`), (await arcade.get(`/api/codes/${room}`)).kind]).toEqual(
    [{ code, kind: 'party' }, 'room'],
  );
  for (const path of [`/api/rooms/${code}`, `/api/rooms/${code}/levels`, `/api/parties/${room}`]) {
    expect((await arcade.http('GET', path)).status).toBe(404);
  }
  expect((await arcade.http('GET', `/r/${code}`)).text).toContain('Join the party');
});

it.concurrent('admits parties that open together only while it could run all their heats', async () => {
  const server = await startArcade({ MAX_LOAD_PERCENT: 85 });
  const open = () => server.http('POST', '/api/parties', { key: keyOf('Org'), bots: 500 });
  const answers = await Promise.all(range(12).map(open));
  const refused = answers.filter(({ status }) => status !== 201).map(({ status, json }) => [status, json.error.code]);
  // Other tests may leave it too busy even for one.
  expect(refused.slice(0, 11)).toEqual(Array(11).fill([503, 'full']));
});

it.concurrent('saves a rename before Again, and a party that is closed, once the database is back', async () => {
  const server = await startArcade({ ADMIN_TOKEN: 'secret' }, { timeouts: QUICK_PARTY });
  const { code, organiser } = await openParty(server, { games: ['puppet'], final: false });
  const ann = await joinParty(server, code, { name: 'Ann' });
  async function score() {
    await organiser.request('start');
    await until(() => organiser.state.stage === 'heat' && organiser.state.leaders[0]?.score > 0);
  }
  ann.hold({ fire: true });
  await score();
  await organiser.request('end');
  await resultsOf(server, code);

  const db = new Sqlite(join(server.env.DATA_DIR, 'twoup.db'));
  await until(() => db.exec('begin immediate') ?? true);
  await organiser.request('rename', { sessionId: ann.sessionId, name: 'Anna' });
  await score();
  const admin = { authorization: 'Bearer secret' };
  expect((await server.http('DELETE', `/api/rooms/${code}`, undefined, admin)).status).toBe(204);
  await until(() => ann.closedWith);
  db.exec('rollback');
  db.close();

  const list = async () => (await server.http('GET', '/api/admin/results', undefined, admin)).json;
  await until(async () => (await list()).length === 2);
  for (const { id } of await list()) {
    const [{ name, heats }] = (await server.get(`/api/results/${id}`)).standings;
    const { names } = JSON.parse((await server.http('GET', `/api/replays/${heats[0].replayId}`)).text);
    expect([name, names]).toEqual(['Anna', ['Anna']]);
  }
});

/** Plays the second heat until `fail` has ended the party's process, and then the party to its end. */
async function survives(server, fail) {
  const { code, organiser } = await openParty(server, {
    games: ['puppet', 'puppet'],
    heatSeconds: 60,
    final: false,
    bots: 1,
  });
  const ann = await joinParty(server, code, { name: 'Ann', key: keyOf('Ann') });
  const scoreIn = (guest) =>
    guest.heard.findLast(({ type, stretch }) => type === 'run' && stretch === guest.state.stretch)?.score;
  ann.hold({ fire: true });
  organiser.send('start');
  await until(() => scoreIn(ann) > 0);
  organiser.send('next');
  const before = await until(() => ann.state.heat === 2 && scoreIn(ann) > seconds(3) && scoreIn(ann));
  await fail(code);

  const back = await until(() => joinParty(server, code, { key: keyOf('Ann') }), 'Ann to rejoin');
  expect(back.state).toMatchObject({ stage: 'heat', heat: 2, hold: 'restart' });
  expect(await until(() => scoreIn(back))).toBeGreaterThanOrEqual(before - seconds(3));
  await until(() => back.state.hold === '');
  (await joinParty(server, code, { key: keyOf('Org'), watch: true })).send('end');
  const [{ name, points, heats }] = (await resultsOf(server, code)).standings;
  expect([name, points]).toEqual(['Ann', 200]);
  for (const { replayId } of heats) expect(await verifies(server, replayId)).toBe(true);
}

it.concurrent('goes on with a heat after kill -9', async () => {
  const server = await startArcade({}, { timeouts: QUICK_PARTY });
  await survives(server, () => server.process.stop('SIGKILL').then(() => server.start()));
});

/** Plays the arena until `fail` has ended its process, and then the party to its end. */
async function arenaSurvives(server, fail) {
  const { code, organiser } = await openParty(server, { games: ['puppet'], bots: 1 });
  (await enterAll(server, code))[0].hold({ fire: true });
  organiser.send('start');
  await until(() => organiser.state.leaders[0]?.score > 0);
  organiser.send('next');
  const finalCode = await until(() => organiser.state.finalCode);
  const [{ state }] = await enterAll(server, finalCode);
  await until(() => state.seats.length === 3 && state.world?.tick > seconds(4));
  const { tick } = state.world;
  await fail(finalCode);

  const [back] = await enterAll(server, code);
  expect(back.state).toMatchObject({ stage: 'final', finalCode });
  const [ann] = await enterAll(server, finalCode);
  expect(await until(() => ann.state.world?.tick)).toBeGreaterThanOrEqual(tick - seconds(3));
  await ann.phase('playing');
  (await joinParty(server, code, { key: keyOf('Org'), watch: true })).send('end');
  const { standings, finalReplayId } = await resultsOf(server, code);
  expect(standings.map(({ heats }) => heats[1].seat).sort()).toEqual([0, 1, 2]);
  expect(await until(() => verifies(server, finalReplayId))).toBe(true);
}

it.concurrent('goes on with the arena after kill -9, and counts the party and its arena in the metrics', async () => {
  const server = await startArcade({}, { timeouts: QUICK_PARTY });
  await arenaSurvives(server, async () => {
    const gauges = ['matches', 'players', 'spectators'].map((name) => server.metric(`twoup_${name}`));
    expect(await Promise.all(gauges)).toEqual([2, 4, 1]);
    await server.process.stop('SIGKILL');
    await server.start();
  });
});

/** Bo earns gifts for Ann, who does nothing, and `fail` ends the process while they are on their way. */
async function deliveriesSurvive(server, fail) {
  const { code, organiser } = await openParty(server, { games: ['courier'], heatSeconds: 180, final: false });
  const reportTo = (guest) => guest.heard.findLast(({ type }) => type === 'run');
  const [ann, bo] = await enterAll(server, code);
  bo.hold({ fire: true });
  organiser.send('start');
  await until(() => ann.heard.some(({ deliveries }) => deliveries?.length > 0));
  bo.hold({});
  // Until it is in the journal, a kill would take back the play that earned it too.
  const { steps: sentAt } = reportTo(ann);
  await until(() => reportTo(ann).steps > sentAt + seconds(1));
  await fail(code);

  const [annBack, boBack] = await enterAll(server, code);
  boBack.hold({ fire: true });
  await until(() => reportTo(boBack)?.score >= COST);
  boBack.hold({});
  const { steps } = reportTo(boBack);
  // Longer than the time between two gifts, so that a repeat would have landed.
  const { world } = await until(() => reportTo(boBack).steps > steps + seconds(6) && reportTo(boBack));
  await until(() => reportTo(annBack).score >= world.deliveries.earned * GIFT_POINTS);
  (await joinParty(server, code, { key: keyOf('Org'), watch: true })).send('end');
  const [heat] = (await resultsOf(server, code)).standings.find(({ name }) => name === 'Ann').heats;
  const { text } = await server.http('GET', `/api/replays/${heat.replayId}`);
  expect(verify(readReplay(Buffer.from(text), [courier])).problem).toBeUndefined();
  expect(heat.score).toBe(world.deliveries.earned * GIFT_POINTS);
}

describe.skipIf(lacks('initdb', 'redis', 'nginx'))('in a cluster', () => {
  it.concurrent.each([
    ['a heat', survives],
    ['its arena', arenaSurvives],
    ['the middle of a delivery, which lands once', deliveriesSurvive],
  ])('is taken over by another process in %s', async (_, play) => {
    // With a lease shorter than the usual one, a busy machine could make the survivor lose its rooms too.
    const cluster = await startCluster({ timeouts: QUICK_PARTY, withCourier: true });
    await play(cluster, async (code) => (await cluster.holding(code))[0].process.stop('SIGKILL'));
  });
});
