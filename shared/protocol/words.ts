// Small facts that both sides must agree on. The front page loads this, so it imports nothing.

export type Phase = 'lobby' | 'countdown' | 'playing' | 'paused' | 'results';

export const isRunning = (phase: Phase): boolean => phase === 'countdown' || phase === 'playing';
export const isBetweenMatches = (phase: Phase): boolean => phase === 'lobby' || phase === 'results';

/** Who keeps their seat after a match when others are waiting. */
export const ROTATIONS = ['rotate', 'winner', 'stay'] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** Why a match is saved but not ranked. Only loaded levels can be skipped, so `levels` covers that too. */
export type Unranked = 'bots' | 'stand-in' | 'seed' | 'levels';

export const REACTIONS = ['👏', '🔥', '😂', '😱', '💀', '❤️'] as const;

export const MAX_NAME = 16;
export const MAX_CHAT = 140;
export const MAX_LEVELS_BYTES = 1024 * 1024;
export const MAX_REPLAY_BYTES = 4 * 1024 * 1024;

/** Why the server closed a socket. After the first four a client must not come back by itself. */
export const Farewell = { replaced: 4101, removed: 4102, closed: 4103, flooding: 4104, moving: 4105 } as const;

/** A line of chat or a reaction, as the room broadcasts it. */
export interface Remark {
  sessionId: string;
  name: string;
  text: string;
}
