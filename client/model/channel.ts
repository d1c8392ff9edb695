// Which room `/tv` and the front page show, and which highlights while there is none.
import { activityOf } from '../../shared/protocol/activity.ts';
import type { RoomSummary } from '../../shared/protocol/api.ts';
import type { Highlight } from '../../shared/replay/highlights.ts';

/** Long enough for the verdict and its instant replay. */
const RESULT_MS = 14_000;
const MATCHES_A_ROUND = 3;
const HIGHLIGHTS_A_MATCH = 2;
/** A match that comes round again shows others of its best few. */
const BEST_OF_A_MATCH = 6;
export const HIGHLIGHTS_A_ROUND = MATCHES_A_ROUND * HIGHLIGHTS_A_MATCH;

export interface Feature {
  /** Its watch code, so that the viewer is no member even of an open room. */
  code: string;
  /** No person is in it, so anything else is better. */
  onlyBots: boolean;
  /** When its match was first seen to be over. */
  endedAt?: number;
}

/** A match that people have left to bots is not one of these. */
const hasOnlyBots = (room: RoomSummary): boolean => activityOf(room) === 'bots' && room.players.every(({ bot }) => bot);

/** Two people are better than one, and from there a close match counts for more than a larger one. */
function appealOf({ present, players }: RoomSummary): number {
  const [first, second = 0] = players.map(({ score }) => score).sort((a, b) => b - a);
  const closeness = players.length > 1 ? (second + 1) / (first + 1) : 0;
  return Math.min(present, 2) + closeness + present / 100;
}

/**
 * Call with each new list of rooms. People are followed to the end of their match and through its result, and into a
 * rematch that begins by then. A pause is never shown.
 */
export function nextFeature(
  shown: Feature | undefined,
  rooms: readonly RoomSummary[],
  now: number,
): Feature | undefined {
  const current = rooms.find(({ watchCode }) => watchCode === shown?.code);
  if (shown && current?.phase === 'results') {
    const { endedAt = now } = shown;
    if (now - endedAt < RESULT_MS && !shown.onlyBots) return { ...shown, endedAt };
  }
  const live = rooms.filter((room) => activityOf(room) === 'live').sort((a, b) => appealOf(b) - appealOf(a));
  const choices = live.length > 0 ? live : rooms.filter(hasOnlyBots);
  const room = choices.find((each) => each === current) ?? choices[0];
  return room && { code: room.watchCode, onlyBots: live.length === 0 };
}

/** Takes the day's matches in turn. A new one goes to the front. */
export class Rota {
  /** How often each has been shown, from the one that is due next. */
  private timesShown = new Map<string, number>();

  /** `ids` are the day's matches, newest first. */
  due(ids: readonly string[]): string[] {
    const known = [...this.timesShown].filter(([id]) => ids.includes(id));
    const fresh = ids.filter((id) => !this.timesShown.has(id));
    this.timesShown = new Map([...fresh.map((id) => [id, 0] as const), ...known]);
    return [...this.timesShown.keys()].slice(0, MATCHES_A_ROUND);
  }

  /** Sends a match to the back, and says which of its highlights to show this time, in the order of play. */
  take(id: string, highlights: readonly Highlight[]): Highlight[] {
    const times = this.timesShown.get(id) ?? 0;
    this.timesShown.delete(id);
    this.timesShown.set(id, times + 1);
    const best = highlights.slice(0, BEST_OF_A_MATCH);
    const first = (times * HIGHLIGHTS_A_MATCH) % best.length;
    const rotated = [...best.slice(first), ...best.slice(0, first)];
    return rotated.slice(0, HIGHLIGHTS_A_MATCH).sort((a, b) => a.tick - b.tick);
  }
}
