import type { EventTiming } from '../../match/game.ts';

/** Every kind of event that the stages emit, and when the view shows it. */
export const EVENTS = {
  fire: 'predicted',
  chip: 'predicted',
  kill: 'predicted',
  chain: 'predicted',
  pickUp: 'predicted',
  dodge: 'predicted',
  graze: 'predicted',
  armed: 'predicted',
  bomb: 'predicted',
  cleared: 'predicted',
  pop: 'predicted',
  clang: 'predicted',
  flare: 'predicted',
  hit: 'confirmed',
  return: 'confirmed',
  lifeSpent: 'confirmed',
  salvo: 'predicted',
  charge: 'predicted',
  alarm: 'predicted',
  hunt: 'confirmed',
  bossDown: 'confirmed',
  stage: 'confirmed',
} satisfies Record<string, EventTiming>;

export type ShooterEvent = keyof typeof EVENTS;
