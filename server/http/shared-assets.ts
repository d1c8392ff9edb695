// During an upgrade, a page from one release may have its scripts asked of a process that runs another.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Router } from 'express';
import { withTimeout } from '../core/timers.ts';
import type { Services } from '../process/services.ts';
import { readAsset, storeAssets } from '../store/assets.ts';
import type { ClientFiles } from './pages.ts';

/** Call before serving any page. A process on SQLite has no others to share with. */
export async function shareAssets(
  { settings, database, log }: Services,
  { build, folder }: ClientFiles,
): Promise<void> {
  if (!settings.DATABASE_URL || !folder) return;
  const names = readdirSync(join(folder, 'assets')).filter((name) => !/\.(br|gz)$/.test(name));
  const files = new Map(names.map((name) => [name, () => readFileSync(join(folder, 'assets', name))]));
  await storeAssets(database, build, files, Date.now()).catch((err: unknown) =>
    log.warn({ err }, "cannot store this build's files; processes of other releases will not serve them"),
  );
}

/** Serves the files that this process lacks and another has shared. */
export function sharedAssetRoutes({ settings, database }: Services): Router {
  return Router().get(/^\/assets\/([\w.-]+)$/, async (request, response, next) => {
    const name = request.params[0];
    const file =
      settings.DATABASE_URL && (await withTimeout(readAsset(database, name), 'databaseAway').catch(() => undefined));
    if (!file) return next();
    response.set('Cache-Control', 'public, max-age=31536000, immutable').type(extname(name)).send(file);
  });
}
