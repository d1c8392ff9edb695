// The arena's rows of `bench lag`. Half of each match's players have the line in question, and the rest a better one.
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { LATE } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { scramble } from '../../shared/core/random.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { headingOf } from '../../shared/games/snake/body.ts';
import { STEPS } from '../../shared/games/snake/grid.ts';
import { Phase } from '../../shared/games/snake/world.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { virtualRoom } from '../support/virtual.ts';
import { GOOD_LINK, NO_LAG } from './lag-match.ts';
import { lagPlayer, truthOf } from './lag-player.ts';
import { spread } from './pool.ts';
import { atLeast, atMost, interval, mean, promiseRows, row, shareRow } from './report.ts';

const PLAYERS = 12;
/** A match has six trials of each line, so it needs fewer seeds than other modes. */
const SEED_SHARE = 0.5;
const JOB_SEEDS = 5;
const SAME_MOMENT = seconds(0.35);
/** A cheat sends nothing for this long whenever a rival's head is this many cells away, so as to pass through it. */
const DODGE = { ms: 400, cells: 2 };

const CASES = {
  '150 ± 30 ms': { link: { lag: 150, jitter: 30 }, others: NO_LAG, target: atLeast(95), judged: true },
  'stalled 1 s in 10 s': { link: { ...GOOD_LINK, stall: 1000, stallEvery: 10_000 }, target: atLeast(85) },
  'stalling on purpose': { link: GOOD_LINK, cheats: true, target: atMost(105) },
};

function stallNearRivals(client) {
  const [{ onFrame }, { send }] = [client, client.up];
  let until = 0;
  client.onFrame = (frame) => {
    onFrame(frame);
    const me = frame.world.players[frame.me];
    const isNear = (other) => other !== me && Math.abs(other.x - me.x) + Math.abs(other.y - me.y) <= DODGE.cells;
    if (client.now > until + DODGE.ms && frame.world.players.some(isNear)) until = client.now + DODGE.ms;
  };
  client.up.send = (now, message) => now >= until && send(now, message);
}

/** Notes each turn that a snake takes, by where it was and which way it went. */
function turnNoter() {
  const turns = [];
  let before = { x: 0, y: 0, heading: -1 };
  const note = ({ tick }, snake) => {
    const { x, y } = snake;
    const heading = snake.phase === Phase.moving ? headingOf(snake) : -1;
    // Otherwise a correction has put the head elsewhere, facing another way.
    const stepped = heading >= 0 && x === before.x + STEPS[heading].x && y === before.y + STEPS[heading].y;
    if (heading >= 0 && before.heading >= 0 && heading !== before.heading)
      turns.push({ tick, where: `${x} ${y} ${heading}`, stepped });
    before = { x, y, heading };
  };
  return { turns, note };
}

function shownTurns(client) {
  const [{ onFrame }, { turns, note }] = [client, turnNoter()];
  client.onFrame = (frame) => {
    onFrame(frame);
    note(frame.world, frame.world.players[frame.me]);
  };
  return turns;
}

/** By seat. */
function trueTurns({ match: { game, setup }, log }) {
  const [playback, noters] = [new Playback(game, setup, log), range(PLAYERS).map(turnNoter)];
  while (!playback.ended) {
    playback.step();
    for (const [seat, { note }] of noters.entries()) note(playback.match.world, playback.match.players[seat]);
  }
  return noters.map(({ turns }) => turns);
}

const countOverturned = (shown, real) =>
  shown.filter(
    ({ tick, where }) => !real.some((turn) => turn.where === where && Math.abs(turn.tick - tick) <= SAME_MOMENT),
  ).length;

export function playArenas({ id, link, others, cheats, seeds }) {
  const game = games.find((each) => each.id === id);
  return seeds.map((seed) => {
    const request = { game: id, mode: 'arena', seed, settings: { length: 'quick' } };
    const { room, connect, tick } = virtualRoom(games, request, seed);
    const tried = range(PLAYERS).filter((seat) => (seat + seed) % 2 === 0);
    const lineOf = (seat) => ({ ...link, stallFrom: scramble(seed * PLAYERS + seat) % (link.stallEvery ?? 1) });
    const clients = range(PLAYERS).map((seat) => connect(tried.includes(seat) ? lineOf(seat) : others));
    handleMessage(room, clients[0].member, 'start');
    const { match, log } = room.live;
    const reports = clients.map((client) => lagPlayer(client, game, match.setup));
    const shown = clients.map(shownTurns);
    if (cheats) for (const seat of tried) stallNearRivals(clients[seat]);
    while (!match.result) tick();
    const truth = truthOf({ game, setup: match.setup, log });
    const real = trueTurns(room.live);
    const missed = tried.flatMap((seat) => log.lane(seat).slice(match.timings.countdown));
    const score = sum(tried.map((seat) => match.scores[seat]));
    return {
      score,
      others: sum(match.scores) - score,
      notes: tried.map((seat) => {
        const turns = shown[seat].filter(({ stepped }) => stepped);
        return { ...reports[seat](truth), shown: turns.length, overturned: countOverturned(turns, real[seat]) };
      }),
      headings: sum(tried.map((seat) => shown[seat].length)),
      wrongHeadings: sum(tried.map((seat) => countOverturned(shown[seat], real[seat]))),
      steps: missed.length,
      missing: missed.filter((input) => input >= LATE).length,
      deaths: truth.events.filter(({ kind, player, step }) => kind === 'crash' && log.at(step - 1)[player] >= LATE)
        .length,
    };
  });
}

async function playAll(job, seeds: number) {
  const jobs = range(Math.ceil(seeds / JOB_SEEDS)).map((part) => ({
    ...job,
    seeds: range(seeds).slice(part * JOB_SEEDS, (part + 1) * JOB_SEEDS),
  }));
  return (await spread(import.meta.url, 'playArenas', jobs)).flat();
}

export async function arenaRows({ id }, only: string, usualSeeds: number) {
  const seeds = Math.ceil(usualSeeds * SEED_SHARE);
  const [rows, baselines] = [[], new Map()];
  for (const [label, { link, others = GOOD_LINK, cheats, target, judged = false }] of Object.entries(CASES)) {
    const name = `${id} arena, ${label}`;
    if (!name.includes(only)) continue;
    if (!baselines.has(others)) baselines.set(others, await playAll({ id, link: others, others }, seeds));
    const matches = await playAll({ id, link, others, cheats }, seeds);
    const total = (field) => sum(matches.map((match) => match[field]));
    // With everyone on the better line both halves are alike, and their mean is the steadier figure.
    const usual = baselines.get(others).map(({ score, others }) => (score + others) / 2);
    const kept = matches.map(({ score }, seed) => 100 + (100 * (score - usual[seed])) / mean(usual));
    rows.push(
      row(`${name}: score kept, %`, mean(kept), target, interval(kept)),
      row(`${name}: score against the others in the same match, %`, (100 * total('score')) / total('others')),
      shareRow(`${name}: steps taken without their input, %`, total('missing'), total('steps')),
      row(`${name}: deaths on such steps`, total('deaths'), atMost(0)),
      ...promiseRows(
        name,
        matches.flatMap(({ notes }) => notes),
        judged,
      ),
      shareRow(`${name}: overturned, if a correction counts as a turn, %`, total('wrongHeadings'), total('headings')),
    );
  }
  return rows;
}
