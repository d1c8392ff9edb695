// The balance benchmark's rows on co-op and on upgrades.
import { sum } from '../../shared/core/maths.ts';
import { TICK_RATE } from '../../shared/core/units.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { beginnerInputs } from '../support/beginner.ts';
import { atLeast, atMost, interval, mean, median, row, within } from './report.ts';

/** Events closer than this, in ticks, are one moment. */
const ONE_MOMENT = 2 * TICK_RATE;

/** A game whose pieces are not bodies says in its `features.ts` who is in play. */
function inPlayTest({ game, simulation }) {
  const features = import.meta.glob('../games/*/features.ts', { eager: true })[`../games/${game.id}/features.ts`];
  return features.isInPlay ?? ((world, player) => game.bodies(world, simulation).some(({ id }) => id === player));
}

/** Two middle bots, `together` or `alone`; or a `beginner` in the first seat, with a strong partner. */
export function playWithPartner(match, partners) {
  const bots = new InputCollector(match, match.setup.seed, partners === 'alone');
  const beginner = partners === 'beginner' && beginnerInputs(match);
  const inputs = () => (beginner ? [beginner()[0], bots.inputs(() => 2)[1]] : bots.inputs(() => 1));
  const isInPlay = inPlayTest(match);
  const gaps = [];
  let [last, inPlay, ticks] = [0, 0, 0];
  const listener = ({ kind }) => {
    if (!match.game.teamwork?.includes(kind)) return;
    if (match.world.tick - last > ONE_MOMENT) gaps.push(match.world.tick - last);
    last = match.world.tick;
  };
  while (!match.result) {
    match.advance(inputs(), listener);
    if (match.world.tick === ticks) continue;
    ticks = match.world.tick;
    inPlay += Number(isInPlay(match.world, 0));
  }
  return { score: sum(match.scores), gaps: [...gaps, ticks - last], inPlay: inPlay / ticks };
}

/** Makes the bot take the kind `always` whenever it is offered. Otherwise it takes one at random, or with `only` none. */
export function steerOffers({ world, game }, { always, only }) {
  const kind = game.upgrades.kinds.indexOf(always);
  if (world.offer.includes(kind)) world.offer.fill(kind);
  else if (only) for (const player of world.players) player.choosing = false;
}

/** The ratio of two mean scores on the same seeds, with its 95% interval. */
function ratioRow(name, matches, others, target) {
  const base = mean(others.map(({ score }) => score));
  const gains = matches.map(({ score }, seed) => 1 + (score - others[seed].score) / base);
  return row(name, mean(gains), target, interval(gains));
}

export function* coopQuestions({ id }, seeds) {
  const cell = (partners) => ({ id, mode: 'coop', seats: 2, seeds: Math.ceil(seeds / 2), partners });
  yield [
    `${id} teamwork`,
    [cell('together'), cell('alone'), cell('beginner')],
    (together, alone, mixed) => {
      const shares = mixed.map(({ inPlay }) => 100 * inPlay);
      const gap = median(together.flatMap(({ gaps }) => gaps)) / TICK_RATE;
      return [
        ratioRow(`${id} co-op: score with partner moves over without`, together, alone, atLeast(1.3)),
        row(`${id} co-op: median time between moments that take two, s`, gap, atMost(25)),
        row(`${id} co-op: a beginner with a strong partner is in play, %`, mean(shares), atLeast(85), interval(shares)),
      ];
    },
  ];
}

export function* upgradeQuestions({ id, upgrades }, seeds) {
  const cell = (takes) => ({ id, mode: 'solo', seats: 1, seeds: Math.ceil(seeds / 2), takes });
  const none = cell({ only: true });
  for (const always of upgrades?.kinds ?? []) {
    yield [
      `${id} upgrades ${always}`,
      [cell({ always }), cell({}), none],
      (chosen, random, without) => [
        ratioRow(`${id} always ${always}: score over choosing at random`, chosen, random, within(0.85, 1.15)),
        ratioRow(`${id} always ${always}: score over taking none`, chosen, without, atLeast(1.05)),
      ],
    ];
    // Shows an upgrade that does nothing, which the others that a run takes would hide.
    yield [
      `${id} worth ${always}`,
      [cell({ always, only: true }), none],
      (chosen, without) => [ratioRow(`${id} nothing but ${always}: score over taking none`, chosen, without)],
    ];
  }
}
