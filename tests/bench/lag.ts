// How much lag costs a player. The same seeds are played over each link, in virtual time, by the middle bot.
import { act } from '../../server/rooms/actions.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { seconds, TICK_RATE } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { modesOf } from '../../shared/match/game.ts';
import { setupFor } from '../support/matches.ts';
import { virtualRoom } from '../support/virtual.ts';
import { lagPlayer } from './lag-player.ts';
import { spread } from './pool.ts';
import { atLeast, atMost, interval, mean, row, shareRow, under, within } from './report.ts';

const SEEDS = 40;
/** A match is scored as it stands after this long. */
const LONGEST = seconds(60);
const TARGET_LINK = '150 ± 30 ms';
const NO_LAG = { lag: 0 };
const LINKS = {
  [TARGET_LINK]: { lag: 150, jitter: 30 },
  '250 ± 50 ms': { lag: 250, jitter: 50 },
  '150 ms with stalls': { lag: 150, stall: 100, stallEvery: 3000 },
};

export const byteBudget = (id, mode, seats) => (seats > 2 ? 4000 : id === 'invaders' && mode === 'coop' ? 1200 : 2500);

/** In co-op everyone has the lag. In versus and turns one player has, from alternate seats, and the other none. */
export function playCell({ id, mode, seats, link, predict, seeds, longest = LONGEST }) {
  const game = games.find((each) => each.id === id);
  return range(seeds).map((seed) => {
    const settings = mode === 'turns' ? { length: 'quick' } : {};
    const { room, connect, tick } = virtualRoom(games, { game: id, mode, seats, seed, settings }, seed);
    const setup = setupFor(game, mode, { seats, seed, settings });
    const lagging = range(seats).filter((seat) => mode === 'coop' || seat === seed % seats);
    const clients = range(seats).map((seat) => connect(lagging.includes(seat) ? link : NO_LAG));
    const reports = clients.map((client, seat) =>
      lagPlayer(client, game, setup, { predict: predict || !lagging.includes(seat) }),
    );
    for (const client of clients) {
      act(room, client.member, 'ready');
      client.bytes = 0;
    }
    const { match } = room.live;
    while (!match.result && (match.tick < longest || mode === 'turns')) tick();
    const bytes = (clients[lagging[0]].bytes * TICK_RATE) / match.tick;
    const score = sum(lagging.map((seat) => match.scores[seat]));
    return { score, total: sum(match.scores), bytes, notes: lagging.map((seat) => reports[seat]()) };
  });
}

/** The mean score as a share of that with no lag, with the 95% interval of the paired difference. */
function scoreRow(name, matches, baseline, target) {
  const base = mean(baseline.map(({ score }) => score));
  const changes = matches.map(({ score }, seed) => 100 + (100 * (score - baseline[seed].score)) / base);
  return row(`${name}: score against no lag, %`, mean(changes), target, interval(changes));
}

function linkRows(name, { id, mode, seats }, isTarget, matches, baseline) {
  const notes = matches.flatMap((match) => match.notes);
  const total = (field) => sum(notes.map((each) => each[field]));
  const aim = (target) => (isTarget ? target : undefined);
  const rows = [
    scoreRow(name, matches, baseline, aim(atLeast(95))),
    shareRow(`${name}: overturned of ${total('shown')} shown, %`, total('overturned'), total('shown'), aim(under(1))),
  ];
  if (!isTarget) return rows;
  if (mode === 'versus') {
    const [won, all] = ['score', 'total'].map((field) => sum(matches.map((match) => match[field])));
    const shares = interval(matches.map(({ score, total }) => 50 + (100 * (score - total / 2) * matches.length) / all));
    rows.push(
      row(
        `${name}: share of ${all} points against no lag, %`,
        (100 * won) / all,
        id === 'breakout' ? within(45, 55) : undefined,
        shares,
      ),
    );
  }
  return [
    ...rows,
    row(`${name}: inputs not shown on the next tick, %`, (100 * total('late')) / total('inputs'), atMost(0)),
    row(`${name}: largest jump drawn in a frame, px`, Math.max(...notes.map(({ jump }) => jump))),
    row(
      `${name}: bytes a second to a player`,
      mean(matches.map(({ bytes }) => bytes)),
      atMost(byteBudget(id, mode, seats)),
    ),
  ];
}

export async function run({ games: chosen, mode: onlyMode, only = '', seeds = SEEDS }) {
  const cells = [];
  const cell = (job) => cells.push(job) - 1;
  const questions = [];
  for (const game of chosen) {
    for (const { id: mode, minSeats: seats, maxSeats } of modesOf(game)) {
      if (onlyMode && mode !== onlyMode) continue;
      const base = { id: game.id, mode, seats, seeds, predict: true };
      const few = Math.ceil(seeds / 4);
      const baseline = cell({ ...base, link: NO_LAG });
      for (const [label, link] of Object.entries(LINKS)) {
        if (!label.includes(only)) continue;
        const name = `${game.id} ${mode}, ${label}`;
        const isTarget = label === TARGET_LINK;
        const on = cell({ ...base, link, seeds: isTarget ? seeds : few });
        const off = cell({ ...base, link, seeds: few, predict: false });
        questions.push((results) => [
          ...linkRows(name, base, isTarget, results[on], results[baseline].slice(0, results[on].length)),
          scoreRow(`${name}, prediction off`, results[off], results[baseline].slice(0, few)),
        ]);
      }
      if (maxSeats < 4 || mode === 'turns') continue;
      const four = cell({ ...base, seats: 4, link: LINKS[TARGET_LINK], seeds: 3 });
      const name = `${game.id} ${mode} with four: bytes a second to a player`;
      questions.push((results) => [row(name, mean(results[four].map(({ bytes }) => bytes)), atMost(4000))]);
    }
  }
  const results = await spread(import.meta.url, 'playCell', cells);
  return questions.flatMap((rows) => rows(results));
}
