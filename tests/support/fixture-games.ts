import { catchGame } from '../../examples/catch/game.ts';
import { games } from '../../shared/games/index.ts';
import { shorten as breakout } from '../games/breakout/short.ts';
import { shorten as invaders } from '../games/invaders/short.ts';
import { shorten as shooter } from '../games/shooter/short.ts';
import { shorten as snake } from '../games/snake/short.ts';

const SHORTEN = { invaders, breakout, snake, shooter };

/** Settings under which a fixture server's matches are over in seconds. Only the first world differs. */
export const SHORT = { length: 'quick', difficulty: 'easy' };

const shortened = games.map((game) => ({
  ...game,
  start(world, context) {
    game.start(world, context);
    if (context.config.settings.difficulty === SHORT.difficulty) SHORTEN[game.id]?.(world, context);
  },
}));

/** Catch, with one more stage. */
function catchWith(stage, id = 'catch') {
  const { tuning, stages } = catchGame.rules[1];
  return { ...catchGame, id, rules: { 1: { tuning, stages: [...stages, stage] } } };
}

/** Goes on until someone says so: fire scores a point a tick, down wins, and up throws. */
export const puppet = catchWith((world, { config }) => {
  const ends = world.players.findIndex(({ input }) => Math.floor(input / 3) % 3 === 1);
  if (world.players.some(({ input }) => Math.floor(input / 3) % 3 === 2))
    throw new Error('the puppet was told to throw');
  for (const player of world.players) if (player.input % 18 >= 9) player.score++;
  Object.assign(world, { lives: 3, coins: [], outcome: ends < 0 ? 0 : config.mode === 'versus' ? 3 : 1 });
  if (ends >= 0) world.winners = 1 << ends;
}, 'puppet');

export const fixtureGames = [...shortened, catchGame, puppet];
