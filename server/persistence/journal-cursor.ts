import type { Room, SaveStatus } from '../rooms/room.ts';
import { snapshotOf } from '../rooms/snapshot.ts';
import type { Entry } from '../store/journal.ts';
import type { FinishedMatch } from '../store/scores.ts';

/** One room's standing with the journal: what has been written, and what is still to be. */
export class JournalCursor {
  finished: FinishedMatch[] = [];
  end?: Entry['end'];
  private written: { snapshot: string; levels?: string; matchId?: string; ticks: number };
  private isNew: boolean;

  constructor(
    readonly code: string,
    readonly room: Room,
    /** 0 for a new room. A rebuilt one has been claimed, which made it more. */
    readonly epoch: number,
    /** Another process has the room now. */
    readonly onLost: () => void,
  ) {
    const live = room.inPlay;
    this.isNew = epoch === 0;
    this.written = { snapshot: '', levels: room.levels?.hash, matchId: live?.id, ticks: live?.log.ticks ?? 0 };
  }

  /** What is due, and what to call once that is in the database. Undefined if nothing is. */
  due(): { entry: Entry; done(): void } | undefined {
    const { code, epoch, isNew, end, room, written } = this;
    const live = room.inPlay;
    const finished = [...this.finished];
    const snapshot = JSON.stringify(snapshotOf(room, finished.at(-1)?.id));
    const now = { snapshot, levels: room.levels?.hash, matchId: live?.id, ticks: live?.log.ticks ?? 0 };
    const from = now.matchId === written.matchId ? written.ticks : 0;
    if (snapshot === written.snapshot && from === now.ticks && finished.length === 0 && !end) return undefined;
    const inputs = live && from < now.ticks ? Buffer.from(live.log.encode(from)).toString('base64') : undefined;
    return {
      entry: {
        ...{ code, epoch, isNew, finished, end },
        snapshot: snapshot === written.snapshot ? undefined : snapshot,
        levels: now.levels === written.levels ? undefined : room.levels ? JSON.stringify(room.levels.set) : null,
        dropInputs: now.matchId !== written.matchId,
        inputs: inputs ? { first_tick: from, ticks: now.ticks - from, inputs } : undefined,
      },
      done: () => {
        this.isNew = false;
        this.written = now;
        this.finished.splice(0, finished.length);
      },
    };
  }

  /** A failed write may have been committed all the same, so the next one relies on nothing that it changed. */
  markUncertain({ dropInputs, levels }: Entry): void {
    this.written.snapshot = '';
    if (dropInputs) this.written.matchId = 'unknown';
    if (levels !== undefined) this.written.levels = 'unknown';
  }

  /** Tells the room how the saving of its last match stands. */
  setSaveStatus(saveStatus: Partial<SaveStatus>): void {
    Object.assign(this.room.saveStatus, saveStatus);
    this.room.revision++;
  }
}
