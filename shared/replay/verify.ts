import t from '#text/reasons-replay';
import type { Replay } from './file.ts';
import { Playback } from './playback.ts';

export interface Verification {
  /** What the log really leads to. */
  scores: number[];
  /** Why the replay does not prove its scores, if it does not. */
  problem?: string;
}

/** Simulates a replay again, and compares the end with what it claims. */
export function verify(replay: Replay, playback = new Playback(replay.game, replay.setup, replay.log)): Verification {
  const { match } = playback;
  const verdict = (problem?: string): Verification => ({ scores: match.scores, problem });
  try {
    playback.seek(replay.log.ticks);
  } catch {
    // Rules may rely on a level being there; a forged file can leave it out.
    return verdict(t.unverified.matchFails({ tick: match.tick }));
  }
  if (match.scores.join() !== replay.scores.join()) {
    return verdict(t.unverified.otherScores({ claimed: replay.scores.map(String), scores: match.scores.map(String) }));
  }
  if (!match.result || match.tick !== replay.log.ticks) return verdict(t.unverified.otherEnd());
  if (match.hash() !== replay.hash) return verdict(t.unverified.otherHash({ hash: match.hash() }));
  return verdict();
}
