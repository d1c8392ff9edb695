import { hexHashOf } from '../core/hash.ts';
import { range } from '../core/maths.ts';
import { minutes } from '../core/units.ts';
import type { Game } from './game.ts';
import type { Setup } from './setup.ts';
import { type Listener, Simulation } from './simulation.ts';
import { COUNTDOWN, firstTurn, followTurn, type Turns } from './turns.ts';
import { leaders, Outcome, type Player, type World } from './world.ts';

export const MAX_TICKS = minutes(60);

export const COMMANDS = ['leave', 'skip', 'resume', 'abort'] as const;

/** All that can change a match, beside inputs. */
export interface Command {
  kind: (typeof COMMANDS)[number];
  seat: number;
}

export interface Result {
  /** `decided` in versus and turns. */
  outcome: 'won' | 'lost' | 'decided';
  /** The seats that won. In a decided match, more than one is a draw. */
  winners: number[];
}

/** Everything about a match that changes. */
export interface Progress {
  tick: number;
  /** One for all, or in `turns` one for each seat. */
  worlds: World[];
  turns?: Turns;
  result?: Result;
}

/** How many inputs a tick takes: one for each seat, but in `turns` only the live player's. */
export const lanesOf = ({ mode, seats }: Pick<Setup, 'mode' | 'seats'>): number => (mode === 'turns' ? 1 : seats);

/** A pure function of its setup and of the inputs and commands that it is given. */
export class Match {
  readonly simulation: Simulation;
  private progress: Progress;

  constructor(
    readonly game: Game,
    readonly setup: Setup,
  ) {
    this.simulation = new Simulation(game, setup);
    const inTurns = setup.mode === 'turns';
    const worlds = range(inTurns ? setup.seats : 1).map(() => this.simulation.start());
    this.progress = { tick: 0, worlds, turns: inTurns ? firstTurn(worlds, setup) : undefined };
    this.world.countdown = COUNTDOWN;
  }

  get tick(): number {
    return this.progress.tick;
  }

  get turns(): Readonly<Turns> | undefined {
    return this.progress.turns;
  }

  get result(): Result | undefined {
    return this.progress.result;
  }

  /** The seat of the live world's first player. */
  get firstSeat(): number {
    return this.progress.turns?.seat ?? 0;
  }

  /** The world in play. */
  get world(): World {
    return this.progress.worlds[this.firstSeat];
  }

  get worlds(): readonly World[] {
    return this.progress.worlds;
  }

  get scores(): number[] {
    return this.players.map((player) => player.score);
  }

  /** By seat. */
  get players(): Player[] {
    return this.progress.turns ? this.progress.worlds.map((world) => world.players[0]) : this.world.players;
  }

  /** One tick, given a packed input for each lane. */
  advance(inputs: readonly number[], listener?: Listener): void {
    const { progress, world } = this;
    if (progress.result) return;
    this.simulation.step(world, inputs, listener);
    progress.tick++;
    const goesOn = progress.turns
      ? followTurn(progress.turns, progress.worlds, this.setup)
      : world.outcome === Outcome.open;
    if (!goesOn || progress.tick >= MAX_TICKS) this.finish();
  }

  apply({ kind, seat }: Command): void {
    if (this.progress.result) return;
    if (kind === 'resume') this.world.countdown = COUNTDOWN;
    else if (kind === 'skip') this.simulation.skip(this.world);
    else if (kind === 'abort') this.finish();
    else {
      this.players[seat].gone = true;
      const left = this.players.filter((player) => !player.gone).length;
      if (left < (this.setup.mode === 'versus' ? 2 : 1)) this.finish();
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

  private duplicate({ tick, worlds, turns, result }: Progress): Progress {
    return {
      tick,
      worlds: worlds.map((world) => this.simulation.copy(world)),
      turns: turns && { ...turns, waiting: [...turns.waiting] },
      result,
    };
  }

  /** Settles the result, also when the game itself has not: time ran out, or too many left. */
  private finish(): void {
    const { world, setup } = this;
    const everyone = range(setup.seats);
    if (setup.mode === 'solo' || setup.mode === 'coop') {
      const won = world.outcome === Outcome.won;
      this.progress.result = { outcome: won ? 'won' : 'lost', winners: won ? everyone : [] };
      return;
    }
    const bits = world.outcome === Outcome.decided ? world.winners : leaders(this.players, (player) => player.score);
    this.progress.result = { outcome: 'decided', winners: everyone.filter((seat) => bits & (1 << seat)) };
  }
}
