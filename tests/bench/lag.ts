// How much lag costs a player. The middle bot plays the same seeds over each link, seeing only what would be drawn.

import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { modesOf } from '../../shared/match/modes.ts';
import { latestRuleset } from '../support/matches.ts';
import { arenaRows } from './lag-arena.ts';
import { GOOD_LINK, NO_LAG, trafficOf } from './lag-match.ts';
import { spread } from './pool.ts';
import { realMatch } from './real-match.ts';
import { atLeast, atMost, byteBudget, interval, mean, promiseRows, row, shareRow, under, within } from './report.ts';
import { startRig } from './rig.ts';

const SEEDS = 80;
/** A countdown and 20 s of play: whole matches of every mode would take an hour. */
const SAMPLE = seconds(23);
/** A world of one's own loses nothing, so it needs few seeds. Its samples are longer, to hold some close calls. */
const ALONE = { share: 1 / 15, sample: seconds(63) };
/** In these games' versus a sample would hold a point or two, so matches are whole, and the figure is a share of points. */
const DUELS = ['breakout', 'snake'];
const DUEL_SHARE = 1.5;
const JOB_SEEDS = 10;
const REAL_MS = 60_000;

const TARGET_LINK = '150 ± 30 ms';
const LINKS = {
  [TARGET_LINK]: { lag: 150, jitter: 30 },
  '250 ± 50 ms': { lag: 250, jitter: 50 },
  'stalled 400 ms in 5 s': stalling(400, 5000),
  'stalled 1 s in 10 s': stalling(1000, 10_000),
};
const PARTNER_LABELS = { same: ', all', bot: ', against a bot', good: ', one of two' };
const LONGEST_WAIT_MS = 300;
const CHEATS = {
  // With the way up, just too short to count as late.
  '0.1 s': { delay: seconds(0.1) },
  '0.2 s': { delay: seconds(0.2) },
  '1.2 s': { delay: seconds(1.2) },
  '1.2 s, in bursts': { delay: seconds(1.2), inBursts: true },
};
const TRAFFIC = {
  keys: { packets: 25, pattern: (tick) => ({ x: Math.floor(tick / seconds(0.25)) % 2 ? 1 : -1 }) },
  pointers: { packets: 50, pattern: (tick) => ({ aim: 30 + Math.abs(((3 * tick) % 600) - 300) }) },
};
/** A browser also times its line every 2 s, which takes a packet each way. */
const PINGS_A_SECOND = 1;

function stalling(stall, stallEvery) {
  return { ...GOOD_LINK, stall, stallEvery };
}

/** The mean of a field as a share of the baseline's on the same seeds, with the 95% interval of the paired difference. */
function keptRow(name, field, matches, baseline, target?) {
  const base = mean(matches.map((_, seed) => baseline[seed][field]));
  const changes = matches.map((match, seed) => 100 + (100 * (match[field] - baseline[seed][field])) / base);
  return row(`${name}, %`, mean(changes), target, interval(changes));
}

/** The lagging player's share of all points, as one figure for each match, so that a match and not a point is a trial. */
function sharesOf(matches) {
  const [won, all] = ['score', 'total'].map((field) => sum(matches.map((match) => match[field])));
  return matches.map(({ score, total }) => 100 * (won / all + ((score - (won / all) * total) * matches.length) / all));
}

function shareChangeRow(name, matches, baseline, target?) {
  const before = sharesOf(baseline.slice(0, matches.length));
  const changes = sharesOf(matches).map((share, seed) => share - before[seed]);
  return row(
    `${name}: change in share of points from ${mean(before).toFixed(0)}`,
    mean(changes),
    target,
    interval(changes),
  );
}

/** What the player on the good line pays for the other's stalls. */
function goodLineRows(name, matches) {
  const notes = matches.flatMap(({ partnerNotes }) => partnerNotes);
  const waits = notes.flatMap((each) => each.waits);
  const total = (field) => sum(notes.map((each) => each[field]));
  const slow = waits.filter((ms) => ms > LONGEST_WAIT_MS).length;
  return [
    shareRow(`${name}: overturned of ${total('shown')} shown, %`, total('overturned'), total('shown'), under(1)),
    row(
      `${name}: longest wait of ${waits.length} own hits (${slow} too long), ms`,
      Math.max(0, ...waits),
      atMost(LONGEST_WAIT_MS),
    ),
    row(`${name}: own hits that were shown and did not happen`, total('undone')),
    row(`${name}: times that a score ran backwards`, total('setbacks'), atMost(0)),
  ];
}

