// The real server and the production client, with the fixture games and whatever timeouts, load or first worlds a test asks for.

import { readSettings } from '../../server/core/settings.ts';
import { builtClient } from '../../server/http/pages.ts';
import { TIMEOUTS } from '../../server/rooms/timeouts.ts';
import { serve } from '../../server/startup/serve.ts';
import { courier } from './courier.ts';
import { servedGames, withModes } from './fixture-games.ts';

const fixture = JSON.parse(process.env.FIXTURE ?? '{}');
const { timeouts, build, busy, clientFolder = 'dist/client', worlds = {}, withCourier } = fixture;
const client = builtClient(clientFolder);

await serve({
  settings: readSettings(process.env),
  games: [...servedGames, ...(withCourier ? [courier] : [])].map((game) =>
    worlds[game.id]
      ? withModes(game, () => ({ start: [(world) => Object.assign(world, structuredClone(worlds[game.id]))] }))
      : game,
  ),
  client: { ...client, build: build ?? client.build },
  timeouts: { ...TIMEOUTS, ...timeouts },
  measureBusy: busy === undefined ? undefined : () => busy,
});
