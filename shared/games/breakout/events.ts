import type { EventTiming } from '../../match/game.ts';

/** Every kind of event that the stages emit, and when the view shows it. */
export const EVENTS = {
  serve: 'predicted',
  launch: 'predicted',
  laser: 'predicted',
  heal: 'predicted',
  return: 'predicted',
  bounce: 'predicted',
  clang: 'predicted',
  dent: 'predicted',
  break: 'predicted',
  points: 'predicted',
  blast: 'predicted',
  grow: 'predicted',
  lightning: 'predicted',
  capsule: 'predicted',
  earn: 'predicted',
  floor: 'predicted',
  miss: 'confirmed',
  death: 'confirmed',
  clear: 'confirmed',
  build: 'predicted',
  crumble: 'predicted',
  ignite: 'predicted',
  armed: 'predicted',
  bossHit: 'predicted',
  bossPhase: 'confirmed',
  bossDown: 'confirmed',
  volley: 'predicted',
  zap: 'predicted',
} satisfies Record<string, EventTiming>;

export type BreakoutEvent = keyof typeof EVENTS;
