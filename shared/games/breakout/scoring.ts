// What bricks are worth.
import { brickAt, endOf } from './field.ts';
import type { ImpactStep, Scoring } from './strikes.ts';

/** A brick is worth more for each that its ball has broken since it left a paddle. */
export const points: Scoring = {
  dent(world, { player }, { tuning }) {
    world.players[player].score += tuning.dentPoints;
  },
  break(world, { cell, player, ball }, { tuning, emit }) {
    const value = tuning.brickPoints * (ball?.combo ?? 1);
    world.players[player].score += value;
    if (ball) emit('points', cell, { ...brickAt(world, cell, tuning), player, value });
  },
};

/** In versus the score is goals, and bricks earn floors instead. */
export const floors: Scoring = {
  break(world, { player }, { tuning, emit }) {
    const paddle = world.players[player];
    if (world.tick > tuning.floorsUntil || ++paddle.bricks < tuning.bricksPerFloor) return;
    paddle.bricks = 0;
    world.floors |= endOf(player, tuning);
    emit('earn', player, { player });
  },
};

/** As `floors`, and counts the bricks for the results. */
export const countedFloors: Scoring = {
  break(world, strike, context, earlier) {
    world.players[strike.player].broken++;
    floors.break(world, strike, context, earlier);
  },
};

export const countSaves: ImpactStep = (world, { saves }) => {
  for (const player of saves) world.players[player].saves++;
};
