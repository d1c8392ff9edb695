import { seconds } from '../core/units.ts';
import type { Game } from '../match/game.ts';
import { Match, type Progress } from '../match/match.ts';
import type { Setup } from '../match/setup.ts';
import type { Listener } from '../match/simulation.ts';
import type { Log, LoggedCommand } from './log.ts';

/** A seek simulates at most this much. */
const CHECKPOINT_EVERY = seconds(5);

/** A match, played again from its log. */
export class Playback {
  readonly match: Match;
  private readonly commands = new Map<number, LoggedCommand[]>();
  private readonly checkpoints: Progress[] = [];

  constructor(
    game: Game,
    setup: Setup,
    readonly log: Log,
  ) {
    this.match = new Match(game, setup);
    for (const command of log.commands) this.commands.set(command.tick, [...this.commandsAt(command.tick), command]);
    this.applyCommands();
    this.checkpoints.push(this.match.save());
  }

  get ended(): boolean {
    return this.match.result !== undefined || this.match.tick >= this.log.ticks;
  }

  step(listener?: Listener): void {
    if (this.ended) return;
    this.match.advance(this.log.at(this.match.tick), listener);
    this.applyCommands();
  }

  /** Plays to the end of the log, keeping nothing on the way. */
  finish(): Match {
    while (!this.ended) this.step();
    return this.match;
  }

  /** Goes to any tick, leaving bookmarks on the way so that the next time is quick. */
  seek(tick: number, listener?: Listener): void {
    const { match, checkpoints } = this;
    const nearest = checkpoints.findLast((checkpoint) => checkpoint && checkpoint.tick <= Math.max(0, tick));
    if (nearest && (tick < match.tick || nearest.tick > match.tick)) match.load(nearest);
    while (match.tick < tick && !this.ended) {
      this.step(listener);
      if (match.tick % CHECKPOINT_EVERY === 0) checkpoints[match.tick / CHECKPOINT_EVERY] ??= match.save();
    }
  }

  private commandsAt(tick: number): LoggedCommand[] {
    return this.commands.get(tick) ?? [];
  }

  private applyCommands(): void {
    for (const command of this.commandsAt(this.match.tick)) this.match.apply(command);
  }
}
