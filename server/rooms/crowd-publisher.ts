import { hashOfNumbers } from '../../shared/core/hash.ts';
import { seconds } from '../../shared/core/units.ts';
import type { Pace } from '../../shared/protocol/state.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import { flatten } from '../../shared/sync/flatten.ts';
import { changesSince } from '../inputs/changes.ts';
import type { LiveMatch } from './live-match.ts';
import type { Room } from './room.ts';
import { stretchOf } from './room-info.ts';

/** A client is sent the whole world no oftener than this, however often it asks. */
const WORLD_EVERY = seconds(1);
/** Each changed round trip is sent to the whole crowd, so a change of up to this many ticks is left out. */
const JITTER = 2;

/** Lets a crowd's clients work out its world for themselves, for one stretch of play. */
export class CrowdPublisher {
  /** The sessions that have asked for the whole world. */
  readonly wanting = new Set<string>();
  private readonly servedAt = new Map<string, number>();
  /** By player, the step up to which their inputs have been sent. */
  private sent: number[] = [];
  private commandsSent: number;
  private roundTrips: number[] = [];

  constructor(
    private readonly room: Room,
    private readonly live: LiveMatch,
  ) {
    this.commandsSent = live.log.commands.length;
  }

  /** What a crowd's patch has in place of the usual, when the last one was at the step `patched`. */
  next(patched: number, roundTrips: number[]): Partial<Pace> {
    const { log, match, inputs } = this.live;
    const { timeline } = inputs;
    const world = flatten(match.game.state, match.world);
    const changes = changesSince(timeline, patched, this.sent);
    const commands = log.commands.slice(this.commandsSent).map(({ tick, kind, seat, team = NO_TEAM }) => {
      return { step: tick, kind, seat, team };
    });
    this.sent = timeline.lanes.map(({ end }) => end);
    this.commandsSent = log.commands.length;
    this.roundTrips = roundTrips.map((latest, player) => {
      const known = this.roundTrips[player];
      return known && Math.abs(latest - known) <= JITTER ? known : latest;
    });
    if (this.wanting.size > 0) this.serve(world);
    const steps = timeline.step - patched;
    return { steps, inputs: changes, commands, hash: hashOfNumbers(world), roundTrips: this.roundTrips };
  }

  private serve(world: number[]): void {
    const { room, wanting, servedAt } = this;
    const { timeline } = this.live.inputs;
    const last = timeline.lanes.map(({ inputs }) => inputs.at(timeline.step - 1) ?? 0);
    const whole = { stretch: stretchOf(room), world, last, inputs: changesSince(timeline, timeline.step) };
    for (const [session, at] of servedAt) if (room.now - at >= WORLD_EVERY) servedAt.delete(session);
    for (const session of wanting) {
      if (servedAt.has(session)) continue;
      room.deps.send(session, 'world', whole);
      servedAt.set(session, room.now);
      wanting.delete(session);
    }
  }
}
