// Large stored things that many people ask for at once: results, level sets and replays.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request, RequestHandler, Response } from 'express';
import { LRUCache } from 'lru-cache';
import type { Refusal } from '../core/refusal.ts';
import { nextSlice } from '../core/time-slices.ts';

const CACHE_BYTES = 16 * 2 ** 20;
/** Long enough for a crowd to fetch a file, and short enough that a deleted name soon leaves memory too. */
const CACHE_MS = 60_000;

export interface StoredFile {
  type: 'json' | 'text/csv';
  body: string;
  /** Makes it a download. */
  filename?: string;
}

export interface FileSource {
  /** A cheap read of something that changes whenever the file does. Undefined if there is no such file. */
  version(id: string): Promise<string | number | undefined>;
  load(id: string): Promise<StoredFile | undefined>;
  notFound(): Refusal;
}

async function encode({ body, ...file }: StoredFile) {
  const plain = Buffer.from(body);
  const [zipped, hash] = await Promise.all([promisify(gzip)(plain), crypto.subtle.digest('SHA-1', plain)]);
  return { ...file, plain, zipped, etag: `W/"${Buffer.from(hash).toString('base64url')}"` };
}

type Load = () => Promise<StoredFile | undefined>;

/** Answers with the file that `key` always means. Resolves to false, with nothing sent, if `load` finds none. */
export type FileSender = (request: Request, response: Response, key: string, load: Load) => Promise<boolean>;

/** Each file is loaded and compressed once, however many ask. */
export function fileSender(): FileSender {
  const cache = new LRUCache<string, Awaited<ReturnType<typeof encode>>, Load>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ plain, zipped }) => plain.length + zipped.length,
    ttl: CACHE_MS,
    ttlAutopurge: true,
    // Those who wait for a file still get it if it is evicted meanwhile.
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: load }) {
      const file = await load();
      return file && encode(file);
    },
  });

  return async (request, response, key, load) => {
    const file = await cache.fetch(key, { context: load });
    if (!file) return false;
    // All who waited for one load would otherwise be answered between two ticks.
    await nextSlice();
    if (file.filename) response.attachment(file.filename);
    response.set('ETag', file.etag).vary('Accept-Encoding').type(file.type);
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(file.zipped);
    else response.send(file.plain);
    return true;
  };
}

/** Serves the file `:id`. Every request reads its version, so a change or a removal by any process shows at once. */
export function serveStoredFile({ version, load, notFound }: FileSource): RequestHandler {
  const send = fileSender();
  return async (request, response) => {
    const id = String(request.params.id);
    const current = await version(id);
    if (current === undefined || !(await send(request, response, `${id} ${current}`, () => load(id)))) throw notFound();
  };
}
