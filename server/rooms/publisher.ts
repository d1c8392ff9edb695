import { TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { Match } from '../../shared/match/match.ts';
import type { World } from '../../shared/match/world.ts';
import { isRunning } from '../../shared/protocol/room.ts';
import { type RoomInfo, RoomInfoState, RoomState } from '../../shared/protocol/state.ts';
import { mirror } from '../../shared/sync/mirror.ts';
import type { Shape } from '../../shared/sync/shape.ts';
import { setupOf } from './new-match.ts';
import type { Room } from './room.ts';
import { infoOf, stretchOf } from './room-info.ts';

const TICKS_PER_PATCH_AT_REST = 12;

/** Keeps a room's schema state up to date, just before each patch. */
export class Publisher {
  readonly state = new RoomState();
  private readonly writeInfo = mirror<RoomInfo>(RoomInfoState, this.state);
  private world?: { shape: Shape; write(world: World): void };
  private preview?: { of: unknown[]; match: Match };
  private described = { revision: -1, stretch: 0, phase: '', stage: 0, points: 0 };
  private writtenAt = 0;

  constructor(private readonly room: Room) {}

  /** Whether it is time for a patch. */
  get due(): boolean {
    const { room, described } = this;
    // A paced player simulates their own world exactly, and needs a patch only for the clock.
    const needsEveryTick = isRunning(room.phase) && (room.isWatched || !room.live?.paced);
    const hurry = needsEveryTick || room.phase !== described.phase;
    return room.now - this.writtenAt >= (hurry ? TICKS_PER_PATCH : TICKS_PER_PATCH_AT_REST);
  }

  write(): void {
    const { room, described: last } = this;
    const match = room.live?.match ?? this.previewed();
    const { game, world } = match;
    if (this.world?.shape !== game.state) {
      const instance = new game.state();
      this.state.world = instance as RoomState['world'];
      this.world = { shape: game.state, write: mirror(game.state, instance) };
    }
    // A match that threw may have left its world unfit to send.
    if (!room.live?.failed) this.world.write(world);
    const { behind = 0, corrections = 0 } = room.live?.paced ?? {};
    Object.assign(this.state.pace, { behind, corrections: corrections & 0xffff });
    this.writtenAt = room.now;

    // The rest changes seldom, and is costly to describe.
    const { revision, phase } = room;
    const points = world.players.reduce((total, { score }) => total + score, 0);
    const stretch = stretchOf(room);
    const same = revision === last.revision && stretch === last.stretch && phase === last.phase;
    if (same && world.stage === last.stage && points === last.points) return;
    this.described = { revision, stretch, phase, stage: world.stage, points };
    this.writeInfo(infoOf(room, match));
  }

  /** In the lobby, `state.world` shows how the chosen game starts. */
  private previewed(): Match {
    const { game, config, levels } = this.room;
    if (this.preview?.of[0] !== config || this.preview.of[1] !== levels) {
      this.preview = { of: [config, levels], match: new Match(game, setupOf(game, config, config.seats, 0, levels)) };
    }
    return this.preview.match;
  }
}
