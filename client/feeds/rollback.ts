import { LATE, pack, unpack, withoutLate } from '../../shared/core/input.ts';
import { InputRing } from '../../shared/core/input-ring.ts';
import { seconds } from '../../shared/core/units.ts';
import { type DueDelivery, deliver } from '../../shared/match/deliveries.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import { stepsOf, type World } from '../../shared/match/world.ts';
import { EventDeduplicator } from './event-deduplicator.ts';

/** Nobody looks further back than this. */
const KEYFRAMES_KEPT = seconds(4);
/** A shot or a bounce that comes to light any later than this is not played. */
const STALE_AFTER = seconds(0.5);

/** A stalled player is taken to hold their fire, so that no shot of theirs is shown and then taken back. */
const stalledGuess = (last: number): number => pack({ ...unpack(last), fire: false }) + LATE;

/**
 * Works out the world at any recent step, from the server's worlds and the inputs that are known. As far as it has
 * everyone's inputs, that is the confirmed world. Beyond, players keep their last input, and those steps are simulated
 * again whenever more is known.
 */
export class Rollback {
  readonly confirmed: World;
  /** The world at the step last asked for. */
  world: World;
  /** The players whose inputs the server says are late. */
  stalled: readonly number[] = [];
  /** From this step on the server may not take the inputs that are known, so they confirm nothing. */
  doubtfulFrom = Infinity;
  /** The furthest step that anything is known of. */
  horizon: number;
  /** Something has arrived that may change `world`. */
  outdated = false;
  /** Each is applied just before its step. */
  deliveries: readonly DueDelivery[] = [];
  private readonly predicted: World;
  private readonly lanes: InputRing[] = [];
  /** The server's worlds that `confirmed` has yet to reach, oldest first. */
  private readonly keyframes: World[] = [];
  private readonly deduplicator = new EventDeduplicator();
  /** The step up to which confirmed events have been reported. */
  private reported: number;
  private isCutOff = false;

  constructor(
    private readonly simulation: Simulation,
    start: object,
    private readonly report: (event: GameEvent) => void,
  ) {
    this.world = this.confirmed = simulation.copy(start);
    this.predicted = simulation.copy(start);
    this.horizon = this.reported = stepsOf(this.world);
  }

  addInputs(player: number, first: number, inputs: readonly number[]): void {
    this.lanes[player] ??= new InputRing();
    for (const [index, input] of inputs.entries()) this.lanes[player].set(first + index, input);
    this.horizon = Math.max(this.horizon, first + inputs.length);
    this.outdated ||= first < stepsOf(this.world);
  }

  /** The server will log this player's inputs for these steps as late, whenever they reach it. */
  markLate(player: number, from: number, to: number): void {
    for (let step = from; step < to; step++) {
      const input = this.lanes[player]?.at(step);
      if (input !== undefined) this.addInputs(player, step, [withoutLate(input) + LATE]);
    }
  }

  /** Says whether this screen's own line has stalled, which may change what it guesses. */
  setCutOff(isCutOff: boolean): void {
    this.outdated ||= isCutOff !== this.isCutOff;
    this.isCutOff = isCutOff;
  }

  /** Takes the server's world, which replaces whatever was worked out for its step. */
  addKeyframe(state: object): void {
    const { keyframes } = this;
    const keyframe = this.simulation.copy(state);
    const step = stepsOf(keyframe);
    keyframes.push(keyframe);
    while (stepsOf(keyframes[0]) < step - KEYFRAMES_KEPT) keyframes.shift();
    this.horizon = Math.max(this.horizon, step);
    this.outdated ||= step <= stepsOf(this.world);
  }

  /** Brings `world` to this step. */
  seek(moment: number): void {
    const { simulation, confirmed, predicted } = this;
    const startsOver = this.confirm(moment) || this.outdated || this.world === confirmed;
    this.outdated = false;
    this.world = stepsOf(confirmed) >= moment ? confirmed : predicted;
    if (startsOver) this.deduplicator.rewind(confirmed.tick);
    if (this.world === confirmed) return;
    if (startsOver) simulation.copy(confirmed, predicted);
    while (stepsOf(predicted) < moment) this.predict(moment);
  }

  /** Moves `confirmed` towards `moment`. Returns whether it changed. */
  private confirm(moment: number): boolean {
    const { simulation, confirmed, keyframes } = this;
    for (let changed = false; ; changed = true) {
      const step = stepsOf(confirmed);
      const inputs = step < Math.min(moment, this.doubtfulFrom) ? this.everyInputAt(step) : undefined;
      // A keyframe also bridges inputs that never came.
      if (keyframes.length > 0 && stepsOf(keyframes[0]) <= (inputs ? step : moment)) {
        simulation.copy(keyframes.splice(0, 1)[0], confirmed);
      } else if (inputs) {
        const listener = (event: GameEvent): void => {
          if (this.deduplicator.isNewConfirmed(event)) this.reportUnlessStale(event, moment - step);
        };
        this.deliverTo(confirmed, step);
        simulation.step(confirmed, inputs, step < this.reported ? undefined : listener);
        this.reported = Math.max(this.reported, step + 1);
      } else return changed;
    }
  }

  private deliverTo(world: World, step: number): void {
    for (const delivery of this.deliveries) if (delivery.step === step) deliver(world, delivery);
  }

  private everyInputAt(step: number): number[] | undefined {
    const inputs = this.confirmed.players.map(({ gone }, player) => (gone ? 0 : this.lanes[player]?.at(step)));
    return inputs.every((input) => input !== undefined) ? inputs : undefined;
  }

  private predict(moment: number): void {
    const { simulation, predicted, lanes, stalled } = this;
    const step = stepsOf(predicted);
    const known: number[] = [];
    const inputs = predicted.players.map(({ input }, player) => {
      const given = lanes[player]?.at(step);
      if (given !== undefined) known.push(player);
      return given ?? (stalled.includes(player) ? stalledGuess(input) : input);
    });
    const listener = (event: GameEvent): void => {
      if (simulation.game.events[event.kind] === 'confirmed' && !known.includes(event.player)) return;
      if (this.deduplicator.isNewPrediction(event, predicted.tick)) this.reportUnlessStale(event, moment - step);
    };
    this.deliverTo(predicted, step);
    simulation.step(predicted, inputs, step < this.reported ? undefined : listener, known, this.isCutOff);
  }

  private reportUnlessStale(event: GameEvent, age: number): void {
    if (age <= STALE_AFTER || this.simulation.game.events[event.kind] === 'confirmed') this.report(event);
  }
}
