import { type Body, defineGame } from '../../match/game.ts';
import { bot } from './bot.ts';
import { type BreakoutEvent, EVENTS } from './events.ts';
import { ballAt, paddleY } from './field.ts';
import { lbreakout2 } from './levels/format.ts';
import { rules1, rules2, rules3 } from './rules.ts';
import type { BreakoutParams } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { upgrades } from './upgrades.ts';
import { type Breakout, BreakoutState, inPlay, SUBPIXELS } from './world.ts';

export const breakout = defineGame<Breakout, Tuning, BreakoutEvent>({
  id: 'breakout',
  state: BreakoutState,
  events: EVENTS,
  rules: { 1: rules1, 2: rules2, 3: rules3 },
  bot,
  bodies,
  levels: lbreakout2,
  upgrades,
  teamwork: ['spike', 'freed'],
  coversStalls: true,
});

/** A paddle's body has its player's number, and the balls' come after. */
export const ballId = (world: Breakout, slot: number): number =>
  world.players.length + 2 * slot + Number(world.balls[slot].odd);

function bodies(world: Breakout, params: BreakoutParams): Body[] {
  const all = world.players.map(({ x }, id) => ({ id, x, y: paddleY(id, params) }));
  world.balls.forEach((ball, slot) => {
    if (!inPlay(ball)) return;
    const { x, y } = ballAt(world, ball, params);
    all.push({ id: ballId(world, slot), x: x / SUBPIXELS, y: y / SUBPIXELS });
  });
  return all;
}
