// Large stored things that many people ask for at once: results, level sets and replays.

import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request, RequestHandler, Response } from 'express';
import { Refusal } from '../core/refusal.ts';
import { nextSlice } from '../core/time-slices.ts';
import { cache, type Load } from './cache.ts';

const CACHE_BYTES = 16 * 2 ** 20;

export interface StoredFile {
  type: 'json' | 'text/csv';
  body: string;
  /** Makes it a download. */
  filename?: string;
}

interface FileSource {
  /** A cheap read of something that changes whenever the file does. Undefined if there is no such file. */
  version(id: string): Promise<string | number | undefined>;
  load(id: string): Promise<StoredFile | undefined>;
  ifMissing: 'noSuchReplay' | 'noSuchResults' | 'noSuchSet';
}

export const jsonFile = (content: unknown): StoredFile => ({ type: 'json', body: JSON.stringify(content) });

async function encode({ body, ...file }: StoredFile) {
  const plain = Buffer.from(body);
  const [zipped, hash] = await Promise.all([promisify(gzip)(plain), crypto.subtle.digest('SHA-1', plain)]);
  return { ...file, plain, zipped, etag: `W/"${Buffer.from(hash).toString('base64url')}"` };
}

/**
 * Returns a function that answers with the file that `key` always means, which is loaded and compressed once. It
 * resolves to false, with nothing sent, if `load` finds none.
 */
export function fileSender() {
  const files = cache<Awaited<ReturnType<typeof encode>>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ plain, zipped }) => plain.length + zipped.length,
  });
  return async (request: Request, response: Response, key: string, load: Load<StoredFile>): Promise<boolean> => {
    const file = await files(key, () => load().then((loaded) => loaded && encode(loaded)));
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
export function serveStoredFile({ version, load, ifMissing }: FileSource): RequestHandler {
  const send = fileSender();
  return async (request, response) => {
    const id = String(request.params.id);
    const current = await version(id);
    if (current === undefined || !(await send(request, response, `${id} ${current}`, () => load(id))))
      throw new Refusal(ifMissing);
  };
}
