// Between waves each player takes one of three upgrades, by steering into it. A game says what they are and where they lie.
import type { Point } from '../core/maths.ts';
import { roll, seededRng } from '../core/random.ts';
import { seconds } from '../core/units.ts';
import { type Context, isGuessed, type Stage, type WorldParams } from './stage.ts';
import type { Player, World } from './world.ts';

export const OFFER_SIZE = 3;
export const OFFER_TICKS = seconds(5);
/** None can be taken at first, so that nobody takes the one that appears on top of them. */
export const ARRIVAL_TICKS = seconds(1);
/** Far from the games' own streams of the seed. */
const STREAM = 0x75_0000;

export interface UpgradeRules<W extends World, T, K extends string> {
  /** Each kind, and how often one player can take it. Worlds hold a kind by its place here. */
  limits: Record<K, number>;
  /** Ticks to stay on one to take it. A piece that must cross one to reach another needs some. */
  dwell: number;
  /** Where the three lie. */
  places(world: W, params: WorldParams<T>): Point[];
  touches(world: W, player: number, place: Point, params: WorldParams<T>): boolean;
}

export const isChoosing = (world: World): boolean => world.offer.length > 0;

/** A stage that runs `stages`, or `instead` while an offer is open. */
export const unlessChoosing =
  <W extends World, T, E extends string>(
    stages: readonly Stage<W, T, E>[],
    instead: typeof stages = [],
  ): Stage<W, T, E> =>
  (world, context) => {
    for (const stage of isChoosing(world) ? instead : stages) stage(world, context);
  };

export class Upgrades<W extends World = World, T = unknown, K extends string = string> {
  readonly kinds: K[];

  constructor(readonly rules: UpgradeRules<W, T, K>) {
    this.kinds = Object.keys(rules.limits) as K[];
  }

  /** How often a player has taken one. */
  level({ upgrades }: Player, kind: K): number {
    let level = 0;
    for (const taken of upgrades) if (this.kinds[taken] === kind) level++;
    return level;
  }

  /** Whether a player may now take the one at this place of the offer. */
  isOpenTo(world: W, player: Player, slot: number): boolean {
    return player.choosing && !player.gone && this.hasRoomFor(player, world.offer[slot]);
  }

  /** Opens an offer, drawn by the seed and the stage from the kinds that someone can still take. */
  offer(world: W, { config }: WorldParams<T>): void {
    const rng = seededRng(config.seed, STREAM + world.stage);
    const present = world.players.filter(({ gone }) => !gone);
    const left = [...this.kinds.keys()].filter((kind) => present.some((player) => this.hasRoomFor(player, kind)));
    world.offer = [];
    while (left.length > 0 && world.offer.length < OFFER_SIZE)
      world.offer.push(...left.splice(roll(rng, left.length), 1));
    world.offeredAt = world.tick;
    for (const player of present) player.choosing = true;
  }

  /** The stage that hands them out, and closes the offer when all have chosen or time is up. */
  readonly take = (world: W, context: Context<T, 'upgrade'>): void => {
    if (!isChoosing(world)) return;
    const age = world.tick - world.offeredAt;
    if (age >= ARRIVAL_TICKS)
      for (const player of world.players.keys()) if (!isGuessed(context, player)) this.reach(world, player, context);
    if (age < OFFER_TICKS && world.players.some((player) => this.openSlots(world, player).length > 0)) return;
    world.offer = [];
    for (const player of world.players) Object.assign(player, { choosing: false, dwelt: 0 });
  };

  /** The place of the offer that a player is on and may take, or −1. */
  slotUnder(world: W, player: number, params: WorldParams<T>): number {
    const places = this.rules.places(world, params);
    const open = this.openSlots(world, world.players[player]);
    return open.find((slot) => this.rules.touches(world, player, places[slot], params)) ?? -1;
  }

  /** Where a bot steers, if it has one to take. It chooses at random, and keeps to its choice. */
  targetFor(world: W, player: number, params: WorldParams<T>): Point | undefined {
    const open = this.openSlots(world, world.players[player]);
    if (open.length === 0) return undefined;
    const rng = seededRng(params.config.seed + world.stage, STREAM - 1 - player);
    return this.rules.places(world, params)[open[roll(rng, open.length)]];
  }

  private hasRoomFor(player: Player, kind: number): boolean {
    return this.level(player, this.kinds[kind]) < this.rules.limits[this.kinds[kind]];
  }

  private openSlots(world: W, player: Player): number[] {
    return [...world.offer.keys()].filter((slot) => this.isOpenTo(world, player, slot));
  }

  private reach(world: W, index: number, context: Context<T, 'upgrade'>): void {
    const player = world.players[index];
    const slot = this.slotUnder(world, index, context);
    player.dwelt = slot < 0 ? 0 : player.dwelt + 1;
    if (player.dwelt <= this.rules.dwell) return;
    const kind = world.offer[slot];
    player.upgrades.push(kind);
    Object.assign(player, { choosing: false, dwelt: 0 });
    const { x, y } = this.rules.places(world, context)[slot];
    context.emit('upgrade', index, { player: index, x, y, value: kind });
  }
}
