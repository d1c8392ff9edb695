// The arena's rows of `bench lag`. Half of each match's players have the line in question, and the rest a better one.
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { LATE } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { scramble } from '../../shared/core/random.ts';
import { games } from '../../shared/games/index.ts';
import { virtualRoom } from '../support/virtual.ts';
import { GOOD_LINK, NO_LAG } from './lag-match.ts';
import { lagPlayer, truthOf } from './lag-player.ts';
import { spread } from './pool.ts';
import { atLeast, atMost, interval, mean, promiseRows, row, shareRow } from './report.ts';

const PLAYERS = 12;
/** A match has six trials of each line, so it needs fewer seeds than other modes. */
const SEED_SHARE = 0.5;
const JOB_SEEDS = 5;
/** A cheat sends nothing for this long whenever a rival's head is this many cells away, so as to pass through it. */
const DODGE = { ms: 400, cells: 2 };

const CASES = {
  '150 ± 30 ms': { link: { lag: 150, jitter: 30 }, others: NO_LAG, target: atLeast(95), judged: true },
  '250 ± 50 ms': { link: { lag: 250, jitter: 50 }, others: NO_LAG },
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

export function playArenas({ id, label, seeds }) {
  const game = games.find((each) => each.id === id);
  const { link, others = GOOD_LINK, cheats } = CASES[label];
  return seeds.map((seed) => {
    const request = { game: id, mode: 'arena', seed, settings: { length: 'quick' } };
    const { room, connect, tick } = virtualRoom(games, request, seed);
    const tried = range(PLAYERS).filter((seat) => (seat + seed) % 2 === 0);
    const lineOf = (seat) => ({ ...link, stallFrom: scramble(seed * PLAYERS + seat) % (link.stallEvery ?? 1) });
    const clients = range(PLAYERS).map((seat) => connect(tried.includes(seat) ? lineOf(seat) : others));
    handleMessage(room, clients[0].member, 'start');
    const { match, log } = room.live;
    const reports = clients.map((client) => lagPlayer(client, game, match.setup));
    if (cheats) for (const seat of tried) stallNearRivals(clients[seat]);
    while (!match.result) tick();
    const truth = truthOf({ game, setup: match.setup, log });
    const missed = tried.flatMap((seat) => log.lane(seat).slice(match.timings.countdown));
    const score = sum(tried.map((seat) => match.scores[seat]));
    return {
      score,
      others: sum(match.scores) - score,
      notes: tried.map((seat) => reports[seat](truth)),
      steps: missed.length,
      missing: missed.filter((input) => input >= LATE).length,
      deaths: truth.events.filter(({ kind, player, step }) => kind === 'crash' && log.at(step - 1)[player] >= LATE)
        .length,
    };
  });
}

export async function arenaRows({ id }, only: string, seeds: number) {
  const all = range(Math.ceil(seeds * SEED_SHARE));
  const rows = [];
  for (const [label, { target, judged = false }] of Object.entries(CASES)) {
    const name = `${id} arena, ${label}`;
    if (!name.includes(only)) continue;
    const parts = range(Math.ceil(all.length / JOB_SEEDS)).map((part) =>
      all.slice(part * JOB_SEEDS, (part + 1) * JOB_SEEDS),
    );
    const jobs = parts.map((each) => ({ id, label, seeds: each }));
    const matches = (await spread(import.meta.url, 'playArenas', jobs)).flat();
    const total = (field) => sum(matches.map((match) => match[field]));
    const kept = matches.map(({ score, others }) => 100 + (100 * (score - others) * matches.length) / total('others'));
    rows.push(
      row(`${name}: score against the better line, %`, mean(kept), target, interval(kept)),
      shareRow(`${name}: steps taken without their input, %`, total('missing'), total('steps')),
      row(`${name}: deaths on such steps`, total('deaths'), atMost(0)),
      ...promiseRows(
        name,
        matches.flatMap(({ notes }) => notes),
        judged,
      ),
    );
  }
  return rows;
}
