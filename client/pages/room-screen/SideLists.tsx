import type { JSX } from 'preact';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../features/room/context.ts';
import { counted } from '../../ui/format.ts';

const QUEUE_SHOWN = 3;
/** During a match the scores come first. With more players than this they leave no space for the tally. */
const PLAYERS_BESIDE_TALLY = 2;
const TALLY_IN_MATCH = 3;

export function ScreenQueue({ room: { info } }: { room: RoomContext }): JSX.Element | null {
  const { queue } = info;
  if (queue.length === 0) return null;
  return (
    <section class="queue">
      <header>
        <h2>Up next</h2>
        {queue.length > QUEUE_SHOWN && <small>+{queue.length - QUEUE_SHOWN} more</small>}
      </header>
      <ol class="lines">
        {queue.slice(0, QUEUE_SHOWN).map(({ name }, place) => (
          <li key={place}>
            <b>{place + 1}</b>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ScreenTally({ room: { info } }: { room: RoomContext }): JSX.Element | null {
  const between = isBetweenMatches(info.phase);
  if (info.tally.length === 0 || (!between && info.match.entrants.length > PLAYERS_BESIDE_TALLY)) return null;
  return (
    <section class="tally">
      <h2>Tally</h2>
      <ol class="lines">
        {info.tally.slice(0, between ? undefined : TALLY_IN_MATCH).map(({ name, wins, played }, place) => (
          <li key={place}>
            <bdi>{name}</bdi>
            <small>
              <b>{counted(wins, 'win')}</b>
              {between && ` in ${played}`}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}
