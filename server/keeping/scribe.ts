import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { sum } from '../../shared/core/maths.ts';
import type { LiveMatch } from '../rooms/live-match.ts';
import type { Database } from '../store/database.ts';
import { writeJournal } from '../store/journal.ts';
import { rankOf } from '../store/scores.ts';
import type { Account } from './account.ts';
import { recordOf } from './record.ts';

/** Finished matches that wait in memory while the database is away. Later ones are not saved, and players are told. */
const MOST_PENDING = 5000;
/** A write that takes longer than this is reported to players as one that failed. */
const SLOW_MS = 3000;
/** Rooms described between turns of the event loop, so that a busy process's ticks are not held up. */
const ROOMS_AT_A_TIME = 16;

/** Writes what has changed in all of this process's rooms, in one transaction and never during a tick. */
export class Scribe {
  /** Matches saved since start-up. */
  saved = 0;
  private readonly accounts = new Set<Account>();
  private writing: Promise<unknown> = Promise.resolve();
  private queued?: Promise<boolean>;
  private failing = false;

  constructor(
    private readonly database: Database,
    readonly owner: string,
    private readonly log: Logger,
  ) {}

  get pending(): number {
    return sum([...this.accounts].map(({ finished }) => finished.length));
  }

  get codes(): Set<string> {
    return new Set([...this.accounts].map(({ code }) => code));
  }

  open(account: Account): void {
    this.accounts.add(account);
    if (account.epoch === 0) void this.flush();
  }

  finish(account: Account, live: LiveMatch): void {
    if (this.pending >= MOST_PENDING) {
      account.tell({ record: 'lost', board: '', rank: 0 });
      this.log.error({ match: live.id }, 'too many matches are waiting for the database; this one is not saved');
      return;
    }
    const match = recordOf(live, Date.now());
    account.finished.push(match);
    account.tell({ record: this.failing ? 'retrying' : 'saving', board: match.board, rank: 0 });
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
    for (const account of this.accounts) account.end ??= 'released';
  }

  private async write(): Promise<boolean> {
    if (this.accounts.size === 0) return true;
    const slow = setTimeout(() => this.fail(new Error('The database is slow to answer')), SLOW_MS);
    const batch: { account: Account; due: ReturnType<Account['due']> }[] = [];
    try {
      for (const account of [...this.accounts]) {
        if (batch.push({ account, due: account.due() }) % ROOMS_AT_A_TIME === 0) await nextTurn();
      }
      const held = await writeJournal(
        this.database,
        this.owner,
        batch.flatMap(({ due }) => due?.entry ?? []),
      );
      if (this.failing) this.log.info('the database is back');
      this.failing = false;
      for (const { account, due } of batch) await this.settle(account, due, held.get(account.code) === account.epoch);
      return true;
    } catch (error) {
      for (const { account, due } of batch) if (due) account.doubt(due.entry);
      this.fail(error);
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  private async settle(account: Account, due: ReturnType<Account['due']>, held: boolean): Promise<void> {
    if (!held || due?.entry.end) this.accounts.delete(account);
    if (!held) return account.onLost();
    due?.done();
    const last = due?.entry.finished.at(-1);
    if (!due || !last) return;
    this.saved += due.entry.finished.length;
    const rank = await rankOf(this.database, last).catch(() => 0);
    account.tell(account.finished.length > 0 ? { replayId: last.id } : { replayId: last.id, record: 'saved', rank });
  }

  private fail(error: unknown): void {
    if (!this.failing)
      this.log.error({ err: error }, 'cannot write to the database; games go on, and it will be tried again');
    this.failing = true;
    for (const account of this.accounts) if (account.finished.length > 0) account.tell({ record: 'retrying' });
  }
}
