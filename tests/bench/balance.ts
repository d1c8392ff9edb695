// Plays seeded bot matches without sockets, and reports who wins and how long it takes.

import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { TICK_RATE } from '../../shared/core/units.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { games } from '../../shared/games/index.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { modesOf } from '../../shared/match/modes.ts';
import { beginnerInputs } from '../support/beginner.ts';
import { latestRuleset, setupFor } from '../support/matches.ts';
import { arenaQuestions, playCrowd } from './balance-arena.ts';
import { coopQuestions, playWithPartner, steerOffers, upgradeQuestions } from './balance-choices.ts';
import { paceQuestions, playForPace } from './balance-invaders.ts';
import { spread } from './pool.ts';
import { atLeast, atMost, extremes, mean, median, over, type Row, row, shareRow, under, within } from './report.ts';

const SEEDS = 200;
/** Telling 50% from 55% takes more matches than telling 30% from 70%. */
const VERSUS_FACTOR = 3;

const LAZY = {
  'standing still': NEUTRAL,
  'holding fire in a corner': { x: -1, y: -1, fire: true, aim: 0 },
};

/** A heat's mixed field: what each of its players is, in turn. */
const FIELD = ['beginner', 0, 1, 2];

function inputsFor(match, { skill = 1, lazy }, botSeed) {
  if (lazy) return () => [pack(LAZY[lazy])];
  if (skill === 'beginner') return beginnerInputs(match, botSeed);
  const collector = new InputCollector(match, botSeed);
  return () => collector.inputs(() => skill);
}

/** Follows a match, and finds the longest time in which the field shows nothing that it has not shown before. */
function noveltyWatch(match) {
  // Each game's tests list what is on its field: enemies, hazards, boards and weapons.
  const features = import.meta.glob('../games/*/features.ts', { eager: true })[`../games/${match.game.id}/features.ts`];
  const seen = new Set();
  const watch = { last: 0, longest: 0 };
  return () => {
    const known = seen.size;
    if (match.tick % 6 === 0) for (const name of features.featuresOn(match.world, match.simulation)) seen.add(name);
    if (seen.size > known) watch.last = match.tick;
    watch.longest = Math.max(watch.longest, match.tick - watch.last);
    return watch.longest;
  };
}

/** With `field`, everyone plays one seed as in a party, and `seeds` is how many they are. */
export function playCell({ id, mode, seats, settings, seeds, field, novelty, ...player }) {
  const game = games.find((each) => each.id === id);
  return range(seeds).map((index) => {
    const match = new Match(game, setupFor(game, mode, { seats, settings, seed: field ?? index }));
    if (player.crowd) return playCrowd(match, player.crowd);
    if (player.partners) return playWithPartner(match, player.partners);
    const inputs = inputsFor(match, field === undefined ? player : { skill: FIELD[index % FIELD.length] }, index);
    if (player.pace) return playForPace(match, inputs);
    const watch = novelty && noveltyWatch(match);
    let [firstLoss, stale] = [0, 0];
    while (!match.result) {
      const { lives } = match.world;
      if (player.takes) steerOffers(match, player.takes);
      match.advance(inputs());
      if (match.world.lives < lives) firstLoss ||= match.world.tick;
      if (watch) stale = watch();
    }
    const times = { seconds: match.tick, firstLoss: firstLoss || match.world.tick, stale };
    const inSeconds = Object.entries(times).map(([name, ticks]) => [name, ticks / TICK_RATE]);
    return { ...match.result, ...Object.fromEntries(inSeconds), score: sum(match.scores) };
  });
}

const wins = (matches) => matches.filter(({ outcome }) => outcome === 'won').length;
const winRate = (matches) => (100 * wins(matches)) / matches.length;
const length = (matches) => median(matches.map((match) => match.seconds));

const medianOf = (matches, field) => median(matches.map((match) => match[field]));
const tied = (matches) => matches.filter((one) => matches.some((other) => other !== one && other.score === one.score));

/** How a game treats someone new, whether it keeps showing new things, and whether a heat spreads people out. */
function* feelQuestions({ id }, seeds) {
  const cell = (more) => ({ id, mode: 'solo', seats: 1, seeds: Math.ceil(seeds / 2), ...more });
  yield [
    `${id} solo beginner`,
    [cell({ skill: 'beginner' }), cell({ skill: 'beginner', settings: { length: 'quick', difficulty: 'easy' } })],
    (standard, easy) => [
      row(`${id} solo, beginner: median length, s`, length(standard), atLeast(90)),
      row(`${id} solo, beginner: median time to the first life lost, s`, medianOf(standard, 'firstLoss'), atLeast(25)),
      shareRow(`${id} solo quick easy, beginner: wins, %`, wins(easy), easy.length, atLeast(50)),
    ],
  ];
  yield [
    `${id} solo novelty`,
    [cell({ novelty: true, seeds: Math.ceil(seeds / 8) })],
    (matches) => {
      const gaps = matches.map(({ stale }) => stale);
      return [row(`${id} solo: median longest time with nothing new, s`, median(gaps), atMost(45), extremes(gaps))];
    },
  ];
  if (id === 'breakout') {
    const duel = (settings) => cell({ mode: 'versus', seats: 2, skill: 'beginner', settings });
    yield [
      `${id} versus beginners`,
      [duel({}), duel({ length: 'quick' })],
      (standard, quick) => [
        row(`${id} versus, two beginners: median length, s`, length(standard), atLeast(60)),
        row(`${id} versus quick, two beginners: median length, s`, length(quick)),
      ],
    ];
  }
  const fields = [1, 2, 3].map((field) => cell({ mode: 'heat', field, seeds: 200 }));
  yield [
    `${id} heat`,
    [cell({ mode: 'heat', skill: 2 }), cell({ mode: 'heat', skill: 'beginner' }), ...fields],
    (aces, beginners, ...played) => {
      const ties = played.map((matches) => (100 * tied(matches).length) / matches.length);
      return [
        row(
          `${id} heat: Ace's median score over the beginner's`,
          medianOf(aces, 'score') / medianOf(beginners, 'score'),
          atLeast(2),
        ),
        row(`${id} heat: of a mixed field of 200, tied with someone, %`, mean(ties), under(10), extremes(ties)),
      ];
    },
  ];
}

/** Each question names the cells of matches that it needs, and turns their results into rows. */
function* questions(game, seeds) {
  const few = Math.ceil(seeds / 2);
  for (const { id: mode, minSeats, maxSeats } of modesOf(latestRuleset(game))) {
    if (FORMATS[mode].crowd) continue;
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
    .flatMap((game) => [
      ...questions(game, seeds),
      ...feelQuestions(game, seeds),
      ...coopQuestions(game, seeds),
      ...upgradeQuestions(game, seeds),
      ...paceQuestions(game, seeds),
      ...arenaQuestions(game, seeds),
    ])
    .filter(([name, cells]) => (!mode || cells[0].mode === mode) && name.includes(only ?? ''));
  const keys = [...new Set(asked.flatMap(([, cells]) => cells.map((cell) => JSON.stringify(cell))))];
  const results = await spread(
    import.meta.url,
    'playCell',
    keys.map((key) => JSON.parse(key)),
  );
  return asked.flatMap(([, cells, rows]) => rows(...cells.map((cell) => results[keys.indexOf(JSON.stringify(cell))])));
}
