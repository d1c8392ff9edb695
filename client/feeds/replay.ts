import { TICK_RATE } from '../../shared/core/units.ts';
import type { Result } from '../../shared/formats/format.ts';
import type { Match } from '../../shared/match/match.ts';
import type { Listener } from '../../shared/match/simulation.ts';
import type { Replay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { type Verification, verify } from '../../shared/replay/verify.ts';
import type { Frame } from './feed.ts';
import { LocalFeed } from './local.ts';

/** The page gets a turn after this much of running through a replay. */
const SLICE_MS = 25;

export interface OpenOptions {
  /** Told the share that is done, from 0 to 1. */
  onProgress?(share: number): void;
  signal?: AbortSignal;
  /** Told of the events, and then of the match, at each tick of the way. */
  listener?: Listener;
  onStep?(match: Match): void;
}

/** Plays a replay, once it has run through it: that gives the verdict, and the bookmarks that make seeking quick. */
export class ReplayFeed extends LocalFeed {
  readonly verdict: Verification;
  /** How far it can be played: to the end of the log, unless it fails before. */
  readonly ticks: number;
  readonly result?: Result;

  private constructor(
    readonly replay: Replay,
    private readonly playback: Playback,
    /** The first player's score at each second of the game's clock, and at the end. */
    readonly scoresBySecond: number[],
  ) {
    super(playback.match, (listener) => playback.match.tick < this.ticks && playback.step(listener));
    this.verdict = verify(replay, playback);
    this.ticks = playback.match.tick;
    this.result = playback.match.result;
    this.seek(0);
  }

  /** Runs through the replay in slices, as an hour of play takes a slow phone several seconds. */
  static async open(replay: Replay, { onProgress, signal, listener, onStep }: OpenOptions = {}): Promise<ReplayFeed> {
    const playback = new Playback(replay.game, replay.setup, replay.log);
    const { match } = playback;
    const scores = [0];
    for (let yieldAt = performance.now() + SLICE_MS; !playback.ended; ) {
      try {
        playback.seek(match.tick + 1, listener);
      } catch {
        // `verify` goes on from the last bookmark, meets the same fault, and reports it.
        playback.seek(0);
        break;
      }
      onStep?.(match);
      scores[Math.ceil(match.world.tick / TICK_RATE)] = match.worlds[0].players[0].score;
      if (match.tick % TICK_RATE > 0 || performance.now() < yieldAt) continue;
      onProgress?.(match.tick / replay.log.ticks);
      await new Promise((resolve) => setTimeout(resolve));
      // Safari before 15.4 has no `throwIfAborted`.
      if (signal?.aborted) throw new Error('aborted');
      yieldAt = performance.now() + SLICE_MS;
    }
    return new ReplayFeed(replay, playback, scores);
  }

  get canBeRaced(): boolean {
    return this.match.format.singlePlayer && !this.verdict.problem;
  }

  /** Everyone in the match as it stands. Someone who joins a crowd later has a name already. */
  get roster(): { name: string; score: number; team: number; out?: boolean }[] {
    const { players, format } = this.match;
    const { names } = this.replay;
    return players.map(({ score, team, gone }, seat) => ({
      name: names[seat],
      score,
      team,
      out: format.crowd && gone,
    }));
  }

  override frame(now: number): Frame {
    return { ...super.frame(now), senders: this.replay.senders };
  }

  seek(tick: number): void {
    this.playback.seek(Math.min(tick, this.ticks));
    this.cut();
  }
}
