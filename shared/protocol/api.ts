// What the HTTP routes answer. docs/api.md describes them.
import type { Size } from '../core/maths.ts';
import type { ModeSummary } from '../match/modes.ts';
import type { RoomMode, Settings } from '../match/setup.ts';
import type { Phase } from './room.ts';

/** How a game can be played under one rules number. */
export interface RulesetSummary {
  rules: number;
  /** In pixels. An input's `aim` runs from 1 to its width. */
  field: Size;
  modes: ModeSummary[];
  /** Each setting's choices. */
  settings: Record<string, readonly string[]>;
  defaults: Settings;
}

/** A game under its latest rules. */
export interface GameSummary extends RulesetSummary {
  id: string;
  title: string;
  /** Every rules number, oldest first. */
  rulesets: RulesetSummary[];
}

export interface RoomDescription {
  game: string;
  mode: RoomMode;
  phase: Phase;
  tick: number;
  players: { seat: number; name: string; score: number; bot: boolean; connected: boolean }[];
  queued: number;
  spectators: number;
  replayId: string | null;
  /** How many seats have a person in them who is connected and not away. */
  present: number;
  /** The host lets strangers join. */
  open: boolean;
}

export interface RoomSummary extends RoomDescription {
  /** The code that was asked for. A list gives the watch code, unless the room is open. */
  code: string;
  url: string;
  watchCode: string;
}

/** What a code leads to. `watch` is a room's watch code. */
export type CodeKind = 'room' | 'party' | 'watch';

export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export interface ScoreRow {
  id: string;
  names: string[];
  /** A team's total, or in versus and turns the best of `scores`. */
  score: number;
  scores: number[];
  winners: number[];
  ticks: number;
  /** Null once the replay has made way for newer ones. */
  replayId: string | null;
  playedAt: string;
}

/** A match that the arcade still has. */
export type KeptMatch = Pick<ScoreRow, 'id' | 'replayId'>;
/** How many can be asked about at once: all that a browser's record shows. */
export const MAX_MATCH_IDS = 300;

/** One game's challenge today. */
export interface DailyChallenge {
  game: string;
  /** How many ranked runs there have been. */
  runs: number;
  /** How many people have made them, which is how long the day's table is. */
  people: number;
  /** The best run of whoever played the matches that were asked about, and its place among people, or 0. */
  best: ScoreRow | null;
  place: number;
  leader: ScoreRow | null;
  /** Yesterday's winner. */
  yesterday: ScoreRow | null;
}

export interface DailySummary {
  day: string;
  /** Until the next day's challenges. */
  secondsLeft: number;
  challenges: DailyChallenge[];
}

/** One of the server's own addresses, and the name of its network adapter. */
export interface NetworkAddress {
  adapter: string;
  host: string;
}
