// How much lag costs a player. The middle bot plays the same seeds over each link, seeing only what would be drawn.

import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { modesOf } from '../../shared/match/modes.ts';
import { latestRuleset } from '../support/matches.ts';
import { NO_LAG } from './lag-match.ts';
import { spread } from './pool.ts';
import { realMatch } from './real-match.ts';
import { atLeast, atMost, byteBudget, interval, mean, promiseRows, row, within } from './report.ts';
import { startRig } from './rig.ts';

const SEEDS = 200;
/** A countdown and 20 s of play. Whole matches on 200 seeds would take hours. Turns are played whole, but quick. */
const SAMPLE = seconds(23);
/** Shares of the seeds: for the stalling links; and for the slow link, prediction off and paced worlds, which lose nothing. */
const FOR_STALLS = 1 / 2;
const FEWER = 1 / 10;
/** Whole matches of Breakout for each seed, which makes about 2,000 goals. */
const DUELS = 1.35;
const JOB_SEEDS = 20;
const REAL_MS = 60_000;

const TARGET_LINK = '150 ± 30 ms';
const LINKS = {
  [TARGET_LINK]: { lag: 150, jitter: 30 },
  '250 ± 50 ms': { lag: 250, jitter: 50 },
  'stalled 400 ms in every 5 s': { lag: 60, jitter: 20, stall: 400, stallEvery: 5000 },
  'stalled 1 s in every 10 s': { lag: 60, jitter: 20, stall: 1000, stallEvery: 10_000 },
};

/** The mean score as a share of that with no lag on the same seeds, with the 95% interval of the paired difference. */
function scoreRow(name, matches, baseline, target?) {
  const base = mean(matches.map((_, seed) => baseline[seed].score));
  const changes = matches.map(({ score }, seed) => 100 + (100 * (score - baseline[seed].score)) / base);
  return row(`${name}: score against no lag, %`, mean(changes), target, interval(changes));
}

function goalsRow(name, matches) {
  const [won, all] = ['score', 'total'].map((field) => sum(matches.map((match) => match[field])));
  const shares = matches.map(({ score, total }) => 50 + (100 * (score - total / 2) * matches.length) / all);
  return row(`${name}: share of ${all} goals against no lag, %`, (100 * won) / all, within(45, 55), interval(shares));
}

/** Each question is a function of the matches of some cells, which `cell` orders and `play` then fills in. */
function* questions(game, { id: mode, minSeats: seats, maxSeats }, { seeds, only }, cell) {
  const few = Math.ceil(seeds * FEWER);
  const paced = FORMATS[mode].worldPerSeat;
  const base = { id: game.id, mode, seats, seeds: paced ? few : seeds, sample: mode === 'turns' ? undefined : SAMPLE };
  const baseline = cell({ ...base, link: NO_LAG, notes: false });
  for (const [label, link] of Object.entries(LINKS).filter(([each]) => each.includes(only))) {
    const name = `${game.id} ${mode}, ${label}`;
    const judged = label === TARGET_LINK;
    const count = judged || paced ? base.seeds : link.stall ? Math.ceil(seeds * FOR_STALLS) : few;
    const on = cell({ ...base, link, seeds: count });
    const off = !link.stall && !paced && cell({ ...base, link, seeds: few, predict: false, notes: false });
    yield () => [
      scoreRow(name, on, baseline, judged || paced ? atLeast(95) : undefined),
      ...(off ? [scoreRow(`${name}, prediction off`, off, baseline)] : []),
      ...promiseRows(
        name,
        on.flatMap(({ notes }) => notes),
        judged,
      ),
    ];
    if (!judged) continue;
    yield () => [
      row(
        `${name}: largest jump drawn in a frame, px`,
        Math.max(...on.flatMap(({ notes }) => notes.map(({ jump }) => jump))),
      ),
      row(
        `${name}: bytes a second to a player`,
        mean(on.map(({ bytes }) => bytes)),
        atMost(byteBudget(game.id, mode, seats)),
      ),
    ];
    if (maxSeats === 4) {
      const four = cell({ ...base, link, seats: 4, seeds: Math.min(few, 8), notes: false });
      yield () => [
        row(
          `${name}: bytes a second to each of four`,
          mean(four.map(({ bytes }) => bytes)),
          atMost(byteBudget(game.id, mode, 4)),
        ),
      ];
    }
    if (game.id === 'breakout' && mode === 'versus') {
      const duels = cell({ ...base, link, seeds: Math.ceil(seeds * DUELS), sample: undefined, notes: false });
      yield () => [goalsRow(name, duels)];
    }
  }
}

/** The same thing over real sockets, as a check on the virtual ones. */
async function crossCheck(game) {
  const match = await realMatch(await startRig(), game);
  await match.begin();
  await sleep(REAL_MS);
  const name = `${game.id} coop, a minute over real sockets at ${TARGET_LINK}`;
  const bytes = row(
    `${name}: bytes a second to a player`,
    (match.bytes * 1000) / (performance.now() - match.began),
    atMost(byteBudget(game.id, 'coop', 2)),
  );
  return [...promiseRows(name, await match.end(), true), bytes];
}

export async function run({ games, mode, only = '', seeds = SEEDS }) {
  const jobs = [];
  function cell(job) {
    const matches = [];
    for (const part of range(Math.ceil(job.seeds / JOB_SEEDS))) {
      jobs.push({
        matches,
        job: { ...job, from: part * JOB_SEEDS, seeds: Math.min(JOB_SEEDS, job.seeds - part * JOB_SEEDS) },
      });
    }
    return matches;
  }
  const modes = (game) => modesOf(latestRuleset(game)).filter(({ id }) => !mode || id === mode);
  const asked = games.flatMap((game) =>
    modes(game).flatMap((each) => [...questions(game, each, { seeds, only }, cell)]),
  );
  const played = await spread(
    new URL('lag-match.ts', import.meta.url).href,
    'playCell',
    jobs.map(({ job }) => job),
  );
  for (const [index, { matches }] of jobs.entries()) matches.push(...played[index]);
  return [...asked.flatMap((rows) => rows()), ...(mode || only ? [] : await crossCheck(games[0]))];
}
