import type { Point } from '../../shared/core/maths.ts';
import type { Game } from '../../shared/match/game.ts';
import type { GameEvent, WorldParams } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';

/** A match's rules, and who is looking at it. It holds nothing that changes from tick to tick. */
export interface Viewpoint<T = unknown> extends WorldParams<T> {
  /** The player at this screen, or −1. It is −1 too where several share the screen, as none of them is "you". */
  me: number;
  /** Those several. */
  local?: readonly number[];
  /** In a crowd: the player whom the picture follows, or −1 for none, if that is not `me`. */
  follows?: number;
  /** In a crowd, by seat. */
  roster?: readonly { name: string; bot?: boolean; pad?: boolean }[];
  /** The seat of each of `world.players`, which gives their colour and number. */
  seats: readonly number[];
}

/** One picture's worth of a match. It is valid until the feed is next asked. */
export interface Frame<W extends World = World, T = unknown> extends Viewpoint<T> {
  game: Game;
  /** What to draw. For a player it is a prediction. */
  world: W;
  /** The latest world that is certain. Scores, lives and results are shown from this one, and never run backwards. */
  confirmed: W;
  /** The game's clock between ticks, for things whose place follows from when they began. */
  time: number;
  /** What has happened since the last frame. Each event comes once. */
  events: GameEvent[];
  /** The names that `world.deliveries` refers to. */
  senders?: readonly string[];
  /** An earlier run on the same seed, at the same moment. It is only ever drawn. */
  ghost?: Frame<W, T>;
  /** Where to draw one of the game's `bodies`: between ticks, with corrections eased. */
  at(id: number): Point | undefined;
}

/** Supplies frames: of a live match, a replay or local bots. */
export interface Feed {
  /** `now` is in milliseconds, on any steady clock. */
  frame(now: number): Frame | undefined;
}