/** Each question is a function of the matches of some cells, which `cell` orders and `run` then fills in. */
function* questions(game, { id: mode, minSeats: seats, maxSeats }, { seeds, only }, cell) {
  const { worldPerSeat: alone, scoring } = FORMATS[mode];
  const rivals = scoring === 'contest' && !alone;
  const duel = rivals && DUELS.includes(game.id);
  const sample = duel || mode === 'turns' ? undefined : alone ? ALONE.sample : SAMPLE;
  const base = {
    id: game.id,
    mode,
    seats,
    sample,
    seeds: Math.ceil(seeds * (alone ? ALONE.share : duel ? DUEL_SHARE : 1)),
  };
  const baselines = new Map();
  /** With no lag at all, or beside a good line with no stalls. */
  function baselineFor(partner) {
    const link = partner === 'good' ? GOOD_LINK : NO_LAG;
    if (!baselines.has(partner)) baselines.set(partner, cell({ ...base, link, partner, notes: false }));
    return baselines.get(partner);
  }
  const resultRow = (name, matches, baseline, judged = true) =>
    rivals
      ? shareChangeRow(name, matches, baseline, judged ? within(-5, 5) : undefined)
      : keptRow(
          `${name}: score kept`,
          scoring === 'team' ? 'total' : 'score',
          matches,
          baseline,
          judged ? atLeast(95) : undefined,
        );

  for (const [label, link] of Object.entries(LINKS)) {
    const stalls = 'stall' in link;
    const usual = scoring === 'team' ? 'same' : 'bot';
    for (const partner of stalls && !alone ? [usual, 'good'] : [usual]) {
      const name = `${game.id} ${mode}, ${label}${alone ? '' : PARTNER_LABELS[partner]}`;
      if (!name.includes(only)) continue;
      const [baseline, on] = [baselineFor(partner), cell({ ...base, link, partner })];
      const isTarget = label === TARGET_LINK;
      yield () => [resultRow(name, on, baseline, isTarget || stalls || alone)];
      if (partner === 'good') {
        if (!rivals) yield () => [keptRow(`${name}, good line: score kept`, 'others', on, baseline, atLeast(95))];
        yield () => goodLineRows(`${name}, good line`, on);
      } else
        yield () =>
          promiseRows(
            name,
            on.flatMap(({ notes }) => notes),
            isTarget,
          );
      if (!isTarget) continue;
      const jumps = () => on.flatMap(({ notes }) => notes.map(({ jump }) => jump));
      const bytesRow = (whom, matches, count) =>
        row(
          `${name}: bytes a second to ${whom}`,
          mean(matches.map(({ bytes }) => bytes)),
          atMost(byteBudget(game.id, mode, count)),
        );
      yield () => [
        row(`${name}: largest jump drawn in a frame, px`, Math.max(...jumps())),
        bytesRow('a player', on, seats),
      ];
      if (maxSeats !== 4) continue;
      const four = cell({ ...base, link, partner, seats: 4, seeds: 4, sample: SAMPLE, notes: false });
      yield () => [bytesRow('each of four', four, 4)];
    }
  }
  for (const [label, hindsight] of rivals ? Object.entries(CHEATS) : []) {
    const name = `${game.id} ${mode}, hindsight of ${label}`;
    if (!name.includes(only)) continue;
    const baseline = baselineFor('good');
    const cheats = cell({ ...base, link: GOOD_LINK, partner: 'good', hindsight, notes: false });
    yield () => [shareChangeRow(name, cheats, baseline, atMost(5))];
  }
  for (const [label, { pattern, packets }] of mode === 'coop' ? Object.entries(TRAFFIC) : []) {
    const name = `${game.id} ${mode}, traffic with ${label}`;
    if (!name.includes(only)) continue;
    yield () => {
      const traffic = trafficOf(game.id, pattern);
      return [
        row(`${name}: packets a second, both ways`, traffic.packets + PINGS_A_SECOND, atMost(packets)),
        row(`${name}: bytes a second to a player`, traffic.bytes, atMost(1000)),
      ];
    };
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
    modes(game).flatMap((each) => (FORMATS[each.id].crowd ? [] : [...questions(game, each, { seeds, only }, cell)])),
  );
  const arenas = [];
  for (const game of games.filter((each) => modes(each).some(({ id }) => FORMATS[id].crowd)))
    arenas.push(...(await arenaRows(game, only, seeds)));
  const played = await spread(
    new URL('lag-match.ts', import.meta.url).href,
    'playCell',
    jobs.map(({ job }) => job),
  );
  for (const [index, { matches }] of jobs.entries()) matches.push(...played[index]);
  return [...asked.flatMap((rows) => rows()), ...arenas, ...(mode || only ? [] : await crossCheck(games[0]))];
}
