import type { JSX } from 'preact';
import { readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { cardOf } from '../../games/index.ts';
import { openRoom } from '../../net/open-room.ts';
import { dailyBest } from '../../storage/bests.ts';
import { useAction, useCatalogue } from '../../ui/hooks.ts';
import { seatPlayed } from '../results/note-result.ts';
import type { RoomContext } from '../room/context.ts';

function Offer({ day, played }: { day: string; played: string }): JSX.Element | null {
  const { value: games } = useCatalogue();
  const next = games?.find(({ id }) => id !== played && cardOf(id) && !dailyBest(id, day));
  const [play, busy] = useAction((game: string) => openRoom({ game, mode: 'solo', daily: true }));
  if (!next) return null;
  return (
    <button type="button" aria-busy={busy} onClick={() => play(next.id)}>
      Next: {next.title}
    </button>
  );
}

/** After one of the day's challenges, the way to another that this browser has not played. */
export function NextDaily({ room }: { room: RoomContext }): JSX.Element | null {
  const { phase, match, game } = room.info;
  const day = readLeaderboardKey(match.board).named.daily;
  return day && phase === 'results' && seatPlayed(room) >= 0 ? <Offer day={day} played={game} /> : null;
}
