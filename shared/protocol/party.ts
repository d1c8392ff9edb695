// A party's stages, limits and messages. docs/api.md describes them. The front page loads this, so it imports only types.
import type { DueDelivery, Parcel } from '../match/deliveries.ts';
import type { Setup } from '../match/setup.ts';
import type { World } from '../match/world.ts';

export type PartyStage = 'lobby' | 'practice' | 'heat' | 'standings' | 'final' | 'podium';

export const HEAT_SECONDS = { min: 10, default: 60, max: 180 };
export const MAX_HEATS = 12;
/** With this many heats played, each guest's worst does not count. */
export const HEATS_TO_DROP_ONE = 4;
export const FINALES = ['arena', 'raid'] as const;
export type FinaleKind = (typeof FINALES)[number];
export const FINALE_GAMES: Record<FinaleKind, string> = { arena: 'snake', raid: 'raid' };
/** With fewer guests there is no finale. */
export const FINALE_GUESTS: Record<FinaleKind, number> = { arena: 2, raid: 1 };
/** The arena counts as this many heats. */
export const ARENA_WEIGHT = 2;
export const BOARDS = 4;
/** How many deliveries the big screen shows at once. */
export const FLIGHTS = 4;

export interface HeatResult {
  score: number;
  points: number;
  /** Null if the run threw. */
  replayId: string | null;
  /** Their seat in that replay, if it is an arena's. */
  seat?: number;
  /** In a cup, what the score does not explain. */
  ending?: 'won' | 'gaveUp';
}

/** The feats that the big screen names. */
export const HONOURS = ['bestComeback', 'mostGifts', 'longestChain'] as const;

/** Something that a guest did well. `count` is its places, gifts, chain, score or heats, and `heat` is from 0. */
export interface Feat {
  kind: (typeof HONOURS)[number] | 'bestScore' | 'improved' | 'climbed' | 'gifts' | 'chain' | 'scored' | 'played';
  count: number;
  heat: number;
}

/** The message `standing`: a member's own place in the party. It is sent on joining, and whenever it changes. */
export interface Standing {
  organiser: boolean;
  /** As in `state.leaders` and the boards, or 0 for someone who only watches. */
  guestId: number;
  /** Why someone who wanted to play is watching. */
  turnedAway?: 'full' | 'locked';
  /** 0 until they have played a heat. Equal points share a place. */
  place: number;
  /** How many have a place. */
  of: number;
  points: number;
  /** Places gained in the last heat. Negative if they fell. */
  climbed: number;
  /** One for each heat so far and then one for the arena, or null where they missed it. */
  heats: ((HeatResult & { place: number }) | null)[];
  /** The index in `heats` of the one that does not count, or −1. */
  dropped: number;
  /** From 0, or null without teams. */
  team: number | null;
  /** What they added to their team's points, in each of `heats`. */
  added: number[];
  /** Their points in all of this evening's programmes, this one included. */
  evening: number;
  /** The code of the arena in which they play, or which they can watch. Empty until it is open. */
  finalCode: string;
  /** On the podium, for everyone with a place. */
  feat?: Feat;
}

/** All that a run has been sent, and whom from. It replaces the list before. */
export interface RunMail {
  deliveries: DueDelivery[];
  senders: string[];
}

/** The message `run`: how a guest's world stands. It is sent once a second in a heat, when its mail changes, and in answer to `play`. */
export interface RunReport extends Partial<RunMail> {
  /** As in `state.stretch`, and in this run's input batches. */
  stretch: number;
  /** The run's `Setup.duration`. A latecomer's is shorter than the heat. */
  duration: number;
  /** As `TimelineFeed.report` takes them. */
  steps: number;
  behind: number;
  score: number;
  place: number;
  of: number;
  /** Who is next to pass. */
  above?: { name: string; score: number };
  /** Where their latest delivery went, for a few seconds. */
  sent?: { parcel: Parcel; to: string };
  /** In the answer to `play`. */
  setup?: Setup;
  /** The true world, when the client cannot know it: after a reload or a dead line, and always if it is not paced. */
  world?: World;
  /** The world threw, and the run has ended with the score that it had. */
  failed?: true;
}

/** A guest as others see them. The answer to `teams` has one for each. */
export interface GuestInfo {
  guestId: number;
  name: string;
  bot: boolean;
  /** From 0, or −1 without teams. */
  team: number;
}

/** One of the big screen's live boards. The message `boards` carries all of them, five times a second. */
export interface BoardUpdate extends GuestInfo, Partial<RunMail> {
  reason: 'leader' | 'climber' | 'new';
  /** Where to begin, when the board is new to this screen. */
  keyframe?: { world: World; duration: number; setup: Setup };
  /** Packed, one a step, following on from the keyframe or the last update. */
  inputs: number[];
}

/** `GET /api/parties/CODE`. */
export interface PartySummary {
  code: string;
  url: string;
  stage: PartyStage;
  /** From 1. */
  heat: number;
  heats: number;
  game: string;
  guests: number;
  resultsId: string | null;
}

export interface SavedRow {
  /** The entrant's number in their party or cup. Results from before 3.0 have none. */
  id?: number;
  place: number;
  name: string;
  bot: boolean;
  team: number | null;
  points: number;
  heats: (HeatResult | null)[];
}

/** `GET /api/results/ID`. */
export interface PartyResults {
  /** Left out for a party. A cup's `heats` are its matches. */
  kind?: 'cup';
  /** In a co-op cup, the team's score and the par in each match. */
  rounds?: { score: number; par: number }[];
  playedAt: string;
  heats: { game: string; mode?: 'arena'; tieBreak?: true }[];
  /** Both are best first. */
  standings: SavedRow[];
  teams: { team: number; place: number; points: number }[];
  /** In results from before 3.0: how many of the first places their final decided. Otherwise 0. */
  finalists: number;
  /** The replay of that final, or of the winner's arena. */
  finalReplayId: string | null;
}
