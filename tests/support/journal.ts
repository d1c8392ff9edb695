// Rooms put straight into a journal, as a process that has gone would have left them.

import { JournalCursor } from '../../server/persistence/journal-cursor.ts';
import { snapshotOf } from '../../server/rooms/snapshot.ts';
import { openDatabase } from '../../server/store/database.ts';
import { writeJournal } from '../../server/store/journal.ts';
import { seconds } from '../../shared/core/units.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../shared/protocol/room-code.ts';

/** A different room code for each number. */
export const codeFor = (number: number) =>
  [...number.toString(CODE_LETTERS.length).padStart(CODE_LENGTH, '0')]
    .map((digit) => CODE_LETTERS[Number.parseInt(digit, CODE_LETTERS.length)])
    .join('');

/** The writes that journal `room` for `time` seconds, given a function that plays one second of it. */
export function writesOf(room, time, playSecond) {
  const journalled = { snapshot: () => snapshotOf(room), levels: () => room.levels, inputs: () => room.inPlay };
  const cursor = new JournalCursor('', journalled, 0, () => {});
  const writes = [];
  for (let second = 0; second < time; second++) {
    playSecond();
    const due = cursor.due();
    due?.done();
    if (due) writes.push(due.entry);
  }
  return writes;
}

/** What those writes leave in the journal. */
export function rowsAfter(writes) {
  let inputs = [];
  for (const { dropInputsFrom = Infinity, inputs: added } of writes)
    inputs = [...inputs.filter(({ first_tick }) => first_tick < dropInputsFrom), ...(added ? [added] : [])];
  return { snapshot: JSON.parse(writes.findLast(({ snapshot }) => snapshot).snapshot), inputs };
}

/** The same room as release 1 stored it: no checkpoint, and a row of inputs for each second. */
export function withoutCheckpoint({ snapshot }, log) {
  const inputs = [];
  for (let from = 0; from < log.ticks; from += seconds(1)) {
    const ticks = Math.min(seconds(1), log.ticks - from);
    const bytes = Object.assign(Object.create(log), { ticks: from + ticks }).encode(from);
    inputs.push({ first_tick: from, ticks, inputs: Buffer.from(bytes).toString('base64') });
  }
  return { snapshot: { ...snapshot, match: { ...snapshot.match, checkpoint: undefined } }, inputs };
}

/** `rooms` has rows by code. Each match gets an id of its own. */
export async function fillJournal(settings, rooms, owner = '') {
  const db = await openDatabase({ LEASE_SECONDS: 8, ...settings });
  const entries = Object.entries(rooms).flatMap(([code, { snapshot, inputs }]) => {
    const match = snapshot.match && { ...snapshot.match, id: code.toLowerCase() };
    const entry = { code, epoch: 0, finished: [] };
    return [
      { ...entry, isNew: true, snapshot: JSON.stringify({ ...snapshot, match }) },
      ...inputs.map((row) => ({ ...entry, inputs: row })),
    ];
  });
  await writeJournal(db, owner, entries).finally(() => db.destroy());
}
