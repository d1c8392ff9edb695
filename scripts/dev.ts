// The server with Vite's live client inside it, on one port. `tsx watch` restarts it, and rooms survive that.
import { readFile } from 'node:fs/promises';
import { createServer } from 'vite';
import { readSettings } from '../server/core/settings.ts';
import { loadEnvFile } from '../server/startup/env-file.ts';
import { serve } from '../server/startup/serve.ts';
import { games } from '../shared/games/index.ts';
import config from '../vite.config.ts';

// Left to load its own config, Vite writes a temporary file, which would set `tsx watch` off.
const vite = await createServer({ ...config, configFile: false, appType: 'custom', server: { middlewareMode: true } });
const template = async (): Promise<string> => vite.transformIndexHtml('/', await readFile('client/index.html', 'utf8'));

loadEnvFile();
await serve({
  settings: readSettings(process.env),
  games,
  client: { build: 'live', assets: vite.middlewares, template, live: true },
});
