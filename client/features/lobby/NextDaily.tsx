import type { JSX } from 'preact';
import t from '#text/lobby';
import { dayOfTable } from '../../../shared/protocol/leaderboard.ts';
import type { RoomProps } from '../../context/room.ts';
import { cardOf } from '../../games/index.ts';
import { seatPlayed } from '../../model/room/room.ts';
import { openRoom } from '../../net/open.ts';
import { dailyBest } from '../../storage/bests.ts';
import { Button } from '../../ui/Button.tsx';
import { useCatalogue } from '../../ui/loading.ts';
import { gameTitle } from '../../ui/titles.ts';

function Offer({ day, played }: { day: string; played: string }): JSX.Element | null {
  const { value: games } = useCatalogue();
  const next = games?.find(({ id }) => id !== played && cardOf(id) && !dailyBest(id, day));
  return next ? (
    <Button onClick={() => openRoom({ game: next.id, mode: 'solo', daily: true })}>
      {t.nextDaily({ game: gameTitle(next.id) })}
    </Button>
  ) : null;
}

/** After one of the day's challenges, the way to another that this browser has not played. */
export function NextDaily({ room }: RoomProps): JSX.Element | null {
  const { phase, match, game } = room.info;
  const day = dayOfTable(match.board);
  return day && phase === 'results' && seatPlayed(room) >= 0 ? <Offer day={day} played={game} /> : null;
}
