import { type Input, NEUTRAL } from '../../core/input.ts';
import { chance } from '../../core/random.ts';
import type { Bot, BotOptions } from '../../match/game.ts';
import { isChoosing } from '../../match/upgrades.ts';
import { headingOf, headOf } from './body.ts';
import { NONE, STEPS } from './grid.ts';
import { keyEndsWait } from './moving.ts';
import { planner } from './plan.ts';
import type { Tuning } from './tuning.ts';
import { isSteerable, Phase, type SnakeWorld } from './world.ts';

/**
 * By skill: the chance, in percent, that a key press is late by one more tick. Now and then that adds up to a whole
 * step, and the snake overshoots its turn: more often the faster it goes.
 */
const HESITATION = [61, 52, 41];

/** Picks a way once in each cell, and holds each key until it needs another. */
export function bot(options: BotOptions<Tuning>, chooseWay = planner(options)): Bot<SnakeWorld> {
  let plan = { cell: NONE, way: NONE };
  let held: Input = NEUTRAL;

  return (sight) => {
    const { me, seen, tick } = sight;
    const roundIsOn = seen.endedAt === 0 && (tick >= seen.beganAt || keyEndsWait(seen, options.tuning));
    if (!isSteerable(me) || (me.phase === Phase.waiting && !roundIsOn && !(me.choosing && isChoosing(seen)))) {
      plan = { cell: NONE, way: NONE };
      held = NEUTRAL;
      return held;
    }
    const cell = headOf(me, options.tuning.grid);
    if (plan.cell !== cell) plan = { cell, way: chooseWay(sight) };
    const key = STEPS[plan.way];
    const isDown = key.x === held.x && key.y === held.y;
    if (me.turn !== NONE || isDown || (plan.way === headingOf(me) && held !== NEUTRAL)) return held;
    if (!chance(options.rng, HESITATION[options.skill])) held = { ...NEUTRAL, ...key };
    return held;
  };
}
