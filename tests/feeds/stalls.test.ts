// Under rules 2 a shared world waits for nobody. In Breakout's versus, a bot covers for a stalled line.
import { expect, it } from 'vitest';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { lagPlayer } from '../bench/lag-player.ts';
import { virtualRoom } from '../support/virtual.ts';

const POINTING = { ...NEUTRAL, aim: 100 };

/** A player in the first seat, against or beside the middle bot. */
function started(request, link, options = {}) {
  const { room, connect, tick } = virtualRoom(games, {
    game: 'breakout',
    mode: 'versus',
    seats: 2,
    rules: 2,
    ...request,
  });
  room.seating.seats[1].bot = MIDDLE_SKILL;
  const player = connect({ lag: 60, ...link }, options);
  handleMessage(room, player.member, 'ready');
  return { live: room.live, player, tick, run: (time) => range(seconds(time)).forEach(tick) };
}

/** The ticks on which the player was given an input that they never sent, around a stall of 1 s at 5 s. */
function coveredTicks(request, options = {}) {
  const { live, player, run } = started({ seed: 1, ...request }, { stall: 1000, stallFrom: 5000 }, options);
  player.sample = () => POINTING;
  run(8);
  expect(live.unranked).not.toBe('stand-in');
  return range(live.log.ticks).filter((tick) => ![0, pack(POINTING)].includes(live.log.at(tick)[0]));
}

it('covers from 0.2 s into a stall until the inputs are back', () => {
  const ticks = coveredTicks({});
  expect(ticks[0] / seconds(1)).toBeCloseTo(5.25, 1);
  expect(Math.abs(ticks.at(-1) - seconds(6))).toBeLessThan(seconds(0.1));
});

it.each([
  ['where scores are ranked', { mode: 'coop' }, {}],
  ['in a game that does not ask for it', { game: 'snake' }, {}],
  ['for a stock client, which may send only when its input changes', {}, { paced: false }],
])('does not cover %s', (_, request, options) => {
  expect(coveredTicks(request, options)).toEqual([]);
});

it('returns balls for a player who stalls on purpose, but fewer than an equal rival does', () => {
  const matches = range(8).map((seed) => {
    const { live, player, tick, run } = started({ seed }, {});
    run(1);
    player.feed.frame = () => undefined;
    player.feed.absorb = () => {};
    while (!live.over) tick();
    return live;
  });
  const [stalled, rival] = [0, 1].map((seat) => sum(matches.map(({ match }) => match.scores[seat])));
  expect(stalled).toBeGreaterThan(rival / 4);
  expect(stalled).toBeLessThan(rival);
});

it('hands the paddle back without a jump', () => {
  const { live, player, run } = started({ seed: 1 }, { stall: 1000, stallEvery: 2500 });
  lagPlayer(player, live.match.game, live.match.setup);
  const [places, play] = [[], player.onFrame];
  player.onFrame = (frame) => {
    places.push(frame.at(0).x);
    play(frame);
  };
  run(40);
  const steps = places.slice(1).map((x, frame) => Math.abs(x - places[frame]));
  expect(player.feed.corrections).toBeGreaterThan(10);
  // In pixels a frame: the top speed of the paddle, and that of an eased correction.
  expect(Math.max(...steps)).toBeLessThan(16 + 10);
});
