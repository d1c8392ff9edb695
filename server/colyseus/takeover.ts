// Taking over journalled rooms that no process runs: at once when someone asks for one, and the rest one by one.

import { matchMaker } from '@colyseus/core';
import { Semaphore } from 'async-mutex';
import type { Logger } from 'pino';
import { repeat } from '../core/timers.ts';
import type { JournalWriter } from '../persistence/journal-writer.ts';
import type { Ownership } from '../persistence/lease.ts';
import type { Database } from '../store/database.ts';
import {
  type Claimable,
  claimRoom,
  findJournalled,
  findOrphans,
  findOwned,
  type StoredRoom,
  setAside,
} from '../store/ownership.ts';
import type { RoomKind } from './adapter.ts';
import { claimCode, localWatchCodes } from './codes.ts';
import { declineCodeOf } from './declined.ts';

/** Enough to hide the database's round trips, and few enough that a crowd coming back holds up no tick. */
const AT_A_TIME = 4;

interface Dependencies {
  database: Database;
  journal: JournalWriter;
  log: Logger;
  ownership: Ownership;
  kinds: readonly RoomKind[];
  /** Aborts when the process begins to stop. */
  signal: AbortSignal;
}

export class Takeover {
  /** By code: those under way, and those waiting for their turn. */
  private readonly pending = new Map<string, Promise<void>>();
  private readonly turns = new Semaphore(AT_A_TIME);
  /** The epoch of each room that was left for a newer release. */
  private readonly unknown = new Map<string, number>();

  constructor(private readonly deps: Dependencies) {}

  start(): void {
    const { ownership, signal, log } = this.deps;
    const report = (err: unknown): void => log.debug({ err }, 'cannot look for rooms to take over');
    void repeat(ownership.checkEveryMs, signal, () => this.takeAll(), report);
  }

  /** Takes a room, by either code, ahead of the rest, if it may. Resolves to whether it exists, here or elsewhere. */
  async request(code: string): Promise<boolean> {
    const { database, journal } = this.deps;
    if (journal.isClosing(code)) return false;
    const room = await findJournalled(database, code);
    if (!room || journal.isClosing(room.code)) return false;
    await this.take(room);
    return journal.has(room.code) || (await findJournalled(database, code)) !== undefined;
  }

  private async takeAll(): Promise<void> {
    const { database, journal, ownership } = this.deps;
    // A claim whose answer was lost leaves a room that is this process's but is not running in it.
    const rooms = [
      ...(await findOwned(database, journal.owner)),
      ...(await findOrphans(database, ownership.orphans())),
    ];
    for (const room of rooms.filter(({ code }) => !journal.has(code))) {
      while (this.pending.size > 0) await Promise.allSettled(this.pending.values());
      await this.take(room);
    }
  }

  private take(room: Claimable): Promise<void> {
    const taking =
      this.pending.get(room.code) ??
      this.turns.runExclusive(() => this.claim(room)).finally(() => this.pending.delete(room.code));
    this.pending.set(room.code, taking);
    return taking;
  }

  private async claim(room: Claimable): Promise<void> {
    const { database, journal, ownership, signal, log } = this.deps;
    const { code, epoch } = room;
    // A room that is here without a cursor is one that this process lost and has yet to close.
    if (signal.aborted || journal.has(code) || localWatchCodes.has(code)) return;
    if (this.unknown.get(code) === epoch) return;
    const among = room.owner === journal.owner ? 'all' : ownership.orphans();
    const watchCode = room.watch_code ?? (await claimCode());
    const stored = await claimRoom(database, journal.owner, { code, watchCode, epoch }, among, (snapshot) => {
      if (this.mayClaim(snapshot)) return true;
      this.unknown.set(code, epoch);
      log.warn({ room: code }, 'room is from a newer release, and was left for a process that knows it');
      return false;
    });
    if (stored) await this.rebuild(stored);
  }

  private kindOf(snapshot: string): RoomKind | undefined {
    const parsed: unknown = JSON.parse(snapshot);
    return this.deps.kinds.find((kind) => kind.knows(parsed));
  }

  private mayClaim(snapshot: string): boolean {
    try {
      return this.kindOf(snapshot) !== undefined;
    } catch {
      // It is damaged, not newer, and is claimed to be set aside.
      return true;
    }
  }

  private async rebuild(stored: StoredRoom): Promise<void> {
    const { database, log } = this.deps;
    try {
      const { type } = this.kindOf(stored.snapshot) as RoomKind;
      await matchMaker.handleCreateRoom(type, { stored });
      log.info({ room: stored.code, epoch: stored.epoch }, 'room taken over');
    } catch (error) {
      // It is handed back with the rest of this process's rooms.
      if (declineCodeOf(error) === 'draining') return;
      log.error({ room: stored.code, err: error }, 'room cannot be rebuilt, and was set aside');
      await setAside(database, stored.code, Date.now());
    }
  }
}
