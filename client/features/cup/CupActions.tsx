// What can be done in a cup between its matches, and what it is waiting for.
import type { JSX } from 'preact';
import { LoadingProgress } from '../../field/Field.tsx';
import { playersAt } from '../../model/cup.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { namesOf } from '../../ui/format.ts';
import { useRevealed } from '../../ui/Podium.tsx';
import { hasHandicaps } from '../lobby/Handicap.tsx';
import { QueueButton } from '../lobby/Queue.tsx';
import { ReadyButton } from '../lobby/ReadyButton.tsx';
import type { RoomContext } from '../room/context.ts';
import { EvenItUpButton } from './EvenItUp.tsx';
import { StartCupButton } from './StartCup.tsx';

interface Props {
  room: RoomContext;
}

/** Puts this device's players down for the cup's next match. */
export function rejoinCup({ info, sessionId, send }: RoomContext): void {
  for (const { slot } of playersAt(info.cup, sessionId)) {
    if (slot === 0) send('sit');
    else send('addPlayer', { slot });
  }
}

/** The podium has a clock only while others wait for a seat, and then it is their turn. */
const canPlayAgain = ({ info: { cup } }: RoomContext): boolean => cup.secondsLeft === 0;

export function cupWaitingFor(room: RoomContext): string {
  const { info, sessionId, seat, queued } = room;
  const { stage, secondsLeft } = info.cup;
  const inQueue = queued === 0 ? 'you are next' : `you are number ${queued + 1} in the queue`;
  if (stage === 'podium' && secondsLeft > 0)
    return queued >= 0
      ? `In ${secondsLeft} s ${inQueue}.`
      : `Others are waiting. Back to the room in ${secondsLeft} s.`;
  if (queued >= 0 && playersAt(info.cup, sessionId).length > 0) return 'You are in the next match of the cup.';
  if (queued >= 0) return `A cup is on. When it ends, ${inQueue}.`;
  if (stage === 'results' || stage === 'match') return '';
  if (info.crowdedOut) return 'The arcade is full just now. Your match starts as soon as another ends.';
  const people = info.seats.filter(({ name, bot }) => name && !bot);
  if (stage === 'standings' && (people.length === 0 || info.seats.some(({ name }) => !name)))
    return `Too few are left. The cup ends in ${secondsLeft} s, unless someone comes back.`;
  const slow = people.filter(({ ready }) => !ready);
  const clock = secondsLeft > 0 ? ` The match starts in ${secondsLeft} s.` : '';
  // Other pages have a Ready button to say what comes next.
  if (room.isScreen && stage === 'standings' && slow.length === people.length)
    return `Waiting for everyone to be ready.${clock}`;
  if (slow.length === 0 || slow.length === people.length || info.seats[seat]?.ready === false) return clock.trim();
  return `Waiting for ${namesOf(slow)}${stage === 'podium' ? ' to play again' : ''}.${clock}`;
}

/** For the host. */
export function EndCupButton({
  room: { info, send },
  small,
  onEnded,
}: Props & { small?: boolean; onEnded?(): void }): JSX.Element {
  const { stage, played } = info.cup;
  const stopped = stage === 'match' ? ' This match stops, and earns no points.' : '';
  const outcome = played > 0 ? 'The points so far decide the podium.' : 'The room goes back to its own game.';
  return (
    <ConfirmButton
      kind={small ? 'small' : undefined}
      confirm="Yes, end it"
      warning={`End the cup now?${stopped} ${outcome}`}
      onConfirm={() => {
        send('endCup');
        onEnded?.();
      }}
    >
      End the cup
    </ConfirmButton>
  );
}

/** The one next step for this device, and the host's choices. */
export function CupActions({ room }: Props): JSX.Element | null {
  const { client, info, sessionId, seat, isHost, isScreen, send } = room;
  const { stage } = info.cup;
  const revealed = useRevealed(stage === 'podium');
  const mine = playersAt(info.cup, sessionId);
  if (stage === 'results' || (stage === 'podium' && !revealed)) return null;
  if (seat >= 0 && client.loading) return <LoadingProgress />;
  return (
    <div class="actions">
      {seat >= 0 && stage === 'standings' && <ReadyButton room={room} label="Ready" />}
      {seat >= 0 && stage === 'podium' && canPlayAgain(room) && <ReadyButton room={room} label="Play again" />}
      {mine.some((player) => player.seat < 0) && (
        <button type="button" class={seat < 0 ? 'primary' : ''} onClick={() => rejoinCup(room)}>
          Rejoin the cup
        </button>
      )}
      {mine.length === 0 && seat < 0 && !isScreen && <QueueButton room={room} primary />}
      {(isHost || seat >= 0) && stage === 'standings' && hasHandicaps(room) && <EvenItUpButton room={room} />}
      {isHost && stage === 'standings' && <EndCupButton room={room} small />}
      {isHost && stage === 'podium' && (
        <>
          <StartCupButton room={room} label="New cup" />
          <button type="button" class="small" onClick={() => send('closeCup')}>
            Back to the room
          </button>
        </>
      )}
    </div>
  );
}
