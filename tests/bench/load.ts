// The most rooms of two browsers that one process holds, beside the most empty ones.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../shared/core/maths.ts';
import { pairsOn } from './pairs.ts';
import { atLeast, atMost, extremes, median, row, under } from './report.ts';
import { startRig } from './rig.ts';

const [FEW, MANY] = [15, 150];
/** Each count is a tenth more than the one before. */
const GROWTH = 1.1;
const COUNTS = [FEW, ...range(32).map((step) => Math.round(MANY * GROWTH ** (step - 4)))];
const MIN_TICKS = 59.5;
const MAX_DELAY_MS = 17;
/** Busier than this, the load generator can no longer be trusted to offer the load. */
const SATURATED = 0.95;
const WINDOW_SECONDS = 2;

const holds = ({ ticks, delayMs }) => ticks >= MIN_TICKS && delayMs < MAX_DELAY_MS;

/** Adds rooms until two of three windows fail. */
async function ramp(kind, game) {
  const rig = await startRig(kind);
  const pairs = pairsOn(rig, game, 2, kind === 'twoup');
  const found = { held: 0, saturated: false, cpu: {}, heap: {}, last: [] };
  for (const rooms of COUNTS) {
    await pairs.growTo(rooms);
    await sleep(kind === 'twoup' ? 3500 : 1000);
    const windows = [];
    while (windows.length < 3) windows.push(await pairs.measure(WINDOW_SECONDS));
    found.cpu[rooms] = windows.map(({ cpuMs }) => cpuMs);
    if (rooms === FEW || rooms === MANY) found.heap[rooms] = await rig.heap();
    if (found.failed) {
      if (rooms >= MANY) break;
      continue;
    }
    found.saturated = median(windows.map(({ busy }) => busy)) > SATURATED;
    found.failed = found.saturated || windows.filter(holds).length < 2;
    if (!found.failed) Object.assign(found, { held: rooms, last: windows });
    else if (rooms >= MANY) break;
  }
  await pairs.close();
  await rig.process.stop();
  return found;
}

export async function run({ games: [game] }) {
  const [floor, ours] = [await ramp('floor', game), await ramp('twoup', game)];
  const rowsFor = (name, { held, saturated, last }) => {
    const delays = last.map(({ delayMs }) => delayMs);
    return [
      row(
        `${name}: rooms held${saturated ? ` (VOID: the load generator saturated above ${held})` : ''}`,
        saturated ? NaN : held,
        undefined,
        [held, held * GROWTH],
      ),
      row(`${name}: event-loop delay there, 99th percentile, ms`, median(delays), undefined, extremes(delays)),
    ];
  };
  return [
    ...rowsFor('floor', floor),
    ...rowsFor(game.id, ours),
    row(
      `${game.id}: rooms held against the floor, %`,
      floor.saturated || ours.saturated ? NaN : (100 * ours.held) / floor.held,
      atLeast(200),
    ),
    ...[
      ['floor', floor],
      [game.id, ours],
    ].map(([name, { heap }]) =>
      row(
        `${name}: heap for a room, KB`,
        (heap[MANY] - heap[FEW]) / (MANY - FEW) / 1024,
        name === 'floor' ? undefined : under(300),
      ),
    ),
    ...[FEW, MANY].map((rooms) =>
      row(
        `${game.id}: CPU for a room among ${rooms}, ms a second`,
        median(ours.cpu[rooms]),
        undefined,
        extremes(ours.cpu[rooms]),
      ),
    ),
    row(
      `${game.id}: CPU for a room among ${MANY} against ${FEW}`,
      median(ours.cpu[MANY]) / median(ours.cpu[FEW]),
      atMost(1),
    ),
  ];
}
