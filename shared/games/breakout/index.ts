import { type Body, defineGame } from '../../match/game.ts';
import { SETTINGS_1, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import type { Stage, WorldParams } from '../../match/stage.ts';
import { inheritBalls, launchBalls, loseBalls, serveBalls } from './balls.ts';
import { bot } from './bot.ts';
import { catchCapsules } from './capsules.ts';
import type { BreakoutEvent } from './events.ts';
import { EVENTS } from './events.ts';
import { ballAt, paddleY } from './field.ts';
import { flyBalls } from './flight.ts';
import { fireLasers, flyBolts } from './lasers.ts';
import { lbreakout2 } from './levels/format.ts';
import { movePaddles } from './paddles.ts';
import { endMatch, endWall, skip, start } from './progress.ts';
import { applyStrikes, burnFuses, healBricks, sendHelp } from './strikes.ts';
import { type Tuning, tuning } from './tuning.ts';
import { type Breakout, BreakoutState, inPlay, SUBPIXELS } from './world.ts';

/** Strikes are all found before any is applied, so seat order decides nothing. */
const flyAndStrike: Stage<Breakout, Tuning, BreakoutEvent> = (world, context) => {
  const strikes = [
    ...flyBalls(world, context),
    ...flyBolts(world, context),
    ...burnFuses(world, context),
    ...sendHelp(world, context),
  ];
  applyStrikes(world, strikes, context);
};

/** One tick. */
const stages = [
  inheritBalls,
  movePaddles,
  healBricks,
  flyAndStrike,
  serveBalls,
  launchBalls,
  fireLasers,
  catchCapsules,
  endWall,
  loseBalls,
  endMatch,
];

export const breakout = defineGame<Breakout, Tuning, BreakoutEvent>({
  id: 'breakout',
  title: 'Breakout',
  state: BreakoutState,
  events: EVENTS,
  rules: {
    1: {
      settings: SETTINGS_1,
      timings: TIMINGS_1,
      tuning,
      modes: {
        solo: { seats: seats(1), start: [start], stages, skip },
        coop: { seats: seats(2, 4), start: [start], stages, skip },
        versus: { seats: seats(2), start: [start], stages, skip },
      },
    },
  },
  bot,
  bodies,
  levels: lbreakout2,
});

/** A paddle's body has its player's number, and the balls' come after. */
export const ballId = (world: Breakout, slot: number): number =>
  world.players.length + 2 * slot + Number(world.balls[slot].odd);

function bodies(world: Breakout, params: WorldParams<Tuning>): Body[] {
  const all = world.players.map(({ x }, id) => ({ id, x, y: paddleY(id, params) }));
  world.balls.forEach((ball, slot) => {
    if (!inPlay(ball)) return;
    const { x, y } = ballAt(world, ball, params);
    all.push({ id: ballId(world, slot), x: x / SUBPIXELS, y: y / SUBPIXELS });
  });
  return all;
}
