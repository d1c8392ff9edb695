// The arena's rows of `bench balance`: how it treats a beginner, what skill is worth, and whether any start is better.
import { range } from '../../shared/core/maths.ts';
import { acrossOf, MIDDLE } from '../../shared/games/snake/arena/board.ts';
import { Phase } from '../../shared/games/snake/world.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { beginnerInputs } from '../support/beginner.ts';
import { latestRuleset } from '../support/matches.ts';
import { atLeast, atMost, interval, mean, row } from './report.ts';

const CROWDS = [5, 12, 30, 60, 200];
/** What each seat of a mixed crowd is, in turn. */
const MIX = ['beginner', 0, 1, 2];

/** What became of each player. The mix moves on by a seat with each seed. */
export function playCrowd(match, crowd: 'mixed' | 'even') {
  const { world, setup } = match;
  const kinds = range(setup.seats).map((seat) => (crowd === 'even' ? 1 : MIX[(seat + setup.seed) % MIX.length]));
  const [collector, beginners] = [new InputCollector(match), beginnerInputs(match)];
  const players = world.players.map(({ x, y }, seat) => ({
    ...{ seat, kind: kinds[seat], moving: 0 },
    /** From 0 in the middle to 1 at a wall. */
    outwards: Math.max(Math.abs(x - MIDDLE.x) / acrossOf(world.reach), Math.abs(y - MIDDLE.y) / world.reach),
    isLeft: x < MIDDLE.x,
  }));
  while (!match.result) {
    const unsteady = crowd === 'mixed' && beginners();
    const inputs = collector.inputs((seat) => (kinds[seat] === 'beginner' ? 0 : kinds[seat]));
    match.advance(inputs.map((input, seat) => (kinds[seat] === 'beginner' ? unsteady[seat] : input)));
    for (const each of players) each.moving += Number(world.players[each.seat].phase === Phase.moving);
  }
  return players.map((each) => ({ ...each, ...world.players[each.seat], inPlay: (100 * each.moving) / world.tick }));
}

function mixedRows(name, matches) {
  const of = (kind, field) => matches.flat().flatMap((each) => (each.kind === kind ? each[field] : []));
  const inPlay = of('beginner', 'inPlay');
  const ratio = mean(of(2, 'score')) / mean(of('beginner', 'score'));
  return [
    row(`${name}: a beginner is in play, %`, mean(inPlay), atLeast(85), interval(inPlay)),
    row(`${name}: the strong bot's score over a beginner's`, ratio, atLeast(2)),
    row(`${name}: a beginner's cut-offs`, mean(of('beginner', 'cutOffs'))),
  ];
}

/** How much more one part of an even crowd scores than the rest, match by match. */
function edgeRow(name, matches, isIn) {
  const edges = matches.map((players) => {
    const scoreOf = (part) => mean(players.filter((each) => isIn(each) === part).map(({ score }) => score));
    return (100 * (scoreOf(true) - scoreOf(false))) / mean(players.map(({ score }) => score));
  });
  const sign = Math.sign(mean(edges));
  return row(`${name}, either way, %`, sign * mean(edges), atMost(5), interval(edges.map((edge) => sign * edge)));
}

export function* arenaQuestions(game, seeds) {
  if (!latestRuleset(game).modes.arena) return;
  // About as many players in all, whatever the crowd.
  const cell = (seats, crowd, players) => ({
    ...{ id: game.id, mode: 'arena', seats, crowd },
    seeds: Math.ceil((players * seeds) / seats),
  });
  for (const seats of CROWDS) {
    const name = `${game.id} arena ${seats}`;
    yield [name, [cell(seats, 'mixed', 4)], (matches) => mixedRows(name, matches)];
  }
  const name = `${game.id} arena 30, edge`;
  yield [
    name,
    [cell(30, 'even', 9)],
    (matches) => [
      edgeRow(`${name} of the first half of the seats`, matches, ({ seat }) => seat < 15),
      edgeRow(`${name} of starting near a wall`, matches, ({ outwards }) => outwards > 0.6),
      edgeRow(`${name} of starting on the left`, matches, ({ isLeft }) => isLeft),
    ],
  ];
}
