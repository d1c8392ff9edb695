// As in volleyball: a ball takes the colour of the paddle that returns it, and gains by each change of hands.
import { brickIn } from './bricks.ts';
import { ballAt, inPixels } from './field.ts';
import { type ImpactStep, lightFuse } from './strikes.ts';
import type { Tuning } from './tuning.ts';
import type { Ball } from './world.ts';

export const isCharged = ({ passes }: Ball, { mostPasses }: Tuning): boolean => passes > 0 && passes === mostPasses;

/** A teammate who is under the ball gets the pass even if its owner is too, so backing up never spoils one. */
export const passBalls: ImpactStep = (world, { returns }, context) => {
  const { tuning, emit } = context;
  for (const { slot, players } of returns) {
    const ball = world.balls[slot];
    const at = inPixels(ballAt(world, ball, context));
    const player = players.findLast((each) => each !== ball.owner);
    if (player !== undefined) {
      ball.owner = player;
      ball.passes = Math.min(ball.passes + 1, tuning.mostPasses);
      emit(isCharged(ball, tuning) ? 'spike' : 'pass', slot, { ...at, player, value: ball.passes });
    } else if (ball.passes > 0 && world.players.every(({ late }) => late === 0)) {
      // While a line is stalled nobody can tell whose turn it is, so the charge is kept.
      ball.passes = 0;
      emit('fumble', slot, { ...at, player: ball.owner });
    }
  }
};

/** A fully charged ball hits as hard as a fireball, and blows up the first brick that it reaches. */
export const spikeBricks: ImpactStep = (world, { strikes }, { tuning }) => {
  for (const strike of strikes) {
    const { ball, cell, player } = strike;
    const { hits, kind } = brickIn(world.cells[cell]);
    if (!ball || !isCharged(ball, tuning) || hits === 0 || kind === 'lock') continue;
    strike.force = 'fire';
    if (ball.combo === 0 && kind !== 'boss') lightFuse(world, cell, player, tuning);
  }
};
