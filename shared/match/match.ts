import { hexHashOf } from '../core/hash.ts';
import { range } from '../core/maths.ts';
import { minutes } from '../core/units.ts';
import type { Format, FormatContext, Result, Turn } from '../formats/format.ts';
import { activeSeatsOf, FORMATS } from '../formats/index.ts';
import { type Delivery, deliver } from './deliveries.ts';
import type { Game } from './game.ts';
import { Outcome } from './outcome.ts';
import type { Timings } from './ruleset.ts';
import type { Setup } from './setup.ts';
import { type Listener, Simulation } from './simulation.ts';
import type { Player, World } from './world.ts';

/** No ruleset's `timeLimit` may be longer, as a replay file holds no more. */
export const MAX_TICKS = minutes(60);

export const COMMANDS = ['leave', 'skip', 'resume', 'abort', 'deliver', 'join'] as const;

/** All that can change a match, beside inputs. */
export interface Command extends Partial<Delivery> {
  kind: (typeof COMMANDS)[number];
  seat: number;
  /** Of whoever joins. */
  team?: number;
}

/** Everything about a match that changes, as plain JSON data. */
export interface Progress {
  tick: number;
  /** One for all, or one for each seat. */
  worlds: World[];
  formatState: unknown;
  result?: Result;
  /** The last level was skipped. */
  skipped?: boolean;
}

/** A pure function of its setup and of the inputs and commands that it is given. */
export class Match implements FormatContext {
  readonly format: Format;
  readonly timings: Timings;
  private progress: Progress;
  private active: readonly number[] = [];

  constructor(
    readonly game: Game,
    readonly setup: Setup,
    /** Matches with the same setup can share one, and with it whatever the game works out from the seed. */
    readonly simulation: Simulation = new Simulation(game, setup),
  ) {
    this.format = FORMATS[setup.mode];
    this.timings = this.simulation.ruleset.timings;
    const worlds = range(this.format.worldPerSeat ? setup.seats : 1).map(() => this.simulation.start());
    this.progress = { tick: 0, worlds, formatState: null };
    this.progress.formatState = this.format.start(this);
    this.world.countdown = this.timings.countdown;
  }

  get tick(): number {
    return this.progress.tick;
  }

  get turn(): Readonly<Turn> {
    return this.format.turn(this.progress.formatState);
  }

  get result(): Result | undefined {
    return this.progress.result;
  }

  /** Whether it ends because its last level was skipped. */
  get skipped(): boolean {
    return this.progress.skipped ?? false;
  }

  /** The seats to credit with a win. Under rules 1 `result` also lists those who skipped the last level. */
  get winners(): readonly number[] {
    return this.skipped ? [] : (this.result?.winners ?? []);
  }

  /** The seat of each player in the live world. The next tick takes an input from each. */
  get activeSeats(): readonly number[] {
    const { seat } = this.turn;
    const { length: seats } = this.world.players;
    if (this.active[0] !== seat || this.active.length !== seats)
      this.active = activeSeatsOf({ mode: this.setup.mode, seats }, seat);
    return this.active;
  }

  /** The world in play. */
  get world(): World {
    return this.progress.worlds[this.turn.seat];
  }

  get worlds(): readonly World[] {
    return this.progress.worlds;
  }

  get scores(): number[] {
    return this.players.map((player) => player.score);
  }

  /** By seat. */
  get players(): Player[] {
    const { worlds } = this.progress;
    return worlds.length === 1 ? worlds[0].players : worlds.flatMap((world) => world.players);
  }

  /** Whether a seat has left, or its own world has ended while the others' go on. */
  isOut(seat: number): boolean {
    const { worlds } = this.progress;
    return this.players[seat].gone || (worlds.length > 1 && worlds[seat].outcome !== Outcome.open);
  }

  /** One tick, given a packed input for each of `activeSeats`. */
  advance(inputs: readonly number[], listener?: Listener): void {
    const { progress } = this;
    if (progress.result) return;
    this.simulation.step(this.world, inputs, listener);
    progress.tick++;
    if (!this.format.afterTick(progress.formatState, this) || progress.tick >= this.timings.timeLimit) this.finish();
  }

  apply({ kind, seat, team, parcel = 'attack', sender = 0, level }: Command): void {
    if (this.progress.result) return;
    if (kind === 'resume') this.world.countdown = this.timings.countdown;
    else if (kind === 'skip') this.skip();
    else if (kind === 'abort') this.finish();
    else if (kind === 'deliver') deliver(this.world, { parcel, sender, level });
    else if (kind === 'join') this.simulation.join(this.world, seat, team);
    else {
      this.players[seat].gone = true;
      if (this.players.filter((player) => !player.gone).length < this.format.minPlayers) this.finish();
    }
  }

  /** Covers a fixed summary and not whole worlds, so that a game can gain a field without breaking old replays. */
  hash(): string {
    const worlds = this.worlds.map((world) => [world.tick, world.lives, world.outcome, world.random]);
    return hexHashOf(JSON.stringify([this.tick, this.scores, this.result?.outcome, this.result?.winners, worlds]));
  }

  save(): Progress {
    return this.duplicate(this.progress);
  }

  load(saved: Progress): void {
    this.progress = this.duplicate(saved);
  }

  private duplicate({ tick, worlds, formatState, result, skipped }: Progress): Progress {
    return {
      tick,
      worlds: worlds.map((world) => this.simulation.copy(world)),
      formatState: JSON.parse(JSON.stringify(formatState)),
      result,
      skipped,
    };
  }

  private skip(): void {
    const { world, worlds } = this;
    const { outcome } = world;
    this.simulation.skip(world);
    // With several worlds the others play on, and the scores decide.
    if (worlds.length === 1 && world.outcome !== outcome) this.progress.skipped = true;
  }

  private finish(): void {
    this.progress.result = this.format.result(this);
  }
}
