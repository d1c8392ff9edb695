// Plays seeded bot matches without sockets, and reports who wins and how long it takes.
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { TICK_RATE } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { modesOf } from '../../shared/match/game.ts';
import { Match } from '../../shared/match/match.ts';
import { playBots, setupFor } from '../support/matches.ts';
import { spread } from './pool.ts';
import { atMost, mean, median, over, type Row, row, shareRow, under, within } from './report.ts';

const SEEDS = 200;
/** Telling 50% from 55% takes more matches than telling 30% from 70%. */
const VERSUS_FACTOR = 3;

const LAZY = {
  'standing still': NEUTRAL,
  'holding fire in a corner': { x: -1, y: -1, fire: true, aim: 0 },
};

export function playCell({ id, mode, seats, settings, skill = 1, lazy, seeds }) {
  const game = games.find((each) => each.id === id);
  return range(seeds).map((seed) => {
    const setup = setupFor(game, mode, { seats, settings, seed });
    const match = lazy ? new Match(game, setup) : playBots(game, setup, skill);
    while (!match.result) match.advance([pack(LAZY[lazy])]);
    return { ...match.result, seconds: match.tick / TICK_RATE, score: sum(match.scores) };
  });
}

const wins = (matches) => matches.filter(({ outcome }) => outcome === 'won').length;
const winRate = (matches) => (100 * wins(matches)) / matches.length;
const length = (matches) => median(matches.map((match) => match.seconds));

/** Each question names the cells of matches that it needs, and turns their results into rows. */
function* questions(game, seeds) {
  const few = Math.ceil(seeds / 2);
  for (const { id: mode, minSeats, maxSeats } of modesOf(game)) {
    const cell = (more) => ({ id: game.id, mode, seats: minSeats, seeds, ...more });
    for (let seats = minSeats; seats <= (mode === 'turns' ? minSeats : maxSeats); seats++) {
      const name = `${game.id} ${mode} ${seats}`;
      const count = { versus: seeds * VERSUS_FACTOR, turns: few }[mode] ?? seeds;
      yield [
        `${name} standard`,
        [cell({ seats, seeds: count })],
        (matches) => standardRows(name, mode, seats, matches),
      ];
    }
    yield [
      `${game.id} ${mode} quick`,
      [cell({ settings: { length: 'quick' }, seeds: few })],
      (matches) => [row(`${game.id} ${mode} quick: median length, s`, length(matches), under(90))],
    ];
    if (mode !== 'solo') continue;
    const ladder = (what, names, cells) => [
      `${game.id} solo ${what}`,
      cells,
      (...results) => [
        ...results.map((matches, at) =>
          shareRow(`${game.id} solo, ${names[at]}: wins, %`, wins(matches), matches.length),
        ),
        row(
          `${game.id} solo: least gain from one ${what} to the next, points`,
          Math.min(winRate(results[1]) - winRate(results[0]), winRate(results[2]) - winRate(results[1])),
          over(0),
        ),
      ],
    ];
    const level = (difficulty) => cell({ settings: { difficulty }, seeds: few });
    yield ladder(
      'skill',
      ['weak bot', 'middle bot', 'strong bot'],
      [cell({ skill: 0, seeds: few }), cell(), cell({ skill: 2, seeds: few })],
    );
    yield ladder('difficulty', ['hard', 'normal', 'easy'], [level('hard'), cell(), level('easy')]);
    for (const lazy of Object.keys(LAZY)) {
      yield [
        `${game.id} solo lazy`,
        [cell({ lazy, seeds: few })],
        (matches) => [row(`${game.id} solo, ${lazy}: wins, %`, winRate(matches), atMost(0))],
      ];
    }
  }
}

function standardRows(name, mode, seats, matches): Row[] {
  const rows = [row(`${name}: median length, s`, length(matches), within(120, 300))];
  if (mode === 'solo' || mode === 'coop') {
    rows.push(shareRow(`${name}: middle bot wins, %`, wins(matches), matches.length, within(30, 70)));
    rows.push(row(`${name}: mean score`, mean(matches.map((match) => match.score))));
  } else if (mode === 'versus') {
    // A draw is shared among those who drew.
    const share = (seat) => 100 * mean(matches.map(({ winners }) => (winners.includes(seat) ? 1 / winners.length : 0)));
    const margin = 196 * Math.sqrt((1 / seats) * (1 - 1 / seats) * (1 / matches.length));
    const edge = Math.max(...range(seats).map(share)) - 100 / seats;
    rows.push(row(`${name}: longest, s`, Math.max(...matches.map((match) => match.seconds)), atMost(480)));
    rows.push(row(`${name}: best seat over its fair share, points`, edge, atMost(5), [edge - margin, edge + margin]));
    rows.push(
      shareRow(`${name}: draws, %`, matches.filter(({ winners }) => winners.length > 1).length, matches.length),
    );
  }
  return rows;
}

export async function run({ games: chosen, mode, only, seeds = SEEDS }) {
  const asked = chosen
    .flatMap((game) => [...questions(game, seeds)])
    .filter(([name, cells]) => (!mode || cells[0].mode === mode) && name.includes(only ?? ''));
  const keys = [...new Set(asked.flatMap(([, cells]) => cells.map((cell) => JSON.stringify(cell))))];
  const results = await spread(
    import.meta.url,
    'playCell',
    keys.map((key) => JSON.parse(key)),
  );
  return asked.flatMap(([, cells, rows]) => rows(...cells.map((cell) => results[keys.indexOf(JSON.stringify(cell))])));
}
