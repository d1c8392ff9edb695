// Every page is the one client. The server only tells it where it is, and describes it to chat apps.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Request, type RequestHandler, Router } from 'express';
import serveCompressed from 'express-static-gzip';
import t from '#text/previews';
import { readAddress } from '../../shared/protocol/pages.ts';
import { PREVIEW_SIZE, previewPath } from '../../shared/protocol/previews.ts';
import { firstLanguageOf, inLanguage, type Language } from '../core/languages.ts';
import { Refusal } from '../core/refusal.ts';
import { digest } from '../core/secrets.ts';
import { HostingError } from '../core/settings.ts';
import type { Services } from '../process/services.ts';
import { addressChoices, prefixOf, shareBase } from './address.ts';
import { webManifest } from './manifest.ts';
import { isTooOld, OLDEST_BROWSERS } from './old-browsers.ts';
import { PLAIN_PREVIEW, type Preview, roomPreview, storedPreviews } from './previews.ts';
import { kindOf, type RoomFinder } from './room-finder.ts';

/** The built client, or Vite's live one. */
export interface ClientFiles {
  build: string;
  assets: RequestHandler;
  /** Where a built client is. */
  folder?: string;
  template(): Promise<string>;
  /** Live reload needs inline styles and a socket of its own. */
  live?: boolean;
}

/** Only a document heeds these, and on the thirty files of a room they would weigh over 10 KB. */
const DOCUMENT_HEADERS = [
  'Content-Security-Policy',
  'X-Frame-Options',
  'X-DNS-Prefetch-Control',
  'X-XSS-Protection',
  'X-Download-Options',
  'X-Permitted-Cross-Domain-Policies',
];

export function builtClient(folder: string): ClientFiles {
  let html: string;
  try {
    html = readFileSync(join(folder, 'index.html'), 'utf8');
  } catch {
    throw new HostingError('The client has not been built. Run "npm run build".');
  }
  const assets = serveCompressed(folder, {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      index: false,
      redirect: false,
      setHeaders(response, path) {
        // Whatever is in assets/ is a script, a style sheet or a font, and has its hash in its name.
        const isHashed = /[\\/]assets[\\/][^\\/]+$/.test(path);
        response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'public, max-age=3600');
        if (isHashed) for (const name of DOCUMENT_HEADERS) response.removeHeader(name);
      },
    },
  });
  return { build: digest(html).slice(0, 12), assets, folder, template: async () => html };
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const languageOf = (request: Request): Language =>
  firstLanguageOf([String(request.query.lang ?? ''), ...request.acceptsLanguages()]);

/**
 * A page with no script or style, either of which such a browser could fail on. Chat apps still find their preview in `head`.
 * Unlike a link, a form keeps the address's fragment, which the server is not sent.
 */
function oldBrowserPage({ tag, direction }: Language, head: string, { query }: Request): string {
  const { title, advice, anyway } = t.oldBrowser;
  const kept = Object.entries(query).map(
    ([name, value]) => `<input type="hidden" name="${escaped(name)}" value="${escaped(String(value))}">`,
  );
  return `<!doctype html>
<html lang="${tag}" dir="${direction}">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  ${head}
  <main>
    <h1>${escaped(title())}</h1>
    <p>${escaped(advice({ browsers: OLDEST_BROWSERS }))}</p>
    <form>${kept.join('')}<button name="anyway">${escaped(anyway())}</button></form>
  </main>
</html>`;
}

interface PageDescription {
  status: number;
  preview: Preview;
  path: string;
  /** What the client would otherwise have to ask for. */
  facts?: Record<string, string>;
}

export function pageRoutes(services: Services, client: ClientFiles, find: RoomFinder): Router {
  const { settings } = services;
  const storedPreview = storedPreviews(services.database);

  /** Fetching a page takes no seat and makes no room: only its script joins. */
  async function describe(request: Request): Promise<PageDescription> {
    const address = readAddress(request.path);
    const exists = address && (address.page !== 'admin' || settings.ADMIN_TOKEN);
    const plain = { status: exists ? 200 : 404, preview: PLAIN_PREVIEW, path: request.path };
    if (!address || address.page === 'front') return plain;
    if (address.page !== 'code') return { ...plain, preview: await storedPreview(address.page, address.id) };
    try {
      const room = await find(request, request.path);
      const path = `/r/${room.code}${address.view ? `/${address.view}` : ''}`;
      return { status: 200, preview: roomPreview(room), path, facts: { code: room.code, kind: kindOf(room) } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...plain, status: error.status };
    }
  }

  return Router()
    .get('/manifest.webmanifest', (request, response) => {
      const manifest = inLanguage(() => webManifest(settings.ARCADE_NAME), languageOf(request));
      response.vary('Accept-Language').type('webmanifest').json(manifest);
    })
    .use((request, response, next) =>
      request.path === '/index.html' ? next() : client.assets(request, response, next),
    )
    .get(/^(?!\/assets\/)/, async (request, response) => {
      const { status, path, facts, preview } = await describe(request);
      const language = languageOf(request);
      const [subject, text = ''] = inLanguage(() => [preview.title?.(), preview.text()], language);
      const title = subject ? `${subject} · ${settings.ARCADE_NAME}` : settings.ARCADE_NAME;
      const base = shareBase(request, settings);
      const addresses = addressChoices(request, settings);
      const site = {
        ...{ build: client.build, share: base, name: settings.ARCADE_NAME },
        ...(settings.ADMIN_TOKEN && { admin: 'on' }),
        ...(settings.CREATE_PASSWORD && { password: 'on' }),
        ...(addresses && { addresses: JSON.stringify(addresses) }),
      };
      const openGraph = {
        title,
        description: text,
        url: base + path,
        image: `${base}/${previewPath(preview.game, preview.mode)}`,
        'image:width': String(PREVIEW_SIZE.width),
        'image:height': String(PREVIEW_SIZE.height),
        type: 'website',
        site_name: site.name,
      };
      const head = [
        `<base href="${prefixOf(settings)}/">`,
        `<title>${escaped(title)}</title>`,
        '<meta name="twitter:card" content="summary_large_image">',
        `<meta name="description" content="${escaped(text)}">`,
        ...Object.entries({ ...site, ...facts }).map(
          ([name, value]) => `<meta name="twoup-${name}" content="${escaped(value)}">`,
        ),
        ...Object.entries(openGraph).map(([name, value]) => `<meta property="og:${name}" content="${escaped(value)}">`),
      ].join('\n    ');
      const template = await client.template();
      const page = (): string =>
        isTooOld(request.get('User-Agent')) && request.query.anyway === undefined
          ? oldBrowserPage(language, head, request)
          : template
              .replace('<html lang="en">', `<html lang="${language.tag}" dir="${language.direction}">`)
              .replace('<title>2UP</title>', () => head)
              .replace('<noscript>', () => `<noscript>${escaped(t.noScript())}`);
      response.status(status).vary('Accept-Language, User-Agent').set('Cache-Control', 'no-cache');
      response.type('html').send(inLanguage(page, language));
    });
}
