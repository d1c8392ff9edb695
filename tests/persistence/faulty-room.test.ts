import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ArcadeRoom } from '../../server/colyseus/arcade-room.ts';
import { closeFrame } from '../../server/core/refusal.ts';
import { DatabaseHealth } from '../../server/persistence/database-health.ts';
import { JournalCursor } from '../../server/persistence/journal-cursor.ts';
import { JournalWriter } from '../../server/persistence/journal-writer.ts';
import { openDatabase } from '../../server/store/database.ts';

const log = { error() {}, info() {} };

function throwing() {
  throw new Error('a fault in the room');
}

it('closes a room whose snapshot throws, and goes on writing the others', async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'twoup-'));
  const db = await openDatabase({ DATA_DIR });
  onTestFinished(() => db.destroy().then(() => rmSync(DATA_DIR, { recursive: true })));
  const journal = new JournalWriter(db, 'owner', log, new DatabaseHealth(log));
  const [faulty, sound] = ['BBBBBB', 'CCCCCC'].map((code) => {
    const room = { snapshot: () => 'first', levels() {}, inputs() {} };
    const cursor = new JournalCursor(code, room, 0, () => Object.assign(cursor, { end: 'closed' }), code);
    journal.open(cursor);
    return room;
  });
  await journal.flush();
  [faulty.snapshot, sound.snapshot] = [throwing, () => 'second'];
  expect([await journal.flush(), await journal.flush()]).toEqual([true, true]);
  const rooms = await db.selectFrom('rooms').select(['code', 'snapshot']).execute();
  expect(rooms).toEqual([{ code: 'CCCCCC', snapshot: '"second"' }]);
});

it('disposes of a room that throws while it closes', async () => {
  const parts = { adapter: { end: throwing }, services: { log }, codes: {}, cursor: {}, disconnect: vi.fn() };
  await Object.assign(new ArcadeRoom(), parts).close(...closeFrame('roomFailed'));
  expect(parts.disconnect).toHaveBeenCalledOnce();
});
