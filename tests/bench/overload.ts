// More matches than fit; a restart with many old ones; the death of a process that holds many; and an upgrade.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../shared/core/maths.ts';
import { minutes } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { evening } from '../support/evening.ts';
import { codeFor, fillJournal, rowsAfter, withoutCheckpoint, writesOf } from '../support/journal.ts';
import { cleanUp, scratchFolder, until } from '../support/processes.ts';
import { pairsOn } from './pairs.ts';
import { atLeast, atMost, extremes, median, over, row } from './report.ts';
import { clusterSettings, startRig } from './rig.ts';
import { joinWire } from './wire.ts';

const [OFFERED, RESTARTED, ORPHANED, SURVIVING] = [200, 100, 50, 20];
/** Release 1 wrote no checkpoints, so each of its matches is replayed whole. */
const HANDED_OVER = 20;
const MIN_TICKS = atLeast(59);
const WINDOW_SECONDS = 4;
const MAX_TAKEOVER_SECONDS = 90;
/** A match that bots keep going for longer than is needed. If they change and it ends early, choose another seed. */
const LONG_MATCH = {
  ...{ game: 'invaders', rules: 1, mode: 'coop', seats: 2, bots: 2, skill: 2, seed: 3 },
  settings: { length: 'endless', difficulty: 'easy' },
};

async function burst(game) {
  const rig = await startRig('twoup', { MAX_LOAD_PERCENT: '', MAX_MATCHES: '' });
  const matches = pairsOn(rig, game, 4);
  let refused = 0;
  for (const offer of range(OFFERED)) {
    await matches.growTo(offer + 1 - refused).catch((error) => {
      if (!error.message.includes('"full"')) throw error;
      refused++;
    });
  }
  const windows = [];
  while (windows.length < 4) windows.push(await matches.measure(WINDOW_SECONDS));
  const ticks = windows.map((each) => each.ticks);
  const name = `${OFFERED} matches of four offered`;
  const rows = [
    row(`${name}: in play`, await rig.metric('twoup_matches'), over(0)),
    row(`${name}: refused`, refused),
    row(`${name}: load, %`, await rig.metric('twoup_load_percent')),
    row(`${name}: ticks a second, worst ${WINDOW_SECONDS} s`, Math.min(...ticks), MIN_TICKS, extremes(ticks)),
  ];
  await matches.close();
  return rows;
}

/** The journal's rows for the long match: after one minute, after ten, and after ten as release 1 stored it. */
function journals() {
  const { room, join, wait } = evening(LONG_MATCH);
  room.deps.games = games;
  join('Watcher', { watch: true });
  wait(1);
  const writes = writesOf(room, 600, () => wait(1));
  if (!(room.inPlay?.match.tick >= minutes(10))) throw new Error('The bots did not last ten minutes');
  const old = rowsAfter(writes);
  return { young: rowsAfter(writes.slice(0, 60)), old, release1: withoutCheckpoint(old, room.inPlay.log) };
}

const copies = (rows, count) => Object.fromEntries(range(count).map((at) => [codeFor(at), rows]));

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** How long until it serves, and until the rooms that are last in line answer. */
async function restart(rows, asks = 9) {
  const DATA_DIR = scratchFolder();
  await fillJournal({ DATA_DIR }, copies(rows, RESTARTED), 'killed');
  let rig: Awaited<ReturnType<typeof startRig>>;
  const serving = await timed(async () => {
    rig = await startRig('twoup', { DATA_DIR });
    await until(async () => (await rig.http('GET', '/healthz')).status === 200);
  });
  const asked = [];
  for (const place of range(asks))
    asked.push(await timed(() => until(async () => (await rig.room(codeFor(RESTARTED - 1 - place))).tick)));
  await rig.process.stop();
  return { serving, asked };
}

const restartRows = (name, { serving, asked }) => [
  row(`Restart with ${RESTARTED} ${name}: serving after, s`, serving / 1000, atMost(3)),
  row(`Restart with ${RESTARTED} ${name}: a room that is asked for, ms`, median(asked), undefined, extremes(asked)),
];

async function restarts({ young, old }) {
  const [one, ten] = [await restart(young), await restart(old)];
  return [
    ...restartRows('matches of ten minutes', ten),
    row('That room, against a match of one minute', median(ten.asked) / median(one.asked), atMost(1.5)),
  ];
}

/** How a process's own matches fare while it takes over the `count` rooms that `orphan` leaves it. */
async function whileTakingOver(name, game, settings, count, orphan) {
  // New rooms go to the process with fewer.
  const survivor = await startRig('twoup', settings);
  const witness = await survivor.create(LONG_MATCH);
  await joinWire(survivor, witness, { watch: true });
  const pairs = pairsOn(survivor, game);
  await pairs.growTo(SURVIVING);
  await sleep(settings.LEASE_SECONDS * 1000);

  const expected = (await survivor.metric('twoup_rooms')) + count;
  const clock = async () => ({ tick: (await survivor.room(witness)).tick, at: performance.now() });
  await orphan();
  const readings = [await clock()];
  let doneAt = 0;
  while (!doneAt || readings.length <= WINDOW_SECONDS) {
    if (readings.length > MAX_TAKEOVER_SECONDS) throw new Error('The rooms were not taken over');
    await sleep(1000);
    readings.push(await clock());
    if ((await survivor.metric('twoup_rooms')) >= expected) doneAt ||= performance.now();
  }
  await pairs.close();
  const rates = readings
    .slice(WINDOW_SECONDS)
    .map(({ tick, at }, from) => ((tick - readings[from].tick) * 1000) / (at - readings[from].at));
  const worst = `${name}: survivor's ticks a second, worst ${WINDOW_SECONDS} s`;
  return [
    row(worst, Math.min(...rates), MIN_TICKS, extremes(rates)),
    row(`${name}: all are back after, s`, (doneAt - readings[0].at) / 1000),
  ];
}

async function takeover(game, { old }) {
  const settings = await clusterSettings();
  await fillJournal(settings, copies(old, ORPHANED));
  const doomed = await startRig('twoup', settings);
  await until(async () => (await doomed.metric('twoup_rooms')) === ORPHANED);
  const name = `A process with ${ORPHANED} is killed, on a 4 s lease`;
  return whileTakingOver(name, game, settings, ORPHANED, () => doomed.process.stop());
}

async function upgrade(game, { release1 }) {
  const restarted = restartRows('ten-minute matches from release 1', await restart(release1, 3));
  const settings = await clusterSettings();
  const handOver = () => fillJournal(settings, copies(release1, HANDED_OVER));
  const name = `Release 1 hands over ${HANDED_OVER}`;
  return [...restarted, ...(await whileTakingOver(name, game, settings, HANDED_OVER, handOver))];
}

export async function run({ games: [game], only = '' }) {
  const stored = only === 'burst' ? undefined : journals();
  const parts = {
    burst: () => burst(game),
    restart: () => restarts(stored),
    takeover: () => takeover(game, stored),
    upgrade: () => upgrade(game, stored),
  };
  const rows = [];
  for (const [name, part] of Object.entries(parts))
    if (name.includes(only)) rows.push(...(await part().finally(cleanUp)));
  return rows;
}
