import type { EventTiming } from '../../match/game.ts';

/** Every kind of event that the stages emit, and when the view shows it. */
export const EVENTS = {
  march: 'predicted',
  saucer: 'predicted',
  hit: 'confirmed',
  overrun: 'confirmed',
  cancel: 'predicted',
  wound: 'predicted',
  dent: 'predicted',
  split: 'predicted',
  refill: 'predicted',
  shoot: 'predicted',
  kill: 'predicted',
  chip: 'predicted',
  dodge: 'predicted',
  prize: 'predicted',
  fan: 'predicted',
  wreck: 'confirmed',
  revive: 'predicted',
  clear: 'confirmed',
  round: 'confirmed',
} satisfies Record<string, EventTiming>;

export type InvadersEvent = keyof typeof EVENTS;
