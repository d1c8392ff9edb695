import type { JSX } from 'preact';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { playersAt } from '../../model/cup.ts';
import { openRoom } from '../../net/open-room.ts';
import { counted } from '../../ui/format.ts';
import { useAction } from '../../ui/hooks.ts';
import { RemoveButton } from '../people/Remove.tsx';
import type { RoomContext } from '../room/context.ts';
import { ControllerOffer } from './ControllerOffer.tsx';

const QUEUE_SHOWN = 6;
/** How much of a list fits on a projector. */
const PROJECTED = 3;
const RULES = {
  rotate: 'Seats change after every match.',
  winner: 'The winner stays, up to three matches.',
  stay: 'Players keep their seats.',
};

function ruleOf({ info: { cup, locked, rotation } }: RoomContext): string {
  if (cup.stage) return cup.open ? 'A cup is on, and can be joined from its next match.' : 'A cup is on.';
  return locked ? 'The host has locked the seats.' : RULES[rotation];
}

/** Someone else's game of their own may last a long time, so whoever queues behind it is offered the same. */
function OwnGameButton({ room: { info, format } }: { room: RoomContext }): JSX.Element | null {
  const [open, busy] = useAction(() => openRoom({ game: info.game, mode: info.mode, daily: info.daily }));
  if (!format.singlePlayer) return null;
  return (
    <button type="button" class="primary" disabled={busy} onClick={open}>
      Play your own game
    </button>
  );
}

/** The way in, or back out, for someone without a seat. */
export function QueueButton({
  room: { info, sessionId, queued, send },
  primary,
}: {
  room: RoomContext;
  primary?: boolean;
}): JSX.Element {
  const free = !info.locked && !info.cup.stage && isBetweenMatches(info.phase) && info.seats.some(({ name }) => !name);
  const inCup = info.cup.open || (info.cup.stage !== 'podium' && playersAt(info.cup, sessionId).length > 0);
  const [join, leave] = inCup
    ? ['Join the cup', 'Only watch']
    : [free ? 'Take a seat' : 'Join the queue', 'Leave the queue'];
  return (
    <button
      type="button"
      class={primary && queued < 0 ? 'primary' : ''}
      onClick={() => send(queued < 0 ? 'sit' : 'stand')}
    >
      {queued >= 0 ? leave : join}
    </button>
  );
}

export function Queue({ room, passive }: { room: RoomContext; passive?: boolean }): JSX.Element | null {
  const { client, info, seat, queued, isHost } = room;
  const { queue, phase } = info;
  const shown = passive ? PROJECTED : QUEUE_SHOWN;
  // Between matches the sheet has the button.
  const offer = !passive && seat < 0 && phase !== 'lobby' && phase !== 'results';
  if (queue.length === 0 && !offer && !passive) return null;
  return (
    <section class="queue">
      <h2>Up next</h2>
      {queue.length > 0 && (
        <ol class="lines">
          {queue.map(
            ({ sessionId, name, slot }, place) =>
              (place < shown || place === queued) && (
                <li key={place} data-you={place === queued}>
                  <b>{place + 1}</b>
                  <bdi>{name}</bdi>
                  {place === queued && <i>you</i>}
                  {isHost && sessionId !== room.sessionId && (
                    <RemoveButton people={client.people} sessionId={sessionId} name={name} slot={slot} />
                  )}
                </li>
              ),
          )}
        </ol>
      )}
      <p>
        {queued >= 0 && `You are number ${queued + 1} of ${queue.length}. `}
        {queued < 0 && queue.length > shown && `And ${queue.length - shown} more. `}
        {queue.length === 0 && 'Nobody is waiting. '}
        {!passive && ruleOf(room)}
      </p>
      {offer && <OwnGameButton room={room} />}
      {offer && <QueueButton room={room} primary={!room.format.singlePlayer} />}
      {offer && <ControllerOffer room={room} />}
    </section>
  );
}

export function Tally({
  room: { info, format },
  passive,
}: {
  room: RoomContext;
  passive?: boolean;
}): JSX.Element | null {
  // Someone playing alone has nobody to be compared with.
  if (info.tally.length < (format.singlePlayer ? 2 : 1)) return null;
  return (
    <section class="tally">
      <h2>Tally</h2>
      <ol class="lines">
        {info.tally.slice(0, passive ? PROJECTED : undefined).map(({ name, wins, played }, place) => (
          <li key={place}>
            <bdi>{name}</bdi>
            <small>
              <b>{counted(wins, 'win')}</b> in {played}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}
