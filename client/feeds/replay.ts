import { TICK_RATE } from '../../shared/core/units.ts';
import type { Replay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { type Verification, verify } from '../../shared/replay/verify.ts';
import { LocalFeed } from './local.ts';

/** Plays a replay, once it has run through it: that gives the verdict, and the bookmarks that make seeking quick. */
export class ReplayFeed extends LocalFeed {
  readonly verdict: Verification;
  /** How far it can be played: to the end of the log, unless it fails before. */
  readonly ticks: number;

  constructor(
    readonly replay: Replay,
    private readonly playback = new Playback(replay.game, replay.setup, replay.log),
  ) {
    super(playback.match, (listener) => playback.match.tick < this.ticks && playback.step(listener));
    this.verdict = verify(replay, playback);
    this.ticks = playback.match.tick;
    this.seek(0);
  }

  seek(tick: number): void {
    this.playback.seek(Math.min(tick, this.ticks));
    this.cut();
  }

  /** The first player's score at each second of the game's clock, and at the end. */
  scoresBySecond(): number[] {
    const playback = new Playback(this.replay.game, this.replay.setup, this.replay.log);
    const { match } = playback;
    const scores = [0];
    while (match.tick < this.ticks) {
      playback.step();
      scores[Math.ceil(match.world.tick / TICK_RATE)] = match.scores[0];
    }
    return scores;
  }
}
