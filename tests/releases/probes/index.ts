// Uses a server as a program written against a release would, and lists what it finds, one fact a line.
import { games, metrics, routes } from './http.ts';
import { closeCodes, messages, state } from './sockets.ts';

export { ADMIN_TOKEN } from './lines.ts';

/** Each takes a server that has the newest SQLite fixture and `ADMIN_TOKEN`. `closeCodes` stops it, and so is last. */
export const SECTIONS = { routes, games, state, messages, metrics, closeCodes };
