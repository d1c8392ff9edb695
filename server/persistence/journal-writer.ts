import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { sum } from '../../shared/core/maths.ts';
import type { Database } from '../store/database.ts';
import { writeJournal } from '../store/journal.ts';
import { type FinishedMatch, rankOf } from '../store/scores.ts';
import type { DatabaseHealth } from './database-health.ts';
import type { JournalCursor } from './journal-cursor.ts';

/** Finished matches that wait in memory while the database is away. Later ones are not saved, and players are told. */
const MAX_PENDING = 5000;
/** A write that takes longer than this is reported to players as one that failed. */
const SLOW_MS = 3000;
/** Rooms described between turns of the event loop, so that a busy process's ticks are not held up. */
const ROOMS_AT_A_TIME = 16;

type Due = ReturnType<JournalCursor['due']>;

/** A room that cannot be described is closed, or it would keep all the others from being written. */
function dueFrom(cursor: JournalCursor): Due {
  try {
    return cursor.due();
  } catch (fault) {
    cursor.onLost(fault);
    return undefined;
  }
}

/** Writes what has changed in all of this process's rooms, in one transaction and never during a tick. */
export class JournalWriter {
  private readonly cursors = new Map<string, JournalCursor>();
  private writing: Promise<unknown> = Promise.resolve();
  private queued?: Promise<boolean>;

  constructor(
    private readonly database: Database,
    readonly owner: string,
    private readonly log: Logger,
    private readonly health: DatabaseHealth,
  ) {}

  get pending(): number {
    return sum([...this.cursors.values()].map(({ finished }) => finished.length));
  }

  has(code: string): boolean {
    return this.cursors.has(code);
  }

  /** Whether this room has closed, though the database has yet to be told. */
  isClosing(code: string): boolean {
    return this.cursors.get(code)?.end === 'closed';
  }

  open(cursor: JournalCursor): void {
    this.cursors.set(cursor.code, cursor);
    if (cursor.epoch === 0) void this.flush();
  }

  /** Saves a match with the next write. With `now`, that write begins at once. */
  finish(cursor: JournalCursor, match: FinishedMatch, now: boolean): void {
    if (this.pending >= MAX_PENDING) {
      cursor.room.setSaveStatus({ record: 'lost', board: '', rank: 0 });
      this.log.error({ match: match.id }, 'too many matches are waiting for the database; this one is not saved');
      return;
    }
    cursor.finished.push(match);
    cursor.room.setSaveStatus({ record: this.health.trouble ? 'retrying' : 'saving', board: match.board, rank: 0 });
    if (now) void this.flush();
  }

  /** Resolves to whether all that was due when it was called is now in the database. Never rejects. */
  flush(): Promise<boolean> {
    this.queued ??= this.writing.then(() => {
      this.queued = undefined;
      return this.write();
    });
    this.writing = this.queued;
    return this.queued;
  }

  /** Hands every room back with its next write, for another process or the next start to take. */
  release(): void {
    for (const cursor of this.cursors.values()) cursor.end ??= 'released';
  }

  private async write(): Promise<boolean> {
    if (this.cursors.size === 0) return true;
    const slow = setTimeout(() => this.fail(new Error('The database is slow to answer')), SLOW_MS);
    const batch: { cursor: JournalCursor; due: Due }[] = [];
    try {
      for (const cursor of [...this.cursors.values()]) {
        if (batch.push({ cursor, due: dueFrom(cursor) }) % ROOMS_AT_A_TIME === 0) await nextTurn();
      }
      const entries = batch.flatMap(({ due }) => due?.entry ?? []);
      const ownedEpochs = await writeJournal(this.database, this.owner, entries);
      this.health.succeeded('journal');
      for (const { cursor, due } of batch)
        await this.settle(cursor, due, ownedEpochs.get(cursor.code) === cursor.epoch);
      return true;
    } catch (error) {
      for (const { cursor, due } of batch) if (due) cursor.markUncertain(due.entry);
      this.fail(error);
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  private async settle(cursor: JournalCursor, due: Due, owned: boolean): Promise<void> {
    if (!owned || due?.entry.end) this.cursors.delete(cursor.code);
    if (!owned) return cursor.onLost();
    due?.done();
    const last = due?.entry.finished.at(-1);
    if (!due || !last) return;
    const rank = await rankOf(this.database, last).catch(() => 0);
    cursor.room.setSaveStatus(
      cursor.finished.length > 0 ? { replayId: last.id } : { replayId: last.id, record: 'saved', rank },
    );
  }

  private fail(error: unknown): void {
    this.health.failed('journal', error);
    for (const cursor of this.cursors.values())
      if (cursor.finished.length > 0) cursor.room.setSaveStatus({ record: 'retrying' });
  }
}
