// One match at 150 ± 30 ms, before a growing audience. `--only cost` or `--only score` runs one half.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { onCleanUp, until } from '../support/processes.ts';
import { NO_LAG, playCell } from './lag-match.ts';
import { realMatch } from './real-match.ts';
import { atLeast, atMost, extremes, mean, median, promiseRows, row } from './report.ts';
import { startRig } from './rig.ts';

const WINDOW_SECONDS = 3;
const CHURN = 10;
/** The audience before which the players must still meet the lag targets, and for how long they play. */
const [JUDGED, JUDGED_TICKS, JUDGED_SEEDS] = [300, seconds(60), 3];

export async function run({ games: [game], only }) {
  const rig = await startRig();
  const audience = fork(new URL('audience.ts', import.meta.url), { execArgv: ['--import', 'tsx'] });
  onCleanUp(() => audience.kill());
  const rows = [];

  async function filled(size, churn, seed = 0) {
    const match = await realMatch(rig, game, seed);
    audience.send({ url: rig.url, code: match.code, size, churn });
    await once(audience, 'message');
    await match.begin();
    return match;
  }

  async function empty({ code }) {
    audience.send({ size: 0 });
    await once(audience, 'message');
    await rig.close(code);
  }

  async function before(size, churn = 0) {
    const name = `${size} spectators${churn ? `, ${churn} a second coming and going` : ''}`;
    const match = await filled(size, churn);
    const windows = [];
    for (const _ of range(3)) windows.push(await rig.watch(WINDOW_SECONDS));
    const bytes = (match.bytes * 1000) / (performance.now() - match.began);
    const of = (field) => windows.map((each) => each[field]);
    rows.push(
      row(`${name}: CPU, ms a second`, median(of('cpuMs')), undefined, extremes(of('cpuMs'))),
      row(`${name}: event-loop delay, 99th percentile, ms`, median(of('delayMs')), undefined, extremes(of('delayMs'))),
      row(`${name}: ticks a second`, mean(of('ticks')), atLeast(59.5)),
    );
    if (size > JUDGED || churn) rows.push(...promiseRows(name, await match.end(), false).slice(1));
    await empty(match);
    return { cpuMs: median(of('cpuMs')), bytes };
  }

  /** Whole minutes of play, each set against the same seed with no lag. */
  async function judge() {
    const alone = playCell({
      id: game.id,
      mode: 'coop',
      seats: 2,
      link: NO_LAG,
      partner: 'same',
      sample: JUDGED_TICKS,
      headStart: false,
      seeds: JUDGED_SEEDS,
    });
    const [shares, notes] = [[], []];
    for (const seed of range(JUDGED_SEEDS)) {
      const match = await filled(JUDGED, 0, seed);
      const { state } = match.rooms[0];
      await until(() => stepsOf(state.world) >= JUDGED_TICKS || state.phase === 'results', 'a minute of play', 90_000);
      shares.push((100 * match.score()) / alone[seed].total);
      notes.push(...(await match.end()));
      await empty(match);
    }
    const name = `${JUDGED} spectators, ${JUDGED_SEEDS} matches`;
    return [
      row(`${name}: score against no lag, %`, mean(shares), atLeast(95), extremes(shares)),
      ...promiseRows(name, notes, true),
    ];
  }

  if (only === 'score') return judge();
  const [few, some, many, restless] = [
    await before(30),
    await before(300),
    await before(1000),
    await before(300, CHURN),
  ];
  return [
    ...rows,
    ...(only === 'cost' ? [] : await judge()),
    row('CPU for a spectator, ms a second', (many.cpuMs - few.cpuMs) / (1000 - 30), atMost(0.1)),
    row('CPU with 300 spectators against 30', some.cpuMs / few.cpuMs, atMost(10)),
    row('CPU with 1000 spectators against 300', many.cpuMs / some.cpuMs, atMost(3.33)),
    row(
      'Bytes to a player while spectators come and go, against a still audience',
      restless.bytes / some.bytes,
      atMost(1.1),
    ),
    row('CPU for one spectator to come and go, ms', (restless.cpuMs - some.cpuMs) / CHURN),
  ];
}
