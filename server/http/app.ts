import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { PAGE_HEADER } from '../../shared/protocol/headers.ts';
import { Refusal } from '../core/refusal.ts';
import type { Services } from '../process/services.ts';
import { isHostHeader, prefixOf, withoutPorts } from './address.ts';
import { adminRoutes } from './admin.ts';
import { dailyRoutes } from './daily.ts';
import { joiningRoutes } from './joining.ts';
import { levelRoutes } from './levels.ts';
import { counting, perMinute } from './limits.ts';
import { type ClientFiles, pageRoutes } from './pages.ts';
import { partyRoutes } from './parties.ts';
import { roomFinder } from './room-finder.ts';
import { roomRoutes } from './rooms.ts';
import { scoreRoutes } from './scores.ts';
import { requirePassword } from './secret-check.ts';
import { sharedAssetRoutes } from './shared-assets.ts';

const UPLOADS_PER_MINUTE = 240;

/** No HSTS and no upgrading of requests: either would break an arcade on a plain-HTTP network. */
function securityHeaders({ settings }: Services, client: ClientFiles): RequestHandler {
  // Older Safari does not count a socket as 'self'. Without a proxy, a cluster's other processes are on other ports.
  const sockets = (request: unknown): string => {
    const { host, hostname } = request as Request;
    const where = settings.REDIS_URL && !settings.PROCESS_PATH ? `${hostname}:*` : host;
    return host.startsWith('[') ? "'self'" : `ws://${where} wss://${where}`;
  };
  const [self, none] = [["'self'"], ["'none'"]];
  const directives = {
    ...{ defaultSrc: none, scriptSrc: self, styleSrc: self, fontSrc: self, manifestSrc: self, baseUri: self },
    ...{ imgSrc: [...self, 'data:'], connectSrc: [...self, sockets], formAction: self, frameAncestors: self },
  };
  return helmet({
    contentSecurityPolicy: !client.live && { useDefaults: false, directives },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** What needs CREATE_PASSWORD. It is a router like the routes' own, so it matches every spelling of a path that they do. */
function passwordRoutes({ settings }: Services): Router {
  const password = requirePassword(settings);
  return (
    Router()
      .post(['/rooms', '/parties', '/quick', '/levels'], password)
      .get(['/rooms', '/daily', '/recent'], password)
      // A saved set's table belongs to its page, which is reached by a link.
      .get('/scores', (request, response, next) => (request.query.levels ? next() : password(request, response, next)))
  );
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { status = 500, limit = 0, type } = error as { status?: number; limit?: number; type?: string };
  if (status === 413) return new Refusal('bodyTooLarge', { bytes: limit });
  if (type === 'entity.parse.failed') return new Refusal('bodyNotJson');
  return new Refusal(status < 500 ? 'unreadableRequest' : 'serverFault');
}

function errorAnswers({ log, metrics }: Services): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const { status, code, message, body } = asRefusal(error);
    if (code === 'internal')
      log.error({ err: error, method: request.method, route: request.route?.path }, 'request failed');
    metrics.refusals.inc({ code });
    if (response.headersSent) return void response.destroy();
    if (status === 429) response.set('Retry-After', '60');
    // The SDK looks for the message at the top.
    const forSdk = request.originalUrl.includes('/matchmake/') && { message };
    response.status(status === 401 && request.get(PAGE_HEADER) ? 403 : status).json({ error: body, ...forSdk });
  };
}

export function createApp(services: Services, client: ClientFiles): Express {
  const { settings, metrics } = services;
  const find = roomFinder(services);
  const newRooms = perMinute(settings.ROOMS_PER_MINUTE, 'tooManyRooms');
  const uploads = perMinute(UPLOADS_PER_MINUTE, 'tooManySets');
  const prefix = prefixOf(settings);
  const json = express.json({ type: (request) => request.method === 'POST', limit: settings.MAX_BODY_BYTES });
  const ready: RequestHandler = (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (services.status === 'ready') return next();
    throw new Refusal(services.status === 'starting' ? 'starting' : 'restarting');
  };
  const unknown: RequestHandler = () => {
    throw new Refusal('noSuchRoute');
  };

  const app = express().set('trust proxy', settings.TRUST_PROXY);
  app.use((request, _response, next) => {
    const forwardedFor = request.get('x-forwarded-for');
    if (forwardedFor) request.headers['x-forwarded-for'] = withoutPorts(forwardedFor);
    if (!isHostHeader(request.host)) throw new Refusal('badHost');
    // A proxy may strip the prefix or leave it on.
    const rest = request.url.slice(prefix.length);
    if (prefix && request.url.startsWith(prefix) && /^($|[/?])/.test(rest)) request.url = `/${rest.replace(/^\//, '')}`;
    next();
  });
  app.use(securityHeaders(services, client));
  app.get('/healthz', ready, (_request, response) => {
    // Still 200: a platform would answer anything else with a restart, and lose the scores that are waiting.
    const since = services.databaseHealth.trouble?.since;
    response.json({ status: 'ready', ...(since && { database: 'failing', since }) });
  });
  app.get('/metrics', async (_request, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  app.use(counting(perMinute(settings.REQUESTS_PER_MINUTE, 'tooManyRequests')));
  app.use('/matchmake', ready, json, joiningRoutes(services, find), unknown);
  if (settings.ADMIN_TOKEN) app.use('/api', ready, adminRoutes(services, settings.ADMIN_TOKEN, find));
  app.use(
    '/api',
    ready,
    passwordRoutes(services),
    levelRoutes(services, uploads),
    json,
    roomRoutes(services, find, newRooms, uploads),
    partyRoutes(services, find, newRooms),
    scoreRoutes(services),
    dailyRoutes(services),
    unknown,
  );
  app.use(pageRoutes(services, client, find), sharedAssetRoutes(services), unknown, errorAnswers(services));
  return app;
}
