// What pages send so that they work behind a proxy that has a login of its own.

/** Holds the admin's token or a host's key. `Authorization` does too, but a proxy's login may need that. */
export const KEY_HEADER = 'X-Arcade-Key';

/** Asks for 403 in place of 401, at which a browser forgets the proxy's login. */
export const PAGE_HEADER = 'X-Arcade-Page';
