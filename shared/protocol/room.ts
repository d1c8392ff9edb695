// A room's phases and choices. The front page loads this, so it imports nothing.

export type Phase = 'lobby' | 'countdown' | 'playing' | 'paused' | 'results';

export const isRunning = (phase: Phase): boolean => phase === 'countdown' || phase === 'playing';
export const isBetweenMatches = (phase: Phase): boolean => phase === 'lobby' || phase === 'results';

/** Who keeps their seat after a match when others are waiting. */
export const ROTATIONS = ['rotate', 'winner', 'stay'] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** Why a match is saved but not ranked. */
export type Unranked = 'bots' | 'stand-in' | 'seed' | 'levels' | 'handicap' | 'short-turns' | 'speed';

/** The game to offer a crowd. */
export const ARENA_GAME = 'snake';
