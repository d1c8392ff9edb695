import { catchGame } from '../../examples/catch/game.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { WINDOW_3 } from '../../shared/match/ruleset.ts';
import { shorten as breakout } from '../games/breakout/short.ts';
import { shorten as invaders } from '../games/invaders/short.ts';
import { shorten as shooter } from '../games/shooter/short.ts';
import { shorten as snake } from '../games/snake/short.ts';

const SHORTEN = { invaders, breakout, snake, shooter };

/** For tests of what a fifth game need not have, such as a tune, and of figures that hold for just these. */
export const fourGames = games.filter(({ id }) => id in SHORTEN);

/** Settings under which a fixture server's matches are over in seconds. Only the first world differs. */
export const SHORT = { length: 'quick', difficulty: 'easy' };

const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));

/** The game, with every mode of every ruleset passed through `change`. */
export function withModes(game, change) {
  const modes = (ruleset) => mapValues(ruleset.modes, (mode) => ({ ...mode, ...change(mode) }));
  return { ...game, rules: mapValues(game.rules, (ruleset) => ({ ...ruleset, modes: modes(ruleset) })) };
}

const shortened = games.map((game) => {
  const shorten = (world, context) => {
    if (context.config.settings.difficulty === SHORT.difficulty) SHORTEN[game.id]?.(world, context);
  };
  return withModes(game, ({ start }) => ({ start: [...start, shorten] }));
});

/** Catch, with one more stage. */
export const catchWith = (stage, id = 'catch') => ({
  ...withModes(catchGame, ({ stages }) => ({ stages: [...stages, stage] })),
  id,
});

/** Goes on until someone says so: fire scores a point a tick, down wins, and up throws. */
const plainPuppet = catchWith((world, { config }) => {
  const ends = world.players.findIndex(({ input }) => Math.floor(input / 3) % 3 === 1);
  if (world.players.some(({ input }) => Math.floor(input / 3) % 3 === 2))
    throw new Error('the puppet was told to throw');
  for (const player of world.players) if (player.input % 18 >= 9) player.score++;
  Object.assign(world, { lives: 3, coins: [], outcome: ends < 0 ? 0 : config.mode === 'versus' ? 3 : 1 });
  if (ends >= 0) world.players[ends].won = true;
}, 'puppet');

export const puppet = { ...plainPuppet, rules: { 1: { ...plainPuppet.rules[1], window: WINDOW_3 } } };

export const fixtureGames = [...shortened, catchGame, puppet];

const withCountdown = (game, countdown) => ({
  ...game,
  rules: mapValues(game.rules, (ruleset) => ({ ...ruleset, timings: { ...ruleset.timings, countdown } })),
});

/** What a fixture server plays, and so what its replays are read with. In real time, the puppet counts down briefly. */
export const servedGames = [...shortened, catchGame, withCountdown(puppet, seconds(0.5))];
