import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { sum } from '../../shared/core/maths.ts';
import type { LiveMatch } from '../rooms/live-match.ts';
import type { Database } from '../store/database.ts';
import { writeJournal } from '../store/journal.ts';
import { rankOf } from '../store/scores.ts';
import type { JournalCursor } from './journal-cursor.ts';
import { recordOf } from './match-record.ts';

/** Finished matches that wait in memory while the database is away. Later ones are not saved, and players are told. */
const MAX_PENDING = 5000;
/** A write that takes longer than this is reported to players as one that failed. */
const SLOW_MS = 3000;
/** Rooms described between turns of the event loop, so that a busy process's ticks are not held up. */
const ROOMS_AT_A_TIME = 16;

/** Writes what has changed in all of this process's rooms, in one transaction and never during a tick. */
export class JournalWriter {
  /** Matches saved since start-up. */
  saved = 0;
  private readonly cursors = new Set<JournalCursor>();
  private writing: Promise<unknown> = Promise.resolve();
  private queued?: Promise<boolean>;
  private failing = false;

  constructor(
    private readonly database: Database,
    readonly owner: string,
    private readonly log: Logger,
  ) {}

  get pending(): number {
    return sum([...this.cursors].map(({ finished }) => finished.length));
  }

  get codes(): Set<string> {
    return new Set([...this.cursors].map(({ code }) => code));
  }

  open(cursor: JournalCursor): void {
    this.cursors.add(cursor);
    if (cursor.epoch === 0) void this.flush();
  }

  finish(cursor: JournalCursor, live: LiveMatch): void {
    if (this.pending >= MAX_PENDING) {
      cursor.setSaveStatus({ record: 'lost', board: '', rank: 0 });
      this.log.error({ match: live.id }, 'too many matches are waiting for the database; this one is not saved');
      return;
    }
    const match = recordOf(live, Date.now());
    cursor.finished.push(match);
    cursor.setSaveStatus({ record: this.failing ? 'retrying' : 'saving', board: match.board, rank: 0 });
    void this.flush();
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
    for (const cursor of this.cursors) cursor.end ??= 'released';
  }

  private async write(): Promise<boolean> {
    if (this.cursors.size === 0) return true;
    const slow = setTimeout(() => this.fail(new Error('The database is slow to answer')), SLOW_MS);
    const batch: { cursor: JournalCursor; due: ReturnType<JournalCursor['due']> }[] = [];
    try {
      for (const cursor of [...this.cursors]) {
        if (batch.push({ cursor, due: cursor.due() }) % ROOMS_AT_A_TIME === 0) await nextTurn();
      }
      const ownedEpochs = await writeJournal(
        this.database,
        this.owner,
        batch.flatMap(({ due }) => due?.entry ?? []),
      );
      if (this.failing) this.log.info('the database is back');
      this.failing = false;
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

  private async settle(
    cursor: JournalCursor,
    due: ReturnType<JournalCursor['due']>,
    ownedEpochs: boolean,
  ): Promise<void> {
    if (!ownedEpochs || due?.entry.end) this.cursors.delete(cursor);
    if (!ownedEpochs) return cursor.onLost();
    due?.done();
    const last = due?.entry.finished.at(-1);
    if (!due || !last) return;
    this.saved += due.entry.finished.length;
    const rank = await rankOf(this.database, last).catch(() => 0);
    cursor.setSaveStatus(
      cursor.finished.length > 0 ? { replayId: last.id } : { replayId: last.id, record: 'saved', rank },
    );
  }

  private fail(error: unknown): void {
    if (!this.failing)
      this.log.error({ err: error }, 'cannot write to the database; games go on, and it will be tried again');
    this.failing = true;
    for (const cursor of this.cursors) if (cursor.finished.length > 0) cursor.setSaveStatus({ record: 'retrying' });
  }
}
