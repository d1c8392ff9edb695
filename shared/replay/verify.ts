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
    return verdict(`its match cannot be simulated past tick ${match.tick}`);
  }
  if (match.scores.join() !== replay.scores.join()) {
    return verdict(`it claims ${replay.scores.join(', ')}, but its log leads to ${match.scores.join(', ')}`);
  }
  if (!match.result || match.tick !== replay.log.ticks) return verdict('its log and its match do not end together');
  if (match.hash() !== replay.hash) return verdict(`its final hash is not the ${match.hash()} that its log leads to`);
  return verdict();
}
