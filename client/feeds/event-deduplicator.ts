import { seconds } from '../../shared/core/units.ts';
import type { GameEvent } from '../../shared/match/stage.ts';

/** A predicted event that the server has not had by this long after its tick never happened. */
const PATIENCE = seconds(0.5);

const keyOf = ({ kind, subject, player }: GameEvent): string => `${kind} ${subject} ${player}`;

/** Lets each event through once, however often its tick is simulated again, and whether or not it was predicted. */
export class EventDeduplicator {
  /** The ticks of events that were shown ahead of the server, oldest first. */
  private readonly shown = new Map<string, number[]>();
  /** How often the current run ahead has come across each. */
  private readonly met = new Map<string, number>();

  /** Call whenever the prediction starts over from the confirmed world at `tick`. It forgets what never happened. */
  rewind(tick: number): void {
    this.met.clear();
    for (const [key, ticks] of this.shown) {
      while (ticks[0] + PATIENCE < tick) ticks.shift();
      if (ticks.length === 0) this.shown.delete(key);
    }
  }

  isNewPrediction(event: GameEvent, tick: number): boolean {
    const key = keyOf(event);
    const met = (this.met.get(key) ?? 0) + 1;
    const ticks = this.shown.get(key) ?? [];
    this.met.set(key, met);
    if (met <= ticks.length) return false;
    this.shown.set(key, [...ticks, tick]);
    return true;
  }

  isNewConfirmed(event: GameEvent): boolean {
    const key = keyOf(event);
    if (this.shown.get(key)?.shift() === undefined) return true;
    this.met.set(key, Math.max(0, (this.met.get(key) ?? 0) - 1));
    return false;
  }
}
