import { FORMATS } from '../../shared/formats/index.ts';
import type { RoomInfo } from '../../shared/protocol/state.ts';

/** Where people outside a room will see a player's name, if they will. */
export function nameShownIn({ listed, mode, phase, match }: RoomInfo): 'listed' | 'scores' | undefined {
  if (listed) return 'listed';
  // A new name also goes on the match that is being played, or whose results are up.
  const ranked = !match.nextUnranked || (phase !== 'lobby' && !match.unranked);
  return ranked && FORMATS[mode].table === 'best' ? 'scores' : undefined;
}
