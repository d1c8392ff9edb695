import { type Body, defineGame, type Stage, seats, type WorldParams } from '../../match/game.ts';
import { inheritBalls, launchBalls, loseBalls, serveBalls } from './balls.ts';
import { bot } from './bot.ts';
import { catchCapsules } from './capsules.ts';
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
const flyAndStrike: Stage<Breakout, Tuning> = (world, context) => {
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

export const breakout = defineGame<Breakout, Tuning>({
  id: 'breakout',
  title: 'Breakout',
  modes: { solo: seats(1), coop: seats(2, 4), versus: seats(2) },
  state: BreakoutState,
  rules: { 1: { tuning, stages } },
  start,
  bot,
  bodies,
  confirmedEvents: ['miss', 'death', 'clear'],
  levels: lbreakout2,
  skip,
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
