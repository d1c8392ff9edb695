import type { JSX } from 'preact';
import t from '#text/match';
import type { RoomProps } from '../../context/room.ts';
import { skipVoteOf } from '../../model/room/match.ts';
import { Button } from '../../ui/Button.tsx';
import s from './SkipVote.module.css';

export function SkipVote({ room }: RoomProps): JSX.Element | null {
  const vote = skipVoteOf(room);
  if (!vote) return null;
  return vote.kind === 'agreed' ? (
    <p class={s.vote}>{t.skip.agreed()}</p>
  ) : (
    <Button class={s.vote} onClick={() => room.send('skip')}>
      {t.skip.asked(vote)}
    </Button>
  );
}
