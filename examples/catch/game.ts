// Catch: the smallest whole game. docs/adding-a-game.md walks through it.

import { schema, t } from '@colyseus/schema';
import { NEUTRAL } from '../../shared/core/input.ts';
import { clamp, divide } from '../../shared/core/maths.ts';
import { between } from '../../shared/core/random.ts';
import { occupy } from '../../shared/core/slots.ts';
import { seconds } from '../../shared/core/units.ts';
import { type Bot, type BotOptions, defineGame } from '../../shared/match/game.ts';
import { decide, Outcome } from '../../shared/match/outcome.ts';
import type { Ruleset } from '../../shared/match/ruleset.ts';
import { FIELD_1, SETTINGS_1, TIMINGS_1 } from '../../shared/match/ruleset.ts';
import type { WorldConfig } from '../../shared/match/setup.ts';
import { seats } from '../../shared/match/setup.ts';
import type { Stage } from '../../shared/match/stage.ts';
import { inputOf, PlayerState, WorldState } from '../../shared/match/world.ts';
import type { Plain } from '../../shared/sync/shape.ts';

const BasketState = PlayerState.extend({ x: t.int16() }, 'Basket'); // not shown
/** A coin is where and when it was dropped, so it costs no bytes as it falls. `dropped` is 0 in a free slot. */
const CoinState = schema({ x: t.int16(), dropped: t.uint32() }, 'Coin'); // not shown
const CatchState = WorldState.extend({ players: t.array(BasketState), coins: t.array(CoinState) }, 'Catch'); // not shown
export type Catch = Plain<typeof CatchState>;

/** Distances are in pixels, and times in ticks. */
export const tuning = ({ settings, field }: WorldConfig) => ({
  lives: 3,
  basketY: field.height - 40,
  basketReach: 32,
  basketSpeed: 6,
  dropEvery: { easy: 70, normal: 55, hard: 40 }[settings.difficulty],
  fallTime: 110,
  lastTick: { quick: seconds(20), standard: seconds(120), endless: Infinity }[settings.length],
});
export type Tuning = ReturnType<typeof tuning>;

/** A miss can cost a life, so it is shown only once the server has confirmed it. */
const events = { catch: 'predicted', miss: 'confirmed' } as const;
type CatchStage = Stage<Catch, Tuning, keyof typeof events>;

const giveLives: CatchStage = (world, { tuning }) => {
  world.lives = tuning.lives;
};

const placeBaskets: CatchStage = (world, { config }) => {
  world.players.forEach((basket, index) => {
    basket.x = divide(config.field.width * (index + 1), config.players + 1);
  });
};

const moveBaskets: CatchStage = (world, { config, tuning }) => {
  for (const basket of world.players) {
    basket.x = clamp(basket.x + inputOf(basket).x * tuning.basketSpeed, 0, config.field.width);
  }
};

const dropCoins: CatchStage = (world, { config, tuning }) => {
  if (world.tick % tuning.dropEvery !== 0) return;
  const x = between(world, 40, config.field.width - 40);
  occupy(world.coins, (coin) => coin.dropped === 0, { x, dropped: world.tick });
};

/** Every basket under a coin scores, so seat order decides nothing. */
const landCoins: CatchStage = (world, { tuning, emit }) => {
  world.coins.forEach((coin, slot) => {
    if (coin.dropped === 0 || world.tick - coin.dropped < tuning.fallTime) return;
    coin.dropped = 0;
    const where = { x: coin.x, y: tuning.basketY };
    const under = world.players.filter((basket) => !basket.gone && Math.abs(basket.x - coin.x) <= tuning.basketReach);
    for (const basket of under) {
      basket.score++;
      emit('catch', slot, { ...where, player: world.players.indexOf(basket) });
    }
    if (under.length > 0) return;
    emit('miss', slot, where);
    if (world.lives > 0) world.lives--;
  });
};

const winOrLose: CatchStage = (world, { tuning }) => {
  if (world.lives === 0) world.outcome = Outcome.lost;
  else if (world.tick >= tuning.lastTick) world.outcome = Outcome.won;
};

const pickWinner: CatchStage = (world, { tuning }) => {
  if (world.tick >= tuning.lastTick) decide(world);
};

const common = [moveBaskets, dropCoins, landCoins];
const team = { start: [giveLives, placeBaskets], stages: [...common, winOrLose] };

const rules1: Ruleset<Catch, Tuning, keyof typeof events> = {
  field: FIELD_1,
  settings: SETTINGS_1,
  timings: TIMINGS_1,
  tuning,
  modes: {
    solo: { seats: seats(1), ...team },
    coop: { seats: seats(2, 4), ...team },
    versus: { seats: seats(2, 4), start: [placeBaskets], stages: [...common, pickWinner] },
    heat: { seats: seats(1), start: [placeBaskets], stages: common },
  },
};

/** Goes for the oldest coin that it can see and that has not landed since. */
function bot({ tuning }: BotOptions<Tuning>): Bot<Catch> {
  return ({ seen, me, tick }) => {
    const falling = seen.coins.filter((coin) => coin.dropped > 0 && tick - coin.dropped < tuning.fallTime);
    const [next] = falling.sort((a, b) => a.dropped - b.dropped);
    const gap = (next?.x ?? me.x) - me.x;
    return { ...NEUTRAL, x: Math.abs(gap) > tuning.basketReach / 2 ? Math.sign(gap) : 0 };
  };
}

export const catchGame = defineGame<Catch, Tuning, keyof typeof events>({
  id: 'catch',
  state: CatchState,
  events,
  rules: { 1: rules1 },
  bot,
  bodies: (world, { tuning }) => world.players.map((basket, id) => ({ id, x: basket.x, y: tuning.basketY })),
});
