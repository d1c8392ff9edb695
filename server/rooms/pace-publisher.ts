import { clamp } from '../../shared/core/maths.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import type { Pace } from '../../shared/protocol/state.ts';
import { RelayCursor } from '../inputs/relay.ts';
import type { Member } from '../people/members.ts';
import { CrowdPublisher } from './crowd-publisher.ts';
import type { LiveMatch } from './live-match.ts';
import type { MatchInputs } from './match-inputs.ts';
import type { Room } from './room.ts';
import { stretchOf } from './room-info.ts';

export const NO_PACE: Pace = {
  ...{ behind: 0, corrections: 0, window: 0, batch: BATCH_TICKS },
  ...{ steps: 0, inputs: '', stalled: [], roundTrips: [], commands: [], hash: 0 },
};

/** Tells a room's clients of the inputs of one stretch of play: with each patch, and between patches by relays. */
export class PacePublisher {
  readonly crowd?: CrowdPublisher;
  /** The world's step at the last patch. */
  private patched: number;
  private cursors = new Map<string, RelayCursor>();

  constructor(
    private readonly room: Room,
    private readonly live: LiveMatch,
    readonly inputs: MatchInputs,
  ) {
    this.patched = inputs.timeline.step;
    if (live.match.format.crowd) this.crowd = new CrowdPublisher(room, live);
  }

  /** For the patch that is about to be sent. Only clients that simulate have a use for its `inputs`. */
  next(withInputs: boolean): Pace {
    const { timeline, window, batch } = this.inputs;
    const { log } = this.live;
    const { crowd, patched } = this;
    const steps = withInputs && !crowd && !this.allHaveInputs ? Math.min(timeline.step - patched, log.ticks) : 0;
    const roundTrips = timeline.lanes.map(({ roundTrip }) => clamp(roundTrip, 0, 0xff));
    this.patched = timeline.step;
    return {
      ...NO_PACE,
      behind: timeline.clock - timeline.step,
      corrections: timeline.corrections & 0xffff,
      window,
      batch,
      steps,
      inputs: steps > 0 ? Buffer.from(log.encode(log.ticks - steps)).toString('base64') : '',
      stalled: timeline.stalled,
      roundTrips,
      ...crowd?.next(patched, roundTrips),
    };
  }

  /**
   * Chooses who is sent relays: players who send batches, and everyone who simulates while pads steer by their screens.
   * In a crowd, only those screens.
   */
  review(): void {
    const { room, inputs, cursors, crowd } = this;
    const { timeline, hasPads } = inputs;
    const follows = ({ connected, paced, pad, screen }: Member): boolean =>
      connected && (crowd ? screen : paced || pad);
    const members = hasPads ? room.members.all() : timeline.isShared && !crowd ? room.seating.people : [];
    this.cursors = new Map();
    for (const member of members.filter(follows)) {
      const cursor = cursors.get(member.session) ?? new RelayCursor(timeline, inputs.amongRivals, crowd !== undefined);
      cursor.players = inputs.playersOf(member);
      this.cursors.set(member.session, cursor);
    }
  }

  relay(): void {
    const { room, patched, inputs } = this;
    for (const [session, cursor] of this.cursors) {
      const relay = cursor.next(stretchOf(room), patched, inputs.batch);
      if (relay) room.deps.send(session, 'relay', relay);
    }
  }

  /** Whether relays have already told every client all that the next patch could. */
  private get allHaveInputs(): boolean {
    const { room, cursors, patched } = this;
    if (cursors.size < room.members.connected + room.strangers.size) return false;
    return [...cursors.values()].every((cursor) => cursor.hasAllSince(patched));
  }
}
