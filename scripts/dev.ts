// The server with Vite's live client inside it, on one port. `tsx watch` restarts it, and rooms survive that.
import { readFile } from 'node:fs/promises';
import { createServer } from 'vite';
import { serve } from '../server/serve.ts';
import { readSettings } from '../server/settings.ts';
import { games } from '../shared/games/index.ts';

const vite = await createServer({ configLoader: 'runner', appType: 'custom', server: { middlewareMode: true } });
const template = async (): Promise<string> => vite.transformIndexHtml('/', await readFile('client/index.html', 'utf8'));

await serve({
  settings: readSettings(process.env),
  games,
  client: { build: 'live', assets: vite.middlewares, template, live: true },
});
