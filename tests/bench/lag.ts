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

const SEEDS = 60;
/** A countdown and 20 s of play: whole matches of every mode would take an hour. */
const SAMPLE = seconds(23);
/** A paced world loses nothing, so it needs few seeds. Its samples are longer, to hold some close calls. */
const PACED = { share: 1 / 15, sample: seconds(63) };
const PREDICTION_OFF_SHARE = 1 / 10;
/** In these games' versus a sample would hold a point or two, so matches are whole, and the figure is a share of points. */
const DUELS = ['breakout', 'snake'];
const JOB_SEEDS = 10;
const REAL_MS = 60_000;

const TARGET_LINK = '150 ± 30 ms';
/** Each with its share of the seeds, for samples and for duels. */
const LINKS = {
  [TARGET_LINK]: { link: { lag: 150, jitter: 30 }, samples: 1, duels: 5 / 3 },
  '250 ± 50 ms': { link: { lag: 250, jitter: 50 }, samples: 1 / 3, duels: 1 / 3 },
  'stalled 400 ms in every 5 s': { link: stalling(400, 5000), samples: 2 / 3, duels: 1 },
  'stalled 1 s in every 10 s': { link: stalling(1000, 10_000), samples: 2 / 3, duels: 1 },
};

function stalling(stall, stallEvery) {
  return { lag: 60, jitter: 20, stall, stallEvery };
}

/** The mean score as a share of that with no lag on the same seeds, with the 95% interval of the paired difference. */
function scoreRow(name, matches, baseline, target?) {
  const base = mean(matches.map((_, seed) => baseline[seed].score));
  const changes = matches.map(({ score }, seed) => 100 + (100 * (score - baseline[seed].score)) / base);
  return row(`${name}: score against no lag, %`, mean(changes), target, interval(changes));
}

/** The lagging player's share of all points, where 50 is fair. The interval treats a match, not a point, as one trial. */
function pointsRow(name, matches, target?) {
  const [won, all] = ['score', 'total'].map((field) => sum(matches.map((match) => match[field])));
  const share = won / all;
  const trials = matches.map(({ score, total }) => 100 * (share + ((score - share * total) * matches.length) / all));
  return row(`${name}: share of ${all} points, %`, 100 * share, target, interval(trials));
}

/** Each question is a function of the matches of some cells, which `cell` orders and `run` then fills in. */
function* questions(game, { id: mode, minSeats: seats, maxSeats }, { seeds, only }, cell) {
  const paced = FORMATS[mode].worldPerSeat;
  const duel = mode === 'versus' && DUELS.includes(game.id);
  const part = (share) => Math.ceil(seeds * share);
  const sample = duel || mode === 'turns' ? undefined : paced ? PACED.sample : SAMPLE;
  const base = { id: game.id, mode, seats, sample };
  const baseline = cell({ ...base, link: NO_LAG, seeds: part(paced ? PACED.share : duel ? 1 / 2 : 1), notes: false });
  if (duel) yield () => [pointsRow(`${game.id} ${mode}, no lag`, baseline)];
  const result = (name, matches, judged) =>
    duel
      ? pointsRow(name, matches, judged ? within(45, 55) : undefined)
      : scoreRow(name, matches, baseline, judged ? atLeast(95) : undefined);

  for (const [label, { link, samples, duels }] of Object.entries(LINKS).filter(([each]) => each.includes(only))) {
    const name = `${game.id} ${mode}, ${label}`;
    const judged = label === TARGET_LINK;
    const stalls = 'stall' in link;
    const on = cell({ ...base, link, seeds: part(paced ? PACED.share : duel ? duels : samples) });
    const off =
      !stalls && !paced && cell({ ...base, link, seeds: part(PREDICTION_OFF_SHARE), predict: false, notes: false });
    yield () => [
      result(name, on, judged || paced || (duel && stalls && game.coversStalls)),
      ...(off ? [result(`${name}, prediction off`, off, false)] : []),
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
      const four = cell({ ...base, link, seats: 4, seeds: 4, sample: SAMPLE, notes: false });
      yield () => [
        row(
          `${name}: bytes a second to each of four`,
          mean(four.map(({ bytes }) => bytes)),
          atMost(byteBudget(game.id, mode, 4)),
        ),
      ];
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
