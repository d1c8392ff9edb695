import { sum } from '../../shared/core/maths.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { reach } from '../support/arcade.ts';
import { setupFor } from '../support/matches.ts';
import { until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';
import { lagPlayer, truthOf } from './lag-player.ts';
import { liveClient } from './live-client.ts';

export async function realMatch(rig, game, seed = 0) {
  const proxy = await delayingProxy(rig.env.PORT, { lag: 150, jitter: 30 });
  const code = await rig.create({ game: game.id, mode: 'coop', seed });
  const join = () => reach(proxy.url).join(code, { paced: true });
  const rooms = [await join(), await join()];
  const match = { code, rooms, bytes: 0, began: 0 };
  const reports = rooms.map((room) => lagPlayer(liveClient(room, game), game, setupFor(game, 'coop', { seed })));
  const { events } = rooms[0].connection;
  const receive = events.onmessage;
  events.onmessage = (event) => {
    match.bytes += event.data.byteLength;
    receive(event);
  };
  return Object.assign(match, {
    async begin() {
      for (const room of rooms) room.send('ready');
      await rooms[0].phase('playing');
      Object.assign(match, { bytes: 0, began: performance.now() });
    },
    score: () => sum(rooms[0].state.seats.map(({ score }) => score)),
    /** Ends the match, and returns the players' reports, checked against its replay. */
    async end() {
      for (const room of rooms) room.send('stand');
      const id = await until(() => rooms[0].state.match.replayId);
      const truth = truthOf(readReplay(Buffer.from((await rig.http('GET', `/api/replays/${id}`)).text), [game]));
      return reports.map((report) => report(truth));
    },
  });
}
