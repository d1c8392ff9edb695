/** Why the server closed a socket. A client reconnects by itself only after `moving`. */
export const CloseCode = { replaced: 4101, removed: 4102, closed: 4103, flooding: 4104, moving: 4105 } as const;
