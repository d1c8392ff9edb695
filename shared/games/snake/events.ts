import type { EventTiming } from '../../match/game.ts';

/** Every kind of event that the stages emit, and when the view shows it. */
export const EVENTS = {
  turn: 'predicted',
  eat: 'predicted',
  feast: 'predicted',
  golden: 'predicted',
  crash: 'confirmed',
  outlive: 'confirmed',
  settled: 'confirmed',
  cleared: 'confirmed',
  timeUp: 'confirmed',
  go: 'predicted',
  warning: 'predicted',
  close: 'predicted',
  gem: 'predicted',
  key: 'predicted',
  unlock: 'predicted',
  hop: 'predicted',
  portal: 'predicted',
  nearMiss: 'predicted',
  stall: 'predicted',
  shield: 'predicted',
  newBoard: 'predicted',
  tieBreak: 'confirmed',
  plate: 'predicted',
  rattle: 'predicted',
  cornered: 'predicted',
  treat: 'predicted',
  together: 'predicted',
  hatch: 'predicted',
  upgrade: 'predicted',
  pull: 'predicted',
  thud: 'predicted',
  crack: 'predicted',
} satisfies Record<string, EventTiming>;

export type SnakeEvent = keyof typeof EVENTS;
