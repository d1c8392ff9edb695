import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/results';
import { dayOfTable, readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { rivalIn } from '../../context/rival.ts';
import type { RoomProps } from '../../context/room.ts';
import type { Best } from '../../model/room/praise.ts';
import { seatPlayed } from '../../model/room/room.ts';
import { playedEachOther } from '../../model/room/verdict.ts';
import { tableLink } from '../../model/table-link.ts';
import { Actions, NewTabLink } from '../../ui/Layout.tsx';
import { Streak } from '../../ui/Name.tsx';
import { ShareRun } from './ShareRun.tsx';

interface Props extends RoomProps {
  best?: Best;
  /** In the score table, or 0. */
  rank: number;
  streak: number;
  class?: string;
}

function Links({ room, rank }: Pick<Props, 'room' | 'rank'>): JSX.Element {
  const { info, format, card } = room;
  const { entrants, board, replayId } = info.match;
  const [{ score }] = entrants;
  const day = dayOfTable(board);
  const standing = rank > 0 ? t.place({ place: common.place({ place: rank }) }) : '';
  return (
    <Actions>
      <NewTabLink href={`replay/${replayId}`}>{t.watchReplay()}</NewTabLink>
      {format.table !== 'none' && (
        <NewTabLink href={board ? tableLink(board) : `scores?game=${info.game}&mode=${info.mode}`}>
          {t.scoreTable()}
        </NewTabLink>
      )}
      {format.singlePlayer && seatPlayed(room) >= 0 && score > 0 && (
        <ShareRun run={{ title: card.text.title(), score, replayId, day, standing }} />
      )}
    </Actions>
  );
}

/** How a match compares with others, and whether it is saved. */
export function Record({ room, best, rank, streak, class: name }: Props): JSX.Element {
  const { entrants, record, unranked, board } = room.info.match;
  const { daily, levels } = readLeaderboardKey(board).named;
  const rival = rivalIn(room);
  const target = rival?.scores.at(-1) ?? 0;
  const news = [
    rival && t.race({ beat: entrants[0].score > target, target, name: rival.name }),
    rank > 0 && t.rank({ rank, table: daily ? 'daily' : levels ? 'walls' : 'all' }),
  ].filter(Boolean);
  const notes = [
    best && !best.isNew && !playedEachOther(room) && t.best({ score: best.score }),
    record === 'saved' && unranked ? t.unranked({ why: t.whyUnranked[unranked]() }) : record && t.record[record](),
  ].filter(Boolean);
  return (
    <div class={name}>
      <p data-testid="record">
        {news.length > 0 && <strong>{`${news.join(' ')} `}</strong>}
        {notes.join(' ')}
      </p>
      {streak > 1 && <Streak days={streak} />}
      {record === 'saved' && room.device !== 'screen' && <Links room={room} rank={rank} />}
    </div>
  );
}
