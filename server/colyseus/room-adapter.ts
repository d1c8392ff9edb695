// A `Room` as sockets, admission and the journal see it.

import type { LevelSet } from '../../shared/match/setup.ts';
import { MESSAGES, type MessageType } from '../../shared/protocol/requests.ts';
import { CONTESTS } from '../contests/index.ts';
import { oneCopy } from '../core/level-sets.ts';
import { runInSlices } from '../core/time-slices.ts';
import { recordOf, replayOf } from '../persistence/match-record.ts';
import { realGenerators } from '../process/generators.ts';
import { runBeat } from '../rooms/beat.ts';
import { openRoom } from '../rooms/lobby.ts';
import { handleMessage, receiveInputs } from '../rooms/message-handlers.ts';
import { Publisher } from '../rooms/publisher.ts';
import type { Room, RoomDependencies } from '../rooms/room.ts';
import { summaryOf } from '../rooms/room-info.ts';
import type { Chunk } from '../rooms/saved-match.ts';
import { rebuild, type Snapshot, snapshotOf } from '../rooms/snapshot.ts';
import type { StoredRoom } from '../store/ownership.ts';
import type { Adapter, AdapterHost, Origin, RoomRequest } from './adapter.ts';
import { hasSpaceFor, WEIGHT } from './capacity.ts';
import { remoteCalls } from './remote-calls.ts';
import { matchWeightOf, usageOf } from './room-usage.ts';

const CALLS: Record<string, (room: Room, ...given: unknown[]) => unknown> = Object.assign(
  {},
  remoteCalls,
  ...CONTESTS.map(({ calls }) => calls),
);

/** A room that its host has opened is waiting for strangers, so it is shown before its first match. */
const isShown = ({ config, matchesBegun, director, members }: Room): boolean =>
  config.listed && (matchesBegun > 0 || (config.open && !director.hidesLobby && members.connected > 0));

export function readStoredRoom({ snapshot, inputs, levels }: StoredRoom): [Snapshot, Chunk[], LevelSet | undefined] {
  const chunks = inputs.map((chunk) => ({ ticks: chunk.ticks, inputs: Buffer.from(chunk.inputs, 'base64') }));
  const saved: Snapshot = JSON.parse(snapshot);
  return [saved, chunks, saved.levels && levels ? oneCopy(saved.levels.hash, () => JSON.parse(levels)) : undefined];
}

async function build(origin: Origin<RoomRequest>, host: AdapterHost): Promise<Room> {
  const { services, code, outbox, save } = host;
  const { games, timeouts, log } = services;
  let room: Room | undefined;
  const deps: RoomDependencies = {
    ...{ games, contests: CONTESTS, timeouts, generators: realGenerators, ...outbox },
    mayStartMatch: () => hasSpaceFor(services, { matches: 1, weight: room ? matchWeightOf(room) : 0 }),
    mayAddPlayer: () => hasSpaceFor(services, { matches: 0, weight: WEIGHT.crowdPlayer }),
    finished: (live) => save(recordOf(live, Date.now(), room?.config.listed), true),
    failed: (live, err) => log.error({ room: code, err, replay: replayOf(live, Date.now()) }, 'match failed'),
  };
  if ('stored' in origin) room = await runInSlices(rebuild(...readStoredRoom(origin.stored), deps));
  else {
    const { levels, organiserKey, ...request } = origin.request;
    room = openRoom(request, deps);
    room.organiserKey = organiserKey;
    if (levels) room.levels = { ...levels, set: oneCopy(levels.hash, () => levels.set), first: 0 };
  }
  return room;
}

export async function roomAdapter(origin: Origin<RoomRequest>, host: AdapterHost): Promise<Adapter> {
  const room = await build(origin, host);
  const publisher = new Publisher(room);
  return {
    state: publisher.state,
    hasLargeState: () => room.isCrowd,
    members: room.members,
    audience: {
      isWelcome: () => room.config.listed,
      sessions: room.strangers,
    },
    messages: MESSAGES,
    journalled: {
      snapshot: (replayId) => snapshotOf(room, replayId),
      levels: () => room.levels,
      inputs: () => room.inPlay,
      setSaveStatus(status) {
        Object.assign(room.saveStatus, status);
        room.revision++;
      },
      resultsSaved: (id) => room.director.resultsSaved?.(id),
    },
    peak: () => (room.director.spaceIsReserved ? undefined : { weight: matchWeightOf(room) }),
    usage: () => usageOf(room, publisher.patchesEveryBeat),
    describe: () => ({ summary: summaryOf(room), shown: isShown(room) }),
    emptyFor: () => room.emptyFor,
    hasExpired: () => room.expired,
    players: () => room.seating.people,
    // The joiner's first state should already show their seat.
    join: (request) => room.seating.holdsPlace(room.join(request)),
    drop: (member) => room.drop(member),
    leave: (member) => room.leave(member),
    receive: (member, type, payload) => handleMessage(room, member, type as MessageType, payload as never),
    receiveInputs(member, batch) {
      receiveInputs(room, member, batch);
      publisher.relay();
    },
    receiveFrame(member, frame) {
      room.inPlay?.inputs.receiveFrame(member, frame);
      publisher.relay();
    },
    beat: (sendPatch, count) => runBeat(room, publisher, sendPatch, count),
    writeState: () => publisher.write(),
    viewFor: (session) => publisher.viewFor(session),
    sendWorld: (session) => publisher.sendWorld(session),
    settle: () => room.withMatch((live) => live.settle()),
    end() {
      room.director.end?.();
      room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    },
    call: (name, given) => CALLS[name](room, ...given),
  };
}
