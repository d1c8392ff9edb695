import { minutes } from '../../shared/core/units.ts';
import type { HashedSet } from '../core/level-sets.ts';
import type { SaveStatus } from '../rooms/room.ts';
import type { Entry } from '../store/journal.ts';
import type { DecidedResults } from '../store/results.ts';
import type { FinishedMatch } from '../store/scores.ts';

/** Each write adds a row of inputs. This often they are merged into one, so that an old match is still quick to read. */
const MERGE_EVERY = minutes(1);

/** What the journal needs from a room of any kind. */
export interface Journalled {
  /** Plain JSON, written whenever it changes. `replayId` is that of a match that is being saved along with it. */
  snapshot(replayId?: string): unknown;
  /** Written whenever its hash changes. */
  levels(): HashedSet | undefined;
  /** A log that only grows, of which only the new part is written. It is dropped when its id changes. */
  inputs(): { id: string; log: { ticks: number; encode(from: number): Uint8Array } } | undefined;
  /** How the saving of its last finished match stands. */
  setSaveStatus(status: Partial<SaveStatus>): void;
  /** These results are in the database. */
  resultsSaved?(id: string): void;
}

/** One room's standing with the journal: what has been written, and what is still to be. */
export class JournalCursor {
  finished: FinishedMatch[] = [];
  results: DecidedResults[] = [];
  /** Written after `finished` and `results`, to which they may apply. */
  amendments: NonNullable<Entry['amendments']> = [];
  end?: Entry['end'];
  private written: { snapshot: string; levels?: string; logId?: string; ticks: number; mergedTicks: number };
  private isNew: boolean;

  constructor(
    readonly code: string,
    readonly room: Journalled,
    /** 0 for a new room. A rebuilt one has been claimed, which made it more. */
    readonly epoch: number,
    /** The room can be written no more: another process has it now, or describing it threw `fault`. */
    readonly onLost: (fault?: unknown) => void,
    private readonly watchCode: string,
  ) {
    this.isNew = epoch === 0;
    // A rebuilt room's levels and inputs came from the journal. Any that a new room opens with are still to be written.
    const [levels, inputs] = this.isNew ? [] : [room.levels(), room.inputs()];
    const ticks = inputs?.log.ticks ?? 0;
    this.written = { snapshot: '', levels: levels?.hash, logId: inputs?.id, ticks, mergedTicks: ticks };
  }

  /** What is due, and what to call once that is in the database. Undefined if nothing is. */
  due(): { entry: Entry; done(): void } | undefined {
    const { code, watchCode, epoch, isNew, end, room, written } = this;
    // A room that has closed is only deleted, and a fault in describing it may be why it closed.
    const open = end === 'closed' ? undefined : room;
    const [levels, { id: logId, log } = { id: undefined, log: undefined }] = [open?.levels(), open?.inputs()];
    const ticks = log?.ticks ?? 0;
    const [finished, results, amendments] = [[...this.finished], [...this.results], [...this.amendments]];
    const snapshot = open ? JSON.stringify(open.snapshot(finished.at(-1)?.id)) : '';
    const stored = logId === written.logId ? written : { ticks: 0, mergedTicks: 0 };
    const hasNews = finished.length > 0 || results.length > 0 || amendments.length > 0 || end;
    if (snapshot === written.snapshot && stored.ticks === ticks && !hasNews) return undefined;
    const merges = ticks - stored.mergedTicks >= MERGE_EVERY;
    const from = merges ? stored.mergedTicks : stored.ticks;
    const inputs = log && from < ticks ? Buffer.from(log.encode(from)).toString('base64') : undefined;
    return {
      entry: {
        ...{ code, watchCode, epoch, isNew, finished, results, amendments, end },
        snapshot: snapshot === written.snapshot ? undefined : snapshot,
        levels: levels?.hash === written.levels ? undefined : (levels ?? null),
        dropInputsFrom: merges || logId !== written.logId ? from : undefined,
        inputs: inputs ? { first_tick: from, ticks: ticks - from, inputs } : undefined,
      },
      done: () => {
        this.isNew = false;
        const mergedTicks = merges ? ticks : stored.mergedTicks;
        this.written = { snapshot, levels: levels?.hash, logId, ticks, mergedTicks };
        this.finished.splice(0, finished.length);
        for (const { id } of this.results.splice(0, results.length)) room.resultsSaved?.(id);
        this.amendments.splice(0, amendments.length);
      },
    };
  }

  /** A failed write may have been committed all the same, so the next one relies on nothing that it changed. */
  markUncertain({ dropInputsFrom, levels }: Entry): void {
    this.written.snapshot = '';
    if (dropInputsFrom === 0) this.written.logId = 'unknown';
    if (levels !== undefined) this.written.levels = 'unknown';
  }
}
