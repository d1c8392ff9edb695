import type { JSX } from 'preact';
import type { Unranked } from '../../../shared/protocol/room.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { showsGhost } from '../../storage/preferences.ts';
import { Switch } from '../../ui/Choice.tsx';
import { rivalIn } from '../match/rival.ts';
import type { RoomContext } from '../room/context.ts';

const WHY_UNRANKED: Partial<Record<Unranked | '', string>> = {
  bots: 'a bot is playing',
  handicap: 'someone has help',
  seed: 'the seed is chosen',
  levels: 'only saved walls, played from the first, have a table',
};

/** What a player should know before they are ready: whether the match counts, and whom it is against. */
export function NextMatchNotes({ room }: { room: RoomContext }): JSX.Element {
  const { phase, match } = room.info;
  const rival = phase === 'lobby' && rivalIn(room);
  // The results already say it of the last match.
  const why = (phase === 'lobby' || match.nextUnranked !== match.unranked) && WHY_UNRANKED[match.nextUnranked];
  const showGhost = (on: boolean): void => {
    showsGhost.value = on;
  };
  return (
    <>
      {rival && (
        <div class="actions race-note">
          <p>
            To beat: <b>{formatNumber(rival.scores.at(-1) ?? 0)}</b> (<bdi>{rival.name}</bdi>)
          </p>
          {rival.replay && <Switch label="Show the ghost" on={showsGhost.value} onChange={showGhost} />}
        </div>
      )}
      {why && (
        <p class="unranked-note">
          {phase === 'lobby' ? 'This' : 'The next'} match will not be ranked: {why}.
        </p>
      )}
    </>
  );
}
