// Saved level sets over HTTP, and text that a database would not take.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { saveMatch } from '../../server/store/scores.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { keyOf, startArcade } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { setupFor } from '../support/matches.ts';
import { cleanUp, lacks, onCleanUp } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

afterAll(cleanUp);

const ADMIN = { authorization: 'Bearer the-admin-token' };

for (const kind of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(kind === 'PostgreSQL' && lacks('initdb'))(kind, () => {
    let arcade: Awaited<ReturnType<typeof startArcade>>;
    const save = async (file) => (await arcade.http('POST', '/api/levels', file)).json.id;
    const named = (name) => levelSet().replace('First', name);

    beforeAll(async () => {
      const database = kind === 'PostgreSQL' && { DATABASE_URL: await (await startPostgres()).newDatabase() };
      arcade = await startArcade({ ADMIN_TOKEN: 'the-admin-token', ...database });
    });

    it("lists a set's scores in every mode, size, setting and rules number", async () => {
      const id = await save(levelSet());
      const boards = [
        setupFor(breakout, 'solo'),
        setupFor(breakout, 'coop', { seats: 3, settings: { length: 'endless' } }),
        setupFor(breakout, 'turns', { seats: 2, settings: { difficulty: 'hard' } }),
        setupFor(breakout, 'coop', { seats: 2, rules: 1 }),
      ].map((setup) => leaderboardKey(setup, { levels: id }));
      const db = await openDatabase({ ...arcade.env, LEASE_SECONDS: 8 });
      onCleanUp(() => db.destroy());
      const summary = { names: ['Ann'], scores: [1], winners: [], ticks: 1 };
      for (const [score, board] of [...boards, boards[0].replace(id, 'another')].entries())
        await saveMatch(db, { id: `m${score}`, board, byTime: false, playedAt: 1, score, summary, replay: '{}' });
      expect(await arcade.get(`/api/levels/${id}/scores`)).toMatchObject(
        boards.map((board, score) => ({ board, rows: [{ score }] })),
      );
    });

    it('stops serving a removed set at once, except to the rooms that have it', async () => {
      const id = await save(named('Doomed'));
      const request = { game: 'breakout', mode: 'solo', levels: id };
      const [code, { game: _, ...set }] = [await arcade.create(request), await arcade.get(`/api/levels/${id}`)];
      await arcade.http('DELETE', `/api/levels/${id}`, undefined, ADMIN);
      const answers = await Promise.all([
        arcade.http('GET', `/api/levels/${id}`),
        arcade.http('GET', `/api/levels/${id}/scores`),
        arcade.http('POST', '/api/rooms', request),
      ]);
      expect(answers.map(({ status }) => status)).toEqual([404, 404, 400]);
      expect(await arcade.get(`/api/rooms/${code}/levels`)).toEqual(set);

      await arcade.join(code, { key: keyOf('Ann') });
      await arcade.http('PUT', `/api/rooms/${code}/levels`, named('Next'), { authorization: `Bearer ${keyOf('Ann')}` });
      expect((await arcade.get(`/api/rooms/${code}/levels`)).levels[0].name).toBe('Next');
    });

    it('blames the seed for a race on loaded walls not being ranked', async () => {
      const code = await arcade.create({ game: 'breakout', mode: 'solo', seed: 1 });
      await arcade.join(code, { key: keyOf('Ann') });
      await arcade.http('PUT', `/api/rooms/${code}/levels`, levelSet(), { authorization: `Bearer ${keyOf('Ann')}` });
      expect((await arcade.join(code)).state.match.nextUnranked).toBe('seed');
    });

    it.each([
      ['/api/scores?game=breakout&levels=%00', 'levels'],
      ['/api/scores?game=breakout&daily=%00', 'daily'],
      ['/api/scores?game=breakout&length=%00', 'length'],
      ['/api/scores?game=%00', 'game'],
      ['/api/daily?matches=a,%00', 'matches'],
      ...['scores', 'results', 'levels'].map((list) => [`/api/admin/${list}?search=a%00b`, 'search']),
    ])('refuses %s, and names %s', async (path, field) => {
      const { status, json } = await arcade.http('GET', path, undefined, ADMIN);
      expect([status, json.error.message.split(':')[0]]).toEqual([400, field]);
    });

    it.each(['\0', '\ud800'])('refuses %j in a new room, and names the field', async (text) => {
      for (const [field, value] of Object.entries({ levels: text, game: text, settings: { length: text } })) {
        const { status, json } = await arcade.http('POST', '/api/rooms', {
          game: 'breakout',
          mode: 'solo',
          [field]: value,
        });
        expect([status, json.error.message.split(/[:.]/)[0]]).toEqual([400, field]);
      }
    });

    it('finds nothing under an id that has NUL in it, and cannot read one with a lone surrogate', async () => {
      const things = ['levels', 'results', 'rooms', 'parties'];
      const calls = [
        ...[...things, 'replays', 'codes'].map((thing) => ['GET', thing]),
        ...[...things, 'scores'].map((thing) => ['DELETE', thing]),
      ];
      for (const [method, thing] of calls) {
        const status = async (id) => (await arcade.http(method, `/api/${thing}/${id}`, undefined, ADMIN)).status;
        expect([await status('a%00'), await status('a%ED%A0%80')], `${method} ${thing}`).toEqual([404, 400]);
      }
    });

    it("leaves them out of a file's names, and never cuts a character in half", async () => {
      const files = [named('A\0B'), Buffer.from(named('A\ud800B'), 'utf16le'), named(`A${'🧱'.repeat(40)}`)];
      const names = [];
      for (const file of files) names.push((await arcade.get(`/api/levels/${await save(file)}`)).levels[0].name);
      expect(names).toEqual(['AB', 'A\ufffdB', `A${'🧱'.repeat(39)}`]);
    });
  });
}
