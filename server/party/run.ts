import { type Input, NEUTRAL, pack } from '../../shared/core/input.ts';
import { chance, seededRng } from '../../shared/core/random.ts';
import type { Steps } from '../../shared/core/steps.ts';
import { minutes, seconds } from '../../shared/core/units.ts';
import type { Parcel } from '../../shared/match/deliveries.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { HeatSetup } from '../../shared/match/heat-setup.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { type Command, Match } from '../../shared/match/match.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import { type InputBatch, MAX_BEHIND } from '../../shared/protocol/pacing.ts';
import { Log } from '../../shared/replay/log.ts';
import { Timeline } from '../inputs/timeline.ts';
import type { Guest } from './guests.ts';
import { Mailbox } from './mailbox.ts';

const BOT_LAPSE = { ticks: seconds(0.2), percent: 10 };

/** One guest's world in a heat: an ordinary one-player match, paced by their inputs. */
export class Run {
  readonly log = new Log(1);
  readonly mailbox = new Mailbox();
  timeline: Timeline;
  /** The world threw. The run keeps its score, and has no replay. */
  failed = false;
  /** `timeline.corrections` when the guest was last sent their world. */
  correctionsSent = 0;
  /** `mailbox.version` when the guest was last sent their deliveries. */
  mailSent = 0;
  /** The latest that it earned, and the heat's clock when that was sent on. */
  lastSent?: { parcel: Parcel; to: Guest; at: number };
  private started?: Match;
  private collector?: InputCollector;

  constructor(
    /** Also its replay's. */
    readonly id: string,
    readonly guest: Guest,
    /** The heat's clock when the run began: 0, except for a latecomer. */
    readonly offset: number,
    readonly setup: HeatSetup,
    private readonly simulation: Simulation,
    private readonly onError: (run: Run, error: unknown) => void,
  ) {
    this.timeline = this.timelineFrom(0);
  }

  /** Made on first use, so that hundreds are not all made in one tick. */
  get match(): Match {
    this.started ??= new Match(this.simulation.game, this.setup, this.simulation);
    return this.started;
  }

  get score(): number {
    return this.started?.world.players[0].score ?? 0;
  }

  get over(): boolean {
    return this.failed || this.started?.result !== undefined;
  }

  /** How many deliveries it has earned that have yet to be sent on. */
  get unsent(): number {
    return (this.started?.world.deliveries.earned ?? 0) - this.mailbox.handled;
  }

  /** How well it was played, on a scale that all games share: first deliveries' worth of good play in a minute. */
  get form(): number | undefined {
    const cost = this.simulation.ruleset.modes.heat?.deliveries?.cost;
    const world = this.started?.world;
    return cost && world?.tick ? Math.round((world.deliveries.played * minutes(1)) / (cost * world.tick)) : undefined;
  }

  /** Its guest has left, or it has ended. */
  dropDeliveries(): void {
    this.mailbox.dropFrom(this.log.ticks);
  }

  /** Steps as far towards the heat's clock as the inputs allow. */
  advanceTo(clock: number): void {
    const { timeline } = this;
    const skill = this.guest.bot?.skill;
    timeline.clock = clock - this.offset;
    this.guarded(() => {
      while (!this.over && timeline.ready) this.step(timeline.take(skill === undefined ? [] : this.botInputs(skill)));
    });
  }

  /** Steps that are overdue go first, so that the time between a run's turns gains nobody anything. */
  receive(clock: number, batch: Omit<InputBatch, 'stretch'>): void {
    if (clock - this.offset - this.timeline.step > MAX_BEHIND) this.advanceTo(clock);
    if (!this.over) this.timeline.receive([0], batch);
  }

  /** Takes a stock client's input. */
  receiveFrame(clock: number, input: Input): void {
    this.timeline.clock = clock - this.offset;
    if (!this.over) this.timeline.stamp(0, pack(input));
  }

  /** Ends the run as it stands. */
  abort(): void {
    this.dropDeliveries();
    if (!this.over) this.guarded(() => this.apply({ kind: 'abort', seat: 0 }));
  }

  /** After a restart: plays the log that was read back. */
  *replay(): Steps<void> {
    const { log } = this;
    while (!this.over && this.match.tick < log.ticks) {
      this.guarded(() => this.advance(log.at(this.match.tick)));
      yield;
    }
    this.timeline = this.timelineFrom(log.ticks);
  }

  private timelineFrom(step: number): Timeline {
    const timeline = new Timeline(this.simulation, step);
    timeline.lanes[0].awaited = !this.guest.bot;
    return timeline;
  }

  /** Each bot looks away at moments of its own, or the good ones would all play one and the same game. */
  private botInputs(skill: Skill): number[] {
    const seed = this.setup.seed + this.guest.id;
    this.collector ??= new InputCollector(this.match, seed);
    const inputs = this.collector.inputs(() => skill);
    const moment = Math.floor(this.timeline.step / BOT_LAPSE.ticks);
    return chance(seededRng(seed, moment), BOT_LAPSE.percent) ? [pack(NEUTRAL)] : inputs;
  }

  private step(inputs: number[]): void {
    // Logged first, so that a tick that throws can be replayed.
    this.log.record(inputs);
    this.advance(inputs);
  }

  /** A delivery is applied with its step, so a world that has taken so many steps is the same everywhere. */
  private advance(inputs: number[]): void {
    for (const delivery of this.mailbox.dueAt(this.match.tick)) this.apply({ kind: 'deliver', seat: 0, ...delivery });
    this.match.advance(inputs);
  }

  private apply(command: Command): void {
    this.log.commands.push({ tick: this.match.tick, ...command });
    this.match.apply(command);
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.failed = true;
      this.onError(this, error);
    }
  }
}
