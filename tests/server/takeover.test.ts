// What a process does with the rooms that it finds in the journal, and how many more it takes.
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterAll, expect, it } from 'vitest';
import { digest } from '../../server/core/secrets.ts';
import { range } from '../../shared/core/maths.ts';
import { keyOf, seated, startArcade, verifies } from '../support/arcade.ts';
import { evening } from '../support/evening.ts';
import { servedGames } from '../support/fixture-games.ts';
import { codeFor, fillJournal, rowsAfter, withoutCheckpoint, writesOf } from '../support/journal.ts';
import { cleanUp, scratchFolder, until } from '../support/processes.ts';

afterAll(cleanUp);

/** Ann's match after this many seconds, as this release stores it and as release 1 did. */
function matchAged(time) {
  const key = digest(keyOf('Ann'));
  const played = evening({ mode: 'solo' });
  played.room.deps.games = servedGames;
  played.join(key, { name: 'Ann' });
  played.say(key, 'ready');
  const writes = writesOf(played.room, time, () => {
    played.press(key, { fire: true });
    played.wait(0.9);
  });
  const { match, log } = played.room.live;
  const rows = rowsAfter(writes);
  return { rows, oldRows: withoutCheckpoint(rows, log), tick: match.tick, score: match.scores[0] };
}

async function startOn(rooms) {
  const DATA_DIR = scratchFolder();
  await fillJournal({ DATA_DIR }, rooms, 'a killed process');
  return startArcade({ DATA_DIR });
}

it.concurrent('serves at once, and rebuilds the room that is asked for ahead of the rest', async () => {
  const { rows, oldRows, tick, score } = matchAged(150);
  const codes = range(300).map(codeFor);
  const [withCheckpoint, without] = codes.slice(-2);
  const arcade = await startOn(Object.fromEntries(codes.map((code) => [code, code === without ? oldRows : rows])));
  const asked = await Promise.all(
    [withCheckpoint, without].map((code) => until(async () => (await arcade.room(code)).tick)),
  );
  expect(asked).toEqual([tick, tick]);

  for (const code of [withCheckpoint, without]) {
    const ann = await arcade.join(code, { key: keyOf('Ann') });
    ann.hold({ y: 1 });
    await until(() => ann.state.match.record === 'saved');
    expect([ann.state.seats[0].score, await verifies(arcade, ann.state.match.replayId)]).toEqual([score, true]);
  }
  const taken = () => arcade.logs().flatMap(({ msg, room }) => (msg === 'room taken over' ? room : []));
  await until(() => taken().length >= codes.length, 'every room to be taken over', 150_000);
  expect([taken().toSorted(), taken().slice(-2)]).toEqual([codes.toSorted(), codes.slice(-4, -2)]);
});

it.concurrent('gives a room from release 2 a watch code that lasts, and opens it only if it is quick play', async () => {
  const { rows } = matchAged(2);
  const old = { ...rows.snapshot, version: 2, config: { ...rows.snapshot.config, open: undefined } };
  const codes = range(2).map(codeFor);
  const arcade = await startOn({
    [codes[0]]: { ...rows, snapshot: old },
    [codes[1]]: { ...rows, snapshot: { ...old, quickPlay: true } },
  });
  const [own, quick] = await Promise.all(codes.map(arcade.room));
  expect([own.open, quick.open, codes.includes(own.watchCode)]).toEqual([false, true, false]);
  await arcade.process.stop('SIGKILL');
  await arcade.start();
  expect(await arcade.room(own.watchCode)).toMatchObject({ code: own.watchCode, players: [{ name: 'Ann' }] });
});

it.concurrent('leaves the rooms of a newer release unclaimed, and says that they exist', async () => {
  const { rows } = matchAged(2);
  const { snapshot } = rows;
  const { config, match } = snapshot;
  const newer = [
    { ...snapshot, version: 99 },
    { ...snapshot, match: { ...match, setup: { ...match.setup, rules: 99 } } },
    { ...snapshot, config: { ...config, rules: 99 }, match: undefined },
    { ...snapshot, config: { ...config, game: 'pinball' } },
    { kind: 'tournament', version: 1 },
  ];
  const codes = range(newer.length).map(codeFor);
  const known = codeFor(100);
  const arcade = await startOn({
    ...Object.fromEntries(newer.map((each, at) => [codes[at], { ...rows, snapshot: each }])),
    [known]: rows,
  });
  for (const code of codes) expect((await arcade.http('GET', `/api/rooms/${code}`)).status).toBe(503);
  expect((await arcade.room(known)).phase).toBe('paused');
  await arcade.process.stop('SIGTERM');
  const untouched = "select code from rooms where owner = 'a killed process' and epoch = 0 and set_aside_at = 0";
  expect(new Sqlite(join(arcade.env.DATA_DIR, 'twoup.db')).prepare(untouched).pluck().all()).toEqual(codes);
  expect(arcade.logs().filter(({ msg }) => /newer release/.test(msg))).toHaveLength(codes.length);
});

it.concurrent('refuses new matches once it is measured to be busy, and starts a waiting one when there is space', async () => {
  const arcade = await startArcade({ MAX_LOAD_PERCENT: 85, ADMIN_TOKEN: 'secret' }, { busy: 0.9 });
  const waiting = await seated(arcade, { mode: 'versus' }, ['Ann', 'Bo'], { ready: false });
  await until(async () => (await arcade.metric('twoup_load_percent')) >= 90);
  // A few are let in however busy the machine is.
  const admitted = [];
  let answer: Awaited<ReturnType<typeof arcade.http>>;
  for (const _ of range(40)) {
    answer = await arcade.http('POST', '/api/rooms', { game: 'puppet', mode: 'coop', bots: 1 });
    if (answer.status !== 201) break;
    const player = await arcade.join(answer.json.code);
    player.send('ready');
    await until(() => player.state.phase !== 'lobby');
    admitted.push(answer.json.code);
  }
  expect([admitted.length, answer.status, answer.json.error?.code]).toEqual([37, 503, 'full']);

  for (const person of waiting.people) person.send('ready');
  await until(() => waiting.people[0].state.crowdedOut);
  await arcade.http('DELETE', `/api/rooms/${admitted[0]}`, undefined, { authorization: 'Bearer secret' });
  await waiting.people[0].phase('countdown');
});
