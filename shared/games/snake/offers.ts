// The offer between two stages, and what the upgrades do that no older stage has a place for.
import { divide } from '../../core/maths.ts';
import { seconds } from '../../core/units.ts';
import { isChoosing, OFFER_TICKS } from '../../match/upgrades.ts';
import { plainApple } from './apples.ts';
import { cellAfter, mapOf } from './board.ts';
import { headOf, lay, wayOf, waysOf } from './body.ts';
import { Direction, NONE } from './grid.ts';
import { justMoved } from './moving.ts';
import { nextRound, spawn } from './rounds.ts';
import { isBetweenRounds, PER_LEVEL, teamLevel, upgrades } from './upgrades.ts';
import { canEat, type SnakeStage, type SnakeWorld } from './world.ts';

/** Snakes lie under the middle upgrade, and wait this long for a key. */
const START = { columns: [15, 13, 16, 14], row: 22, wait: seconds(3) };

const openOffer: SnakeStage = (world, context) => {
  upgrades.offer(world, context);
  world.solidAt = world.tick + 2 * OFFER_TICKS;
  for (const apple of world.apples) apple.cell = NONE;
  world.players.forEach((snake, player) => {
    spawn(world, context, player, world.tick + START.wait, 100);
    const { growth, length, input } = snake;
    lay(snake, { x: START.columns[player], y: START.row }, Array(length).fill(Direction.up));
    // A key that is still down from the stage sets nobody off.
    Object.assign(snake, { growth, steered: input });
  });
};

function equip(world: SnakeWorld, sharedApples: number): void {
  for (const snake of world.players) {
    snake.shields = PER_LEVEL.shields * upgrades.level(snake, 'helmet');
    snake.growth = divide(snake.growth, 1 + upgrades.level(snake, 'slim'));
  }
  const shared = world.apples.filter(({ owner, golden, key }) => owner === NONE && !golden && !key).length;
  for (let count = shared; count < sharedApples + teamLevel(world, 'seeds'); count++) world.apples.push(plainApple());
}

/** Nobody crashes during an offer: a snake turns at the edge. */
export const turnAtEdges: SnakeStage = (world, { tuning }) => {
  if (!isBetweenRounds(world)) return;
  for (const snake of world.players) {
    const isOpen = (way: number): boolean => cellAfter(world, tuning, headOf(snake, tuning.grid), way) !== NONE;
    if (world.tick < snake.movesAt || isOpen(wayOf(snake))) continue;
    Object.assign(snake, { turn: waysOf(snake).find(isOpen), laterTurn: NONE });
  }
};

/** Puts an offer between a stage's outro and the next stage. A turn is too short for one. */
export const nextRoundAfterOffer: SnakeStage = (world, context) => {
  const { config, tuning } = context;
  const { stage, endedAt } = world;
  const offers = endedAt > 0 && stage + 1 < tuning.rounds && !config.inTurns;
  if (offers && world.tick === endedAt + tuning.outroTime) openOffer(world, context);
  upgrades.take(world, context);
  if (!isChoosing(world)) nextRound(world, context);
  if (world.stage === stage) return;
  world.solidAt = 0;
  equip(world, tuning.sharedApples);
};

/** A magnet draws an apple into a mouth that is empty. */
export const pullApples: SnakeStage = (world, { tuning, emit }) => {
  const { grid, wraps } = tuning;
  world.players.forEach((snake, player) => {
    const reach = PER_LEVEL.reach * upgrades.level(snake, 'magnet');
    if (reach === 0 || !justMoved(snake, world, tuning)) return;
    const head = headOf(snake, grid);
    if (!mapOf(world, tuning).isSoil[head] || world.apples.some(({ cell }) => cell === head)) return;
    const apple = world.apples.find(
      (each) => each.cell !== NONE && canEat(each, player) && grid.distance(each.cell, head, wraps) <= reach,
    );
    if (!apple) return;
    emit('pull', apple.cell, { ...grid.centres[apple.cell], player });
    apple.cell = head;
  });
};
