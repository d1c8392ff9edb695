// What takes two in co-op: a melon whose cage a plate opens, a mouse to corner, and the egg of a crashed partner.
// None is solid, so a partner who is late, or lets go, harms nobody.
import { divide, sum } from '../../core/maths.ts';
import { seededRng } from '../../core/random.ts';
import { seconds } from '../../core/units.ts';
import { isGuessed } from '../../match/stage.ts';
import { feed } from './apples.ts';
import { isVacant, mapOf, randomCell } from './board.ts';
import { cellsOf, covers, headOf } from './body.ts';
import { chainedReward } from './chains.ts';
import { hopAway, stepsFromHeads } from './fleeing.ts';
import { NONE } from './grid.ts';
import { addPrize, arrivalsAt, helpersOf, livingPlayers } from './prizes.ts';
import { spawn } from './rounds.ts';
import { EGG_LIFE, MELON, MOUSE, TEAM } from './tuning-3.ts';
import {
  Phase,
  type Prize,
  PrizeKind,
  type SnakeContext,
  type SnakeParams,
  type SnakeStage,
  type SnakeWorld,
} from './world.ts';

/** Far from the apples' streams of the seed. */
const STREAM = 0x70_0000;
const FIRST_AT = seconds(1);
/** Nothing asks for a turn right at the wall, or at a rock. */
const BARE_RINGS = 2;

/** Melons and mice come in turn, by the clock. */
export const bringPrizes: SnakeStage = (world, { config, tuning }) => {
  const { grid } = tuning;
  const age = world.tick - world.beganAt - FIRST_AT;
  const every = divide(TEAM.every, config.players);
  if (world.endedAt > 0 || age < 0 || age % every !== 0) return;
  const rng = seededRng(config.seed, STREAM + world.tick);
  const { isSoil } = mapOf(world, tuning);
  const isFree = (cell: number): boolean =>
    grid.ringOf(cell) >= BARE_RINGS &&
    [0, -1, 1, -grid.side, grid.side].every((aside) => isSoil[cell + aside]) &&
    isVacant(world, grid, cell);
  const cell = randomCell(grid, rng, isFree);
  if (cell === NONE) return;
  if ((age / every + world.stage) % 2 === 1) return addPrize(world, PrizeKind.mouse, cell, TEAM.life);
  const plate = randomCell(grid, rng, (each) => {
    const away = grid.distance(each, cell, tuning.wraps);
    return away >= MELON.plateDistance.least && away <= MELON.plateDistance.most && isFree(each);
  });
  if (plate !== NONE) addPrize(world, PrizeKind.melon, cell, TEAM.life, { plate });
};

/** Whoever helps is counted until the hold lapses. */
function hold(world: SnakeWorld, context: SnakeContext, prize: Prize, helpers: number[], time: number): void {
  if (world.tick >= prize.heldUntil) {
    prize.helpers = 0;
    const event = prize.kind === PrizeKind.melon ? 'plate' : 'cornered';
    context.emit(event, prize.cell, { ...context.tuning.grid.centres[prize.cell], player: helpers[0] });
  }
  prize.helpers |= sum(helpers.map((player) => 1 << player));
  prize.heldUntil = world.tick + time;
}

/** Feeds everyone who had a part in it, so it does not matter which of them gets there first. */
function shareOut(world: SnakeWorld, context: SnakeContext, prize: Prize): void {
  const eaters = arrivalsAt(world, context, prize.cell);
  if (eaters.length === 0) return;
  const team = [...new Set([...eaters, ...helpersOf(world, prize)])].filter((player) => !world.players[player].gone);
  const points = team.length > 1 ? TEAM.points : TEAM.lonePoints;
  for (const player of team) feed(world, context, player, { event: 'treat', points, growth: 1 }, chainedReward);
  prize.fadesAt = world.tick;
  if (team.length === 1) return;
  world.eaten += TEAM.quota;
  context.emit('together', prize.cell, { ...context.tuning.grid.centres[prize.cell], value: prize.kind });
}

function tendMelon(world: SnakeWorld, context: SnakeContext, melon: Prize): void {
  const { grid } = context.tuning;
  const pressers = livingPlayers(world, (snake) => covers(snake, grid, melon.plate));
  if (pressers.length > 0) hold(world, context, melon, pressers, MELON.staysOpen);
  if (world.tick < melon.heldUntil) shareOut(world, context, melon);
  else
    for (const player of arrivalsAt(world, context, melon.cell))
      context.emit('rattle', melon.cell, { ...grid.centres[melon.cell], player, places: [grid.centres[melon.plate]] });
}

export const huntersOf = (world: SnakeWorld, { tuning: { grid, wraps } }: SnakeParams, mouse: Prize): number[] =>
  livingPlayers(world, (snake) => grid.distance(headOf(snake, grid), mouse.cell, wraps) <= MOUSE.corneredAt);

function tendMouse(world: SnakeWorld, context: SnakeContext, mouse: Prize): void {
  const { tuning, emit } = context;
  const hunters = huntersOf(world, context, mouse);
  if (hunters.length > 1) hold(world, context, mouse, hunters, MOUSE.staysFrozen);
  shareOut(world, context, mouse);
  const canRun = world.tick >= Math.max(mouse.heldUntil, mouse.hoppedAt + MOUSE.hopTime) && mouse.hops < MOUSE.maxHops;
  if (!canRun || world.tick >= mouse.fadesAt || stepsFromHeads(world, tuning, mouse.cell) > MOUSE.scaredAt) return;
  if (hopAway(world, tuning, mouse, BARE_RINGS))
    emit('hop', mouse.cell, { ...tuning.grid.centres[mouse.cell], value: -3 });
}

/** A partner's touch wins the life back, and ends the wait. A guess at one revives nobody. */
function tendEgg(world: SnakeWorld, context: SnakeContext, egg: Prize): void {
  const { tuning, emit } = context;
  const isRescuer = (player: number): boolean => player !== egg.owner && !isGuessed(context, player);
  const [player] = arrivalsAt(world, context, egg.cell).filter(isRescuer);
  if (player === undefined) return;
  egg.fadesAt = world.tick;
  world.lives++;
  const { phase, gone } = world.players[egg.owner];
  if (phase === Phase.dead && !gone) spawn(world, context, egg.owner, world.tick + tuning.returnWait, 100);
  emit('hatch', egg.owner, { ...tuning.grid.centres[egg.cell], player, value: egg.owner });
}

/** By `PrizeKind`. */
const TEND = [tendMelon, tendMouse, tendEgg];

export const tendPrizes: SnakeStage = (world, context) => {
  for (const prize of world.prizes) TEND[prize.kind](world, context, prize);
};

/** A snake that has just died leaves an egg, as near its head as is safe to fetch. */
export const layEggs: SnakeStage = (world, { tuning }) => {
  const { grid } = tuning;
  world.players.forEach((snake, owner) => {
    if (snake.phase !== Phase.dead || snake.movesAt !== world.tick || world.lives === 0) return;
    const isSafe = (cell: number): boolean => mapOf(world, tuning).isSoil[cell] && grid.ringOf(cell) > 1;
    addPrize(world, PrizeKind.egg, cellsOf(snake, grid).slice(2).find(isSafe) ?? tuning.home, EGG_LIFE, { owner });
  });
};
