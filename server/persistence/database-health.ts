import type { Logger } from 'pino';
import type { DatabaseStatus } from '../../shared/protocol/admin.ts';

/** The writes that a process makes all the time. */
type Write = 'journal' | 'lease';

/** Whether writes are reaching the database. It logs one line when they stop, and one when they are back. */
export class DatabaseHealth {
  /** Its `cause` is the driver's own words, which may name hosts and files: for the host, not for the public. */
  trouble: DatabaseStatus['trouble'] = null;
  private readonly failing = new Set<Write>();

  constructor(private readonly log: Logger) {}

  failed(write: Write, err: unknown): void {
    if (!this.trouble) this.log.error({ err }, 'cannot write to the database; games go on, and it will be tried again');
    const { message, code } = err as NodeJS.ErrnoException;
    this.trouble = { since: this.trouble?.since ?? new Date().toISOString(), cause: message || String(code) };
    this.failing.add(write);
  }

  succeeded(write: Write): void {
    if (!this.failing.delete(write) || this.failing.size > 0) return;
    this.trouble = null;
    this.log.info('the database is back');
  }
}
