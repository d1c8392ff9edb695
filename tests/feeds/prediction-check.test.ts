import { afterEach, expect, it, vi } from 'vitest';
import { PredictionCheck } from '../../client/feeds/prediction-check.ts';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { NEUTRAL } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { catchWith } from '../support/fixture-games.ts';
import { setupFor } from '../support/matches.ts';
import { virtualRoom } from '../support/virtual.ts';

afterEach(() => vi.restoreAllMocks());

/** Every frame of a careless player, beside a bot. */
function framesOf(game) {
  const { room, connect, tick } = virtualRoom(games, { game: game.id, mode: 'coop', bots: 1, seed: 3 });
  const player = connect({ lag: 150, jitter: 30 });
  const frames = [];
  player.sample = () => ({ ...NEUTRAL, x: (Math.floor(frames.length / 40) % 3) - 1, fire: frames.length % 20 < 9 });
  player.onFrame = ({ world, events, at }) => frames.push(JSON.stringify([world, events, at(0), at(1)]));
  handleMessage(room, player.member, 'ready');
  range(seconds(12)).forEach(tick);
  return frames;
}

it.each(games)('skips rollbacks in $id, and shows the very frames that they would have', (game) => {
  const confirms = vi.spyOn(PredictionCheck.prototype, 'confirms');
  const frames = framesOf(game);
  expect(confirms.mock.results.filter(({ value }) => value).length).toBeGreaterThan(100);
  confirms.mockReturnValue(false);
  expect(frames).toEqual(framesOf(game));
});

it('does not confirm a tick in which the prediction held something back, though its inputs were right', () => {
  const game = catchWith((world, { predictingFor }) => {
    if (world.tick === 2 && !predictingFor) world.lives--;
  });
  const simulation = new Simulation(game, setupFor(game, 'solo'));
  const [truth, check] = [simulation.start(), new PredictionCheck(simulation, [0])];
  check.restart(truth, 0);
  const answers = [1, 2].map((acked) => {
    check.record([0]);
    simulation.step(truth, [0]);
    return check.confirms(truth, acked);
  });
  expect(answers).toEqual([true, false]);
});
