// 50 rooms whose members come, go and misbehave, on a server that is killed again and again.
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../server/store/database.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, pick, roll, seededRng } from '../../shared/core/random.ts';
import { keyOf, verifies } from '../support/arcade.ts';
import { atLeast, atMost, row } from './report.ts';
import { startRig } from './rig.ts';
import { joinWire } from './wire.ts';

const ROOMS = 50;
const KILLS = ['SIGKILL', 'SIGTERM', 'SIGKILL', 'SIGKILL'];
const LIFE_MS = 20_000;
/** The last life is longer, to show whether memory grows. In each part of it, rooms are also opened and closed. */
const [LAST_PARTS, PASSING_ROOMS] = [5, 200];
const STRETCHES_PER_MATCH = 2 ** 14;

export async function run({ games }) {
  const rig = await startRig();
  const luck = seededRng(1);
  /** For each match that anyone saw end, the replays that it was said to be saved as. */
  const ended = new Map<string, Set<string>>();
  /** Those that ended in their first countdown, and so are not saved. */
  const givenUp = new Set<string>();
  const counts = { joins: 0, misdeeds: 0, errors: 0 };
  let [going, playing] = [true, true];

  function note(code, { phase, match, world }) {
    if (phase !== 'results') return;
    const name = `${code} ${Math.floor(match.stretch / STRETCHES_PER_MATCH)}`;
    if (match.record === '' && world.tick === 0) return void givenUp.add(name);
    ended.set(name, ended.get(name) ?? new Set());
    if (match.record === 'saved') ended.get(name).add(match.replayId);
  }

  /** The first member of a room only watches, and so sees every match end. */
  async function member(code, index) {
    while (going) {
      const room = await rig.join(code, { key: keyOf(`member${index}`), watch: index === 0 }).catch(() => sleep(300));
      if (!room) continue;
      counts.joins++;
      room.onStateChange((state) => note(code, state));
      while (going && room.connection.isOpen) {
        await sleep(between(luck, 200, 800));
        if (index === 0 || !room.connection.isOpen) continue;
        room.hold({ x: between(luck, -1, 1), y: between(luck, -1, 1), fire: chance(luck, 50) }, 10);
        room.send(
          playing
            ? pick(luck, ['ready', 'ready', 'ready', 'sit', 'back', 'back', chance(luck, 10) ? 'away' : 'resume'])
            : 'stand',
        );
        if (!chance(luck, 4)) continue;
        counts.misdeeds++;
        pick(luck, [
          () => room.connection.close(),
          () => room.leave(),
          () => room.connection.send(Uint8Array.from(range(8), () => roll(luck, 256))),
          () => room.send('configure', { seats: 99 }),
          () => range(50).map(() => room.send('chat', 'spam')),
          () => room.send('x'.repeat(100)),
        ])();
      }
    }
  }

  const members = [];
  for (const index of range(ROOMS)) {
    const [game, mode] = [games[index % games.length].id, pick(luck, ['solo', 'coop', 'versus', 'turns'])];
    const code = await rig.create({ game, mode, settings: { length: 'quick', difficulty: 'hard' } });
    members.push(...range(4).map((each) => member(code, each)));
  }
  const countErrors = () => (counts.errors += rig.process.output.match(/"level":[56]0/g)?.length ?? 0);
  for (const signal of KILLS) {
    await sleep(LIFE_MS);
    await rig.process.stop(signal);
    countErrors();
    await rig.start();
  }
  const heaps = [];
  for (const _ of range(LAST_PARTS)) {
    const part = sleep(LIFE_MS);
    for (const _ of range(PASSING_ROOMS)) {
      const code = await rig.create({ game: pick(luck, games).id, mode: 'solo' });
      const { socket } = await joinWire(rig, code);
      await rig.close(code);
      socket.destroy();
    }
    await part;
    heaps.push((await rig.ask('memory')).heap / 2 ** 20);
  }
  playing = false;
  await sleep(5000);
  going = false;
  await Promise.all(members);
  countErrors();

  const db = await openDatabase({ ...rig.env, LEASE_SECONDS: 8 });
  const stored = (await db.selectFrom('matches').select('id').execute()).map(({ id }) => id);
  await db.destroy();
  const named = [...ended.values()];
  const unverified = (await Promise.all(stored.map((id) => verifies(rig, id)))).filter((good) => !good);
  return [
    row('Restarts', KILLS.length),
    row('Joins', counts.joins),
    row('Drops, departures and misdeeds', counts.misdeeds),
    row('Matches given up before they began', givenUp.size),
    row('Matches seen to end', ended.size, atLeast(1)),
    row('Matches stored', stored.length),
    row('Seen to end less stored', ended.size - stored.length, atMost(0)),
    row(
      'Called saved, but not stored',
      named.flatMap((ids) => [...ids]).filter((id) => !stored.includes(id)).length,
      atMost(0),
    ),
    row('Stored more than once', named.filter((ids) => ids.size > 1).length, atMost(0)),
    row('Stored, but failing to verify', unverified.length, atMost(0)),
    row('Errors logged', counts.errors, atMost(0)),
    ...heaps.map((heap, part) =>
      row(`Heap after ${(part + 1) * PASSING_ROOMS} more rooms opened and closed, MB`, heap),
    ),
    row('Heap at the end against the second reading', heaps.at(-1) / heaps[1], atMost(1.1)),
  ];
}
