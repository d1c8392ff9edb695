import { StateView } from '@colyseus/schema';
import { TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { Match } from '../../shared/match/match.ts';
import type { World } from '../../shared/match/world.ts';
import { BATCH_TICKS, CROWD_PATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { isRunning } from '../../shared/protocol/room.ts';
import { type Pace, PaceState, type RoomInfo, RoomInfoState, RoomState } from '../../shared/protocol/state.ts';
import { mirror } from '../../shared/sync/mirror.ts';
import type { Shape } from '../../shared/sync/shape.ts';
import { setupOf } from './new-match.ts';
import { NO_PACE, PacePublisher } from './pace-publisher.ts';
import type { Room } from './room.ts';
import { infoOf, stretchOf } from './room-info.ts';

/** Keeps a room's schema state up to date, just before each patch. */
export class Publisher {
  readonly state = new RoomState();
  private readonly writeInfo = mirror<RoomInfo>(RoomInfoState, this.state);
  private readonly writePace = mirror<Pace>(PaceState, this.state.pace);
  /** Holds `state.world`. Its clients share one encoding. */
  private readonly view = new StateView();
  private pace?: PacePublisher;
  /** Whether any client follows the match from the state alone, and whether any simulates it. */
  private audience = { follows: false, simulates: false };
  private world?: { shape: Shape; isCrowd: boolean; writtenAt: number; write(world: World): void };
  private preview?: { of: unknown[]; match: Match };
  private described = { revision: -1, stretch: 0, phase: '', stage: 0, points: 0 };
  private writtenAt = 0;
  /** How many players the last patch said were stalled. Reading that back from the state on every beat is slow. */
  private stalled = 0;

  constructor(private readonly room: Room) {}

  /** Whether someone plays or follows the match from the state alone, which must then be up to date. */
  get patchesEveryBeat(): boolean {
    return !this.room.isCrowd && (this.audience.follows || (this.room.inPlay?.inputs.playedFromState ?? false));
  }

  /** What lets a client see `state.world`. One that simulates a crowd works the world out for itself. */
  viewFor(session: string): StateView | undefined {
    const { members, strangers } = this.room;
    const member = members.withSession(session);
    const simulates = member ? member.paced || member.pad : strangers.get(session);
    return this.world?.isCrowd && simulates ? undefined : this.view;
  }

  /** A client that simulates a crowd has no world, or one that has gone wrong. */
  sendWorld(session: string): void {
    this.pace?.crowd?.wanting.add(session);
  }

  /** Whether a patch is needed before the next regular one. */
  get due(): boolean {
    const { room, described } = this;
    const { phase, inPlay } = room;
    if (phase !== described.phase || stretchOf(room) !== described.stretch) return true;
    if (!inPlay || !isRunning(phase)) return false;
    if (room.isCrowd) return room.now - this.writtenAt >= CROWD_PATCH_TICKS;
    if (room.now - this.writtenAt < TICKS_PER_PATCH) return false;
    return this.patchesEveryBeat || inPlay.inputs.timeline.stalled.length !== this.stalled;
  }

  write(): void {
    const { room, described: last } = this;
    const match = room.live?.match ?? this.previewed();
    const { world } = match;
    this.reviewClients();
    this.writeWorld(match);
    const pace = this.pace?.next(this.audience.simulates) ?? NO_PACE;
    this.writePace(pace);
    this.stalled = pace.stalled.length;
    this.writtenAt = room.now;

    // The rest changes seldom, and is costly to describe.
    const { revision, phase } = room;
    // A crowd's scores never rest, so they wait for the room's next review.
    const points = room.isCrowd ? 0 : world.players.reduce((total, { score }) => total + score, 0);
    const stretch = stretchOf(room);
    const same = revision === last.revision && stretch === last.stretch && phase === last.phase;
    if (same && world.stage === last.stage && points === last.points) return;
    this.described = { revision, stretch, phase, stage: world.stage, points };
    this.writeInfo(infoOf(room, match));
  }

  /** Sends the inputs that clients should have before the next patch. */
  relay(): void {
    if (this.pace?.inputs === this.room.inPlay?.inputs) this.pace?.relay();
  }

  private writeWorld({ game, world }: Match): void {
    const { isCrowd, now, phase, live } = this.room;
    // Clients that come back from a crowd have missed changes, and need a new instance.
    if (this.world?.shape !== game.state || this.world.isCrowd !== isCrowd) {
      const instance = new game.state();
      this.state.world = instance as RoomState['world'];
      this.view.add(instance);
      this.world = { shape: game.state, isCrowd, writtenAt: -Infinity, write: mirror(game.state, instance, this.view) };
    }
    const isDue = now - this.world.writtenAt >= BATCH_TICKS || phase !== this.described.phase;
    // A match that threw may have left its world unfit to send.
    if (live?.failed || (isCrowd && !(this.audience.follows && isDue))) return;
    this.world.write(world);
    this.world.writtenAt = now;
  }

  private reviewClients(): void {
    const { room } = this;
    const { live } = room;
    if (this.pace?.inputs !== live?.inputs) this.pace = live && new PacePublisher(room, live, live.inputs);
    this.pace?.review();
    let simulating = 0;
    for (const { connected, paced, pad } of room.members.all()) if (connected && (paced || pad)) simulating++;
    for (const paced of room.strangers.values()) if (paced) simulating++;
    this.audience = { follows: simulating < room.members.connected + room.strangers.size, simulates: simulating > 0 };
  }

  /** In the lobby, `state.world` shows how the chosen game starts. */
  private previewed(): Match {
    const { game, config, levels } = this.room;
    if (this.preview?.of[0] !== config || this.preview.of[1] !== levels) {
      const seats = this.room.isCrowd ? 2 : config.seats;
      this.preview = { of: [config, levels], match: new Match(game, setupOf(game, config, seats, 0, levels)) };
    }
    return this.preview.match;
  }
}
