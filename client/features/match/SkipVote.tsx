import type { JSX } from 'preact';
import t from '#text/match';
import type { RoomContext } from '../../context/room.ts';
import { skipVoteOf } from '../../model/room/match.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import s from './SkipVote.module.css';

export function SkipVote({ room, class: name }: { room: RoomContext; class?: string }): JSX.Element | null {
  const vote = skipVoteOf(room);
  if (!vote) return null;
  return vote.kind === 'agreed' ? (
    <p class={classes(s.vote, name)}>{t.skip.agreed()}</p>
  ) : (
    <Button class={classes(s.vote, name)} onClick={() => room.send('skip')}>
      {t.skip.asked(vote)}
    </Button>
  );
}
