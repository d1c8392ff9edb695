import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { keyOf, ticksOn } from '../support/arcade.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';
import { readFixture, startOnFixture } from './fixtures.ts';
import { readRoom, readTable } from './stored-data.ts';

afterAll(cleanUp);

for (const database of ['sqlite', 'postgres']) {
  const { tables, rooms } = JSON.parse(readFixture(`${database}.json`));

  describe.skipIf(database === 'postgres' && lacks('initdb'))(
    `release 1's ${database} database`,
    { concurrent: true },
    () => {
      let [arcade, found] = [];
      beforeAll(async () => {
        arcade = await startOnFixture(database);
        // Read before any match is finished, which would add to them.
        found = await Promise.all(tables.map(({ query }) => readTable(arcade, query)));
      });

      async function verifiedReplay(id) {
        const { text, json } = await arcade.http('GET', `/api/replays/${id}`);
        expect(verify(readReplay(Buffer.from(text), games)).problem).toBeUndefined();
        return json;
      }

      it('has every score, with its replay', async () => {
        expect(found).toMatchObject(tables);
        for (const { replayId, scores } of tables.flatMap(({ rows }) => rows))
          expect(await verifiedReplay(replayId)).toMatchObject({ scores });
      });

      it('keeps out whoever was removed', async () => {
        await expect(arcade.join(rooms[0].code, { key: keyOf('Eve') })).rejects.toMatchObject({ code: 403 });
      });

      for (const room of rooms) {
        const { game, mode, seats, world, match } = room.state;

        it(`resumes its ${game} ${mode} match for those who rejoin by key, and saves it`, async () => {
          expect(await readRoom(arcade, room.code)).toMatchObject(room);
          await verifiedReplay((await arcade.room(room.code)).replayId);
          const people = [];
          for (const { name } of seats.filter(({ bot }) => !bot))
            people.push(await arcade.join(room.code, { key: keyOf(name) }));
          const [{ state, sessionId }] = people;
          expect([state.seats[0].sessionId, state.host]).toEqual([sessionId, sessionId]);
          // An unsteered snake soon ends its match. The other games would take minutes, and are given up.
          if (game !== 'snake') {
            await ticksOn(people[0]);
            for (const person of people) await person.request('stand');
          }
          await until(() => state.match.record === 'saved');
          const replay = await verifiedReplay(state.match.replayId);
          expect(replay).toMatchObject({
            game,
            mode,
            rules: 1,
            seed: match.seed,
            names: seats.map(({ name }) => name),
          });
          expect(replay.ticks).toBeGreaterThan(world.tick + world.held);
        });
      }
    },
  );
}
