// What a party's guests send each other, and the twists of a heat.
import { divide } from '../../core/maths.ts';
import { roll } from '../../core/random.ts';
import { type DeliveryRules, earn } from '../../match/deliveries.ts';
import type { ModeRules } from '../../match/ruleset.ts';
import { COLUMNS, cellOf, countBricks } from './bricks.ts';
import type { BreakoutEvent } from './events.ts';
import { cellsWithBalls, centreOf, End, paddleY } from './field.ts';
import type { BreakoutStage } from './stage.ts';
import type { ImpactStep } from './strikes.ts';
import type { Tuning } from './tuning.ts';
import { type Breakout, grant, NOBODY } from './world.ts';

/** Below every wall, and close enough to the paddle to send a ball back fast. */
const RUBBLE_ROW = 14;
/** One cell in so many stays open. */
const GAP_EVERY = 3;

/** Good play is each blow of a ball, a bolt or a blast. */
export const earnByStrikes: ImpactStep = (world, { strikes }, context) => {
  earn(world, context, strikes.filter(({ player }) => player !== NOBODY).length);
};

const dropRubble: BreakoutStage = (world, context) => {
  const taken = cellsWithBalls(world, context);
  const gap = roll(world, GAP_EVERY);
  for (let cell = RUBBLE_ROW * COLUMNS; cell < (RUBBLE_ROW + 1) * COLUMNS; cell++) {
    if (cell % GAP_EVERY === gap || world.cells[cell] > 0 || taken.includes(cell)) continue;
    world.cells[cell] = cellOf('R');
    context.emit('rubble', cell, centreOf(cell, context.tuning));
  }
  world.left = countBricks(world.cells);
};

const giveHelp: BreakoutStage = (world, context) => {
  const [paddle] = world.players;
  for (const power of ['wide', 'fireball'] as const) grant(paddle, power, world.tick + context.tuning.lasts[power]);
  world.floors |= End.bottom;
  context.emit('gift', 0, { player: 0, x: paddle.x, y: paddleY(0, context) });
};

export const deliveries: DeliveryRules<Breakout, Tuning, BreakoutEvent> = {
  cost: 20,
  toCancel: 6,
  attack: dropRubble,
  gift: giveHelp,
};

export const twists: ModeRules<Breakout, Tuning, BreakoutEvent>['twists'] = {
  tiny: {
    tuning: (usual) => ({
      ...usual,
      teams: usual.teams.map((team) => ({ ...team, halfWidth: divide(2 * team.halfWidth, 3) })),
    }),
  },
  multiball: { tuning: (usual) => ({ ...usual, given: { twin: 2 } }) },
  dynamite: { tuning: (usual) => ({ ...usual, given: { bomb: 2 } }) },
  dark: {},
};
