// What being away or offline costs. A new kind of absence is a situation and its rows here, and nothing else.
import type { Presence } from '../people/presence.ts';
import type { LiveMatch } from './live-match.ts';
import type { Timeouts } from './timeouts.ts';

export type Situation =
  | 'lobby'
  /** Between matches, with a stranger waiting in another seat. */
  | 'keepingStrangerWaiting'
  /** In the live world, with others or with bots. */
  | 'playing'
  /** In a match that no bot may win for them. */
  | 'playingInPerson'
  /** In a one-player or one-device match that began with nobody waiting for a seat, and in one that did not. */
  | 'playingAlone'
  | 'playingAheadOfQueue'
  /** In a match that does not need them just now: it is paused, or it is not their turn. */
  | 'waiting'
  | 'queueing'
  /** Holding the host's role while someone else could take it, and while nobody could. */
  | 'hosting'
  | 'hostingAlone';

/** `pause` and `standIn` (a bot plays for them) last until they are back. */
export type Cost = 'pause' | 'standIn' | 'losePlace' | 'loseRole';

/** `absent` is either away or offline. Without a timeout, the cost comes at once. */
type Rule = readonly [status: 'absent' | 'away' | 'offline', cost: Cost, after?: keyof Timeouts];

// biome-ignore format: it is a table
const RULES: Record<Situation, readonly Rule[]> = {
  lobby:                  [['absent', 'losePlace', 'seatInLobby']],
  keepingStrangerWaiting: [['offline', 'losePlace', 'stragglers'], ['absent', 'losePlace', 'seatInQuickPlay']],
  playing:                [['absent', 'standIn', 'standIn'], ['absent', 'losePlace', 'seatInMatch']],
  playingInPerson:        [['absent', 'losePlace', 'seatInMatch']],
  playingAlone:           [['absent', 'pause'], ['offline', 'losePlace', 'seatInMatch'], ['absent', 'losePlace', 'pauseAlone']],
  playingAheadOfQueue:    [['absent', 'pause'], ['absent', 'losePlace', 'seatInMatch']],
  waiting:                [],
  // A hidden tab in the queue is someone listening for the tune that calls them.
  queueing:               [['offline', 'losePlace', 'seatInMatch']],
  hosting:                [['absent', 'loseRole', 'hostAbsent']],
  hostingAlone:           [],
};

export const NO_COSTS: readonly Cost[] = [];

/** The situation of a seat in a match. */
export function situationInMatch(live: LiveMatch, seat: number, othersWait: boolean): Situation {
  // After a restart the match waits for everyone, whoever's turn it is.
  const needed = live.isUp(seat) || live.pause?.reason === 'restart';
  if (live.pause?.reason === 'asked' || live.pause?.reason === 'screen' || !needed) return 'waiting';
  if (live.match.format.crowd) return 'playingInPerson';
  if (!live.match.format.singlePlayer && !live.isLocal) return 'playing';
  return othersWait && !live.hasLongPauses ? 'playingAheadOfQueue' : 'playingAlone';
}

/** Times one absence for a seat, a place in the queue or the host's role. Each rule counts only while it applies. */
export class AbsenceClock {
  private spent?: Map<Rule, number>;
  private absentSince = -1;

  /** Lets `ticks` pass, and returns the costs that are now due. */
  advance(presence: Presence, situation: Situation, ticks: number, timeouts: Timeouts): readonly Cost[] {
    if (presence.status === 'present') return NO_COSTS;
    if (!this.spent || presence.absentSince !== this.absentSince) this.spent = new Map();
    this.absentSince = presence.absentSince;
    const due: Cost[] = [];
    for (const rule of RULES[situation]) {
      const [status, cost, after] = rule;
      if (status !== 'absent' && status !== presence.status) continue;
      const spent = (this.spent.get(rule) ?? 0) + ticks;
      this.spent.set(rule, spent);
      if (!after || spent >= timeouts[after]) due.push(cost);
    }
    return due;
  }
}
