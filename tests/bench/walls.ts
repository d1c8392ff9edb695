// What the largest level set costs: in memory for many rooms, and in ticks when a crowd asks for it.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../shared/core/maths.ts';
import { pick, seededRng } from '../../shared/core/random.ts';
import { CELLS } from '../../shared/games/breakout/bricks.ts';
import { lbreakout2, levelOf } from '../../shared/games/breakout/levels/format.ts';
import { MAX_LEVELS } from '../../shared/games/breakout/levels/parse.ts';
import { keyOf } from '../support/arcade.ts';
import { lacks, until } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';
import { atMost, row, under } from './report.ts';
import { startRig } from './rig.ts';

const ROOMS = 350;
const CROWD = 200;
const UPLOADS = 30;
const LOST = 'twoup_lost_ticks_total';
const HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };

function largestSet() {
  const luck = seededRng(1);
  const bricks = () =>
    range(CELLS)
      .map(() => pick(luck, [...'..defghijkabc']))
      .join('');
  return lbreakout2.write(
    range(MAX_LEVELS).map((at) => levelOf({ name: `Wall ${at}`, author: 'Zoë', bricks: bricks(), bonuses: '' })),
  );
}

async function measure(name, settings) {
  const rig = await startRig('twoup', { ...HEAP, ...settings });
  const file = largestSet();
  const { id } = (await rig.http('POST', '/api/levels', file)).json;
  const request = { game: 'breakout', mode: 'solo', levels: id };
  const rows = [];
  const heap = async (what) => {
    // Long enough for the journal to have written them.
    await sleep(2000);
    rows.push(row(`${name}, ${what}: heap, MB`, (await rig.heap()) / 2 ** 20, under(256)));
  };

  const match = await rig.join(await rig.create({ game: 'shooter', mode: 'coop', seats: 2, bots: 2, skill: 2 }));
  match.send('start');
  await match.phase('playing');
  const code = await rig.create(request);
  const crowds = {
    'GET /healthz, as a control': () => fetch(`${rig.url}/healthz`),
    'GET /api/levels/ID': () => fetch(`${rig.url}/api/levels/${id}`),
    'GET /api/levels/ID/scores': () => fetch(`${rig.url}/api/levels/${id}/scores`),
    'GET /api/rooms/CODE/levels': () => fetch(`${rig.url}/api/rooms/${code}/levels`),
    'POST /api/rooms': () => fetch(`${rig.url}/api/rooms`, { method: 'POST', body: JSON.stringify(request) }),
  };
  for (const [route, ask] of Object.entries(crowds)) {
    const before = await rig.metric(LOST);
    await rig.ask();
    await Promise.all(range(CROWD).map(async () => (await ask()).arrayBuffer()));
    await sleep(1500);
    const { delayMs } = await rig.ask();
    rows.push(row(`${name}, ${CROWD} × ${route}: ticks lost`, (await rig.metric(LOST)) - before, atMost(0)));
    rows.push(row('  event loop delay, p99, ms', delayMs));
  }

  const codes = [];
  for (const _ of range(ROOMS - CROWD - 1)) codes.push(await rig.create(request));
  await heap(`${ROOMS} rooms`);
  for (const each of codes.slice(0, UPLOADS)) {
    await rig.join(each, { key: keyOf('Ann') });
    await rig.http('PUT', `/api/rooms/${each}/levels`, file, { authorization: `Bearer ${keyOf('Ann')}` });
  }
  await heap(`after ${UPLOADS} of them upload it`);
  await rig.process.stop('SIGTERM');
  await rig.start();
  const rebuilt = () => rig.process.output.split('room taken over').length;
  await until(() => rebuilt() > ROOMS, 'the rooms to be rebuilt', 60_000);
  await heap('rebuilt after a restart');
  await rig.process.stop();
  return rows;
}

export async function run() {
  const sqlite = await measure('SQLite', {});
  if (lacks('initdb')) return sqlite;
  return [
    ...sqlite,
    ...(await measure('PostgreSQL', { DATABASE_URL: await (await startPostgres({ fsync: true })).newDatabase() })),
  ];
}
