import { aimedWithin, NEUTRAL, pack } from '../../shared/core/input.ts';
import { chance, seededRng } from '../../shared/core/random.ts';
import type { Steps } from '../../shared/core/steps.ts';
import { seconds } from '../../shared/core/units.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { HeatSetup } from '../../shared/match/heat-setup.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import { MAX_BEHIND } from '../../shared/protocol/pacing.ts';
import { Log } from '../../shared/replay/log.ts';
import type { InputQueue } from '../inputs/input-buffer.ts';
import { PacedInputs } from '../inputs/paced-inputs.ts';
import type { Guest } from './guests.ts';

const BOT_LAPSE = { ticks: seconds(0.2), percent: 10 };

/** One guest's world in a heat: an ordinary one-player match, paced by their inputs. */
export class Run {
  readonly log = new Log(1);
  readonly paced: PacedInputs;
  /** The world threw. The run keeps its score, and has no replay. */
  failed = false;
  /** `paced.corrections` when the guest was last sent their world. */
  correctionsSent = 0;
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
    this.paced = new PacedInputs(0, simulation.config.field.width);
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

  /** Steps as far towards the heat's clock as the inputs allow. A stock client's come from `queue`, in order. */
  advanceTo(clock: number, queue?: InputQueue): void {
    const { paced } = this;
    const skill = this.guest.bot?.skill;
    paced.behind = clock - this.offset - paced.step;
    this.guarded(() => {
      while (!this.over && paced.behind > 0) {
        if (skill !== undefined) paced.receive(paced.step, this.botInputs(skill));
        const input = queue?.next();
        if (input) paced.receive(paced.step, [aimedWithin(pack(input), this.simulation.config.field.width)]);
        if (!paced.ready) return;
        this.step(paced.take());
      }
    });
  }

  /** Steps that are overdue go first, so that the time between a run's turns gains nobody anything. */
  receive(clock: number, step: number, inputs: readonly number[]): void {
    if (clock - this.offset - this.paced.step > MAX_BEHIND) this.advanceTo(clock);
    if (!this.over) this.paced.receive(step, inputs);
  }

  /** Ends the run as it stands. */
  abort(): void {
    if (this.over) return;
    this.guarded(() => {
      this.log.commands.push({ tick: this.match.tick, kind: 'abort', seat: 0 });
      this.match.apply({ kind: 'abort', seat: 0 });
    });
  }

  /** After a restart: plays the log that was read back. */
  *replay(): Steps<void> {
    const { log } = this;
    while (!this.over && this.match.tick < log.ticks) {
      this.guarded(() => this.match.advance(log.at(this.match.tick)));
      yield;
    }
    this.paced.step = log.ticks;
  }

  /** Each bot looks away at moments of its own, or the good ones would all play one and the same game. */
  private botInputs(skill: Skill): number[] {
    const seed = this.setup.seed + this.guest.id;
    this.collector ??= new InputCollector(this.match, seed);
    const inputs = this.collector.inputs(() => skill);
    const moment = Math.floor(this.paced.step / BOT_LAPSE.ticks);
    return chance(seededRng(seed, moment), BOT_LAPSE.percent) ? [pack(NEUTRAL)] : inputs;
  }

  private step(input: number): void {
    // Logged first, so that a tick that throws can be replayed.
    this.log.record([input]);
    this.match.advance([input]);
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
