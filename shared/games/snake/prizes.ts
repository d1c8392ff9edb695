// Things that lie on the board for a while. teamwork.ts and heat.ts have what they do.
import { headOf } from './body.ts';
import { NONE } from './grid.ts';
import { justMoved } from './moving.ts';
import { isAlive, type Prize, type Snake, type SnakeParams, type SnakeStage, type SnakeWorld } from './world.ts';

const BLANK = { plate: NONE, owner: NONE, helpers: 0, heldUntil: 0, hops: 0, way: 0, hoppedAt: 0 };

export function addPrize(world: SnakeWorld, kind: number, cell: number, life: number, more?: Partial<Prize>): void {
  world.prizes.push({ ...BLANK, kind, cell, grewAt: world.tick, fadesAt: world.tick + life, ...more });
}

/** A prize that has been taken has its time cut short. */
export const fadePrizes: SnakeStage = (world) => {
  const stays = ({ fadesAt }: Prize): boolean => world.tick < fadesAt && world.endedAt === 0;
  if (!world.prizes.every(stays)) world.prizes = world.prizes.filter(stays);
};

export const livingPlayers = ({ players }: SnakeWorld, where: (snake: Snake) => boolean): number[] =>
  [...players.keys()].filter((player) => isAlive(players[player]) && where(players[player]));

/** The players whose heads have entered `cell` on this tick. */
export const arrivalsAt = (world: SnakeWorld, { tuning }: SnakeParams, cell: number): number[] =>
  livingPlayers(world, (snake) => justMoved(snake, world, tuning) && headOf(snake, tuning.grid) === cell);

/** Those who are holding a melon's cage open, or a mouse still. */
export const helpersOf = (world: SnakeWorld, prize: Prize): number[] =>
  world.tick < prize.heldUntil ? [...world.players.keys()].filter((player) => prize.helpers & (1 << player)) : [];
