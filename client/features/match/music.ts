import type { RoomContext } from '../../context/room.ts';
import { useMusic } from '../../field/use-music.ts';
import { viewOf } from '../../games/loader.ts';
import { beatsPar } from '../../model/room/cup.ts';
import { verdictOf } from '../../model/room/verdict.ts';
import { usePodiumTune } from '../../ui/Podium.tsx';

function tuneFor(room: RoomContext, podium: string): string | undefined {
  const { client, info } = room;
  // On a slow connection the field comes first.
  if (client.loading) return undefined;
  if (info.cup.stage === 'podium') return info.cup.coop ? (beatsPar(info.cup) ? 'won' : 'lost') : podium;
  if (info.phase === 'lobby') return 'lobby';
  if (info.phase !== 'results') return info.game;
  if (info.match.skipped) return 'lobby';
  return verdictOf(room).happy ? 'won' : 'lost';
}

/** The lobby's tune, then the game's, which follows the action, and then a fanfare. */
export function useRoomMusic(room: RoomContext): void {
  const { client, info, card } = room;
  useMusic(tuneFor(room, usePodiumTune(info.cup.stage === 'podium')), {
    paused: info.phase === 'paused' || info.phase === 'countdown' || Boolean(client.trouble.value),
    intensity() {
      const latest = info.phase === 'playing' && client.latestWorld();
      return (latest && viewOf(card)?.intensity?.(latest.world, latest.params)) || 0;
    },
  });
}
