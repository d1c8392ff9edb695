import { seconds } from '../../shared/core/units.ts';
import { LEAD, type Parcel } from '../../shared/match/deliveries.ts';
import type { Game } from '../../shared/match/game.ts';
import type { HeatSetup } from '../../shared/match/heat-setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { MAX_BEHIND } from '../../shared/protocol/pacing.ts';
import { bestChainIn } from '../../shared/standings/feats.ts';
import { placesOf } from '../../shared/standings/points.ts';
import { Flights } from './flights.ts';
import { type Guest, givePoints } from './guests.ts';
import { Run } from './run.ts';
import { creditGifts, noteSenders } from './senders.ts';

/** A latecomer needs their own countdown, and at least this long to play. */
const SHORTEST_RUN = seconds(3);
/** The handicap of a guest who has help. */
const HELP = 2;

export interface Ranked {
  run: Run;
  score: number;
  place: number;
  /** The nearest with a better score. */
  above?: Run;
}

/** Everyone's runs on one seed, against one clock. */
export class Heat {
  /** Ticks since it began, less any time for which it was held. */
  clock = 0;
  readonly runs = new Map<Guest, Run>();
  /** Best first, as of the last `rank`. */
  ranking = new Map<Guest, Ranked>();
  readonly flights = new Flights();
  /** For all who play the whole heat, so that its waves are planned once and not for each guest. */
  private readonly simulation: Simulation;

  constructor(
    readonly id: string,
    readonly game: Game,
    readonly setup: HeatSetup,
    private readonly onError: (run: Run, error: unknown) => void,
  ) {
    this.simulation = new Simulation(game, setup);
  }

  get ticksLeft(): number {
    return Math.max(0, this.setup.duration - this.clock);
  }

  /** Whether the countdown is over, so that there is something to give points for. */
  get underWay(): boolean {
    return this.clock > this.countdown;
  }

  /** Time is up, and the last inputs are in or can be waited for no longer. */
  get over(): boolean {
    return this.ticksLeft === 0 && [...this.runs.values()].every((run) => run.over);
  }

  /** The runs that can send and be sent deliveries, best first. */
  get playing(): Run[] {
    return Array.from(this.ranking.values(), ({ run }) => run).filter((run) => run.guest.present && !run.over);
  }

  /** The runs that leave a replay. */
  get replayable(): Run[] {
    return [...this.runs.values()].filter(({ failed }) => !failed);
  }

  /** Sends on a delivery that `from` has earned. */
  send(from: Run, to: Run, parcel: Parcel): void {
    from.mailbox.noteHandled();
    from.lastSent = { parcel, to: to.guest, at: this.clock };
    to.mailbox.add(this.clock - to.offset + LEAD, parcel, from.guest.id, 0);
    this.flights.add({ parcel, from: from.guest, to: to.guest });
  }

  /** The guest's run, begun now if they have none. Undefined if it is too late for one. */
  enter(guest: Guest): Run | undefined {
    const known = this.runs.get(guest);
    if (known) return known;
    if (this.clock < MAX_BEHIND) return this.addRun(guest, 0);
    return this.ticksLeft >= this.countdown + SHORTEST_RUN ? this.addRun(guest, this.clock) : undefined;
  }

  addRun(guest: Guest, offset: number, helped = guest.helped): Run {
    const setup = { ...this.setup, duration: this.setup.duration - offset };
    if (helped && this.simulation.ruleset.modes.heat?.handicaps) setup.handicaps = [HELP];
    const simulation = offset === 0 && !setup.handicaps ? this.simulation : new Simulation(this.game, setup);
    const run = new Run(`${this.id}${guest.id}`, guest, offset, setup, simulation, this.onError);
    this.runs.set(guest, run);
    return run;
  }

  /** The run of someone who was removed goes on unseen, as they may be let back. */
  forget(guest: Guest): void {
    this.runs.get(guest)?.dropDeliveries();
    this.flights.forget(guest);
    if (!guest.removed) this.runs.delete(guest);
    this.rank();
  }

  rank(): void {
    const runs = [...this.runs.values()].filter(({ guest }) => !guest.removed).sort((a, b) => b.score - a.score);
    const places = placesOf(runs.map(({ score }) => score));
    this.ranking = new Map(
      runs.map((run, index) => [
        run.guest,
        { run, score: run.score, place: places[index], above: runs[places[index] - 2] },
      ]),
    );
  }

  /** Ends every run as it stands, and gives each guest their points as heat number `index`. */
  finish(index: number): void {
    const runs = [...this.runs.values()];
    for (const run of runs) {
      run.advanceTo(this.clock);
      run.abort();
    }
    noteSenders(runs);
    creditGifts(runs);
    for (const { guest, form } of runs) if (form !== undefined) guest.forms.push(form);
    for (const { guest, match } of this.replayable) guest.chains[index] = bestChainIn(match.world);
    givePoints(
      runs.map(({ id, guest, score, failed }) => ({ guest, score, replayId: failed ? null : id })),
      index,
    );
  }

  private get countdown(): number {
    return this.simulation.ruleset.timings.countdown;
  }
}
