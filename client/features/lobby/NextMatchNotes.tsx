import type { JSX } from 'preact';
import t from '#text/lobby';
import { rivalIn } from '../../context/rival.ts';
import type { RoomProps } from '../../context/room.ts';
import { showsGhost } from '../../storage/preferences.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Actions } from '../../ui/Layout.tsx';

/** What a player should know before they are ready: whether the match counts, and whom it is against. */
export function NextMatchNotes({ room }: RoomProps): JSX.Element {
  const { phase, match } = room.info;
  const rival = phase === 'lobby' && rivalIn(room);
  const reasons: Record<string, (() => string) | undefined> = t.unranked.why;
  // The results already say it of the last match.
  const why = (phase === 'lobby' || match.nextUnranked !== match.unranked) && reasons[match.nextUnranked]?.();
  return (
    <>
      {rival && (
        <Actions>
          <p>{t.toBeat({ score: rival.scores.at(-1) ?? 0, name: rival.name })}</p>
          {rival.replay && (
            <Switch label={t.showGhost()} on={showsGhost.value} onChange={(on) => (showsGhost.value = on)} />
          )}
        </Actions>
      )}
      {why && <p>{phase === 'lobby' ? t.unranked.this({ why }) : t.unranked.next({ why })}</p>}
    </>
  );
}
