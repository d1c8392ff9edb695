import { seconds } from '../../shared/core/units.ts';
import type { Relay } from '../../shared/protocol/pacing.ts';
import type { Timeline } from './timeline.ts';

/** How far beyond their own inputs a player is shown a rival's. Any more, and holding inputs back would pay. */
const RIVAL_HORIZON = seconds(0.25);

/** Keeps track of what one client has been sent of a timeline's inputs, ahead of the patches. */
export class RelayCursor {
  /** The client's own, if it has any. */
  players: readonly number[] = [];
  private readonly sent: number[] = [];

  constructor(
    private readonly timeline: Timeline,
    private readonly amongRivals: boolean,
    /** In a crowd, whose patches carry the rest soon enough. */
    private readonly onlyFrames = false,
  ) {}

  /** Whether the client has every input that the world has taken since the step `patched`. */
  hasAllSince(patched: number): boolean {
    const { lanes, step } = this.timeline;
    return lanes.every(({ asNamedFrom }, player) =>
      this.players.includes(player) ? asNamedFrom <= patched : this.sent[player] >= step,
    );
  }

  /**
   * What to send now, if anything: a run goes once it holds a change, or is `batch` steps long. The last patch has
   * told the client everything before the step `patched`.
   */
  next(stretch: number, patched: number, batch: number): Relay | undefined {
    const { lanes, step } = this.timeline;
    const committed = this.players.length > 0 ? Math.min(...this.players.map((own) => lanes[own].end)) : step;
    const horizon = this.amongRivals ? committed + RIVAL_HORIZON : Infinity;
    let relay: Relay | undefined;
    lanes.forEach(({ inputs, end, source, asNamedFrom }, player) => {
      if (this.onlyFrames && source !== 'frames') return;
      // A client knows its own inputs, but not which of them were guessed or came late.
      const knownFrom = source === 'batches' && this.players.includes(player) ? asNamedFrom : Infinity;
      const [from, to] = [Math.max(this.sent[player] ?? 0, patched), Math.min(end, horizon, knownFrom)];
      if (to <= from) return;
      // Its sender has already chosen when to send a batch.
      let due = source === 'batches' || to - from >= batch;
      for (let at = from; at < to && !due; at++) due = inputs.at(at) !== (inputs.at(at - 1) ?? 0);
      if (!due) return;
      relay ??= [stretch];
      relay.push([player, from, inputs.slice(from, to)]);
      this.sent[player] = to;
    });
    return relay;
  }
}
