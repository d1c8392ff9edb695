// The daily challenge counts people, each by their best.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { keyOf, startArcade } from '../support/arcade.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

afterAll(cleanUp);

for (const kind of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(kind === 'PostgreSQL' && lacks('initdb'))(`the daily challenge on ${kind}`, () => {
    let arcade: Awaited<ReturnType<typeof startArcade>>;
    const table = () => arcade.get('/api/scores?game=puppet&daily=today');
    const summary = async (...runs) =>
      (await arcade.get(`/api/daily?matches=${runs.map(({ id }) => id)}`)).challenges.find(
        ({ game }) => game === 'puppet',
      );

    async function begin(name, dailyId?, laterId?) {
      const code = await arcade.create({ game: 'puppet', mode: 'solo', daily: true });
      const player = await arcade.join(code, { name, key: keyOf(name), dailyId });
      if (laterId) await player.request('dailyId', laterId);
      player.send('ready');
      await player.phase('playing');
      return player;
    }

    /** Ends the run once it has more than `beats` points, or without `beats` at none. */
    async function finish(player, beats?) {
      if (beats !== undefined) {
        player.hold({ fire: true });
        await until(() => player.state.world.players[0].score > beats);
      }
      player.hold({ y: 1 });
      await until(() => player.state.match.record === 'saved');
      const { replayId: id, rank, entrants } = player.state.match;
      return { id, rank, score: entrants[0].score, told: JSON.stringify([player.state, player.heard]) };
    }

    beforeAll(async () => {
      const database = kind === 'PostgreSQL' && { DATABASE_URL: await (await startPostgres()).newDatabase() };
      arcade = await startArcade({ ADMIN_TOKEN: 'the-admin-token', ...database });
    });

    it('gives one place to each person, in the table, the summary and the results alike', async () => {
      const [none, bo] = await Promise.all([finish(await begin('Ann', 'ann-id')), finish(await begin('Bo'), 0)]);
      const good = await finish(await begin('Ann', 'ann-id'), bo.score);
      // A tab that was open at midnight joined with the id of the day before.
      const best = await finish(await begin('Annie', 'yesterday', 'ann-id'), good.score + 30);
      const worse = await finish(await begin('Ann', 'ann-id'), 0);
      const alone = await finish(await begin('Bo'));

      const rows = await table();
      expect(rows.map(({ id }) => id)).toEqual([best.id, bo.id, alone.id]);
      expect(await summary(bo)).toMatchObject({ runs: 6, people: 3, place: 2, best: rows[1], leader: rows[0] });
      expect(await summary(none)).toMatchObject({ place: 1, best: rows[0] });
      expect([none.rank, best.rank, worse.rank]).toEqual([0, 1, 0]);

      const admin = { authorization: 'Bearer the-admin-token' };
      const shown = await Promise.all(
        ['/api/admin/scores', `/api/replays/${good.id}`].map((path) => arcade.http('GET', path, undefined, admin)),
      );
      expect([good.told, JSON.stringify(rows), ...shown.map(({ text }) => text)].join()).not.toMatch(/ann-id|"person"/);

      await arcade.http('DELETE', `/api/scores/${best.id}`, undefined, admin);
      const next = worse.score > good.score ? worse : good;
      expect(await summary(best, none)).toMatchObject({ people: 3, place: 1, best: { id: next.id } });
      expect(await summary(best)).toMatchObject({ place: 0, best: null });
      expect(await arcade.get(`/api/matches?ids=${[best.id, bo.id, '<b>']}`)).toEqual([{ id: bo.id, replayId: bo.id }]);
      expect(await arcade.get('/api/matches?ids=')).toEqual([]);
      expect((await arcade.http('GET', `/api/matches?ids=${Array(301).fill('a')}`)).status).toBe(400);
    });

    it('knows whose run it is after a restart', async () => {
      await finish(await begin('Cy', 'cy-id'));
      const { people, runs } = await summary();
      const code = await arcade.create({ game: 'puppet', mode: 'solo', daily: true });
      const before = await arcade.join(code, { key: keyOf('Cy'), dailyId: 'cy-id' });
      before.send('ready');
      await before.phase('playing');
      arcade.process.child.kill('SIGTERM');
      await arcade.process.exited;
      await arcade.start();
      await finish(await arcade.join(code, { key: keyOf('Cy') }), 0);
      expect(await summary()).toMatchObject({ people, runs: runs + 1 });
    });
  });
}
