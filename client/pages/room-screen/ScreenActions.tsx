// Under the lobby and the results: what the next match waits for, and the screen's own ways on.
import type { JSX } from 'preact';
import { seatRange } from '../../../shared/match/modes.ts';
import { StartCupButton } from '../../features/cup/StartCup.tsx';
import { ReadyButton } from '../../features/lobby/ReadyButton.tsx';
import { AddPlayerButton } from '../../features/local-players/Lobby.tsx';
import type { RoomContext } from '../../features/room/context.ts';
import { counted } from '../../ui/format.ts';
import { seatTint } from '../../ui/tint.ts';

export const hasPeople = ({ info }: RoomContext): boolean => info.seats.some(({ name, bot }) => name && !bot);

export function WaitingFor({ room }: { room: RoomContext }): JSX.Element {
  const { seats, queue, crowdedOut, locked } = room.info;
  const free = seats.filter(({ name }) => !name).length;
  const slow = seats.map((each, seat) => ({ ...each, seat })).filter(({ name, ready }) => name && !ready);
  const say = (text: string): JSX.Element => (
    <p class="tv-waiting" role="status">
      {text}
    </p>
  );
  if (room.client.trouble.value) return say(room.client.trouble.value);
  if (room.players.length > 0 && room.client.loading) return say('Loading the game…');
  if (crowdedOut) return say('The arcade is full just now. The match starts as soon as another ends.');
  if (free > 0 && locked) return say('The seats are locked.');
  if (free > 0 && queue.length > 0) return say('The next in the queue is up in a moment…');
  if (free > 0)
    return say(`Waiting for ${counted(free, hasPeople(room) ? 'more player' : 'player')}. Scan the code to join.`);
  if (slow.length === 0) return say('The next match is about to start…');
  return (
    <p class="tv-waiting" role="status">
      Waiting for
      {slow.map(({ seat, name }) => (
        <span key={seat} class="who" style={seatTint(seat)}>
          <b>{seat + 1}</b>
          {slow.length === 1 && <bdi>{name}</bdi>}
        </span>
      ))}
      to be ready
    </p>
  );
}

/** The buttons of the screen that runs the room. */
export function ScreenActions({ room }: { room: RoomContext }): JSX.Element {
  const { info, ruleset, seat, send } = room;
  const { minSeats = 1, maxSeats = 1 } = seatRange(ruleset, info.mode) ?? {};
  const taken = info.seats.filter(({ name }) => name);
  const bots = taken.filter(({ bot }) => bot);
  const inLobby = info.phase === 'lobby';
  const free = info.seats.findIndex(({ name }) => !name);
  const addBot = (): void =>
    free >= 0
      ? send('bot', { seat: free, skill: 1 })
      : send('configure', { seats: taken.length + 1, autoSeats: true, bots: bots.length + 1 });
  const button = (label: string, action: () => void): JSX.Element => (
    <button type="button" key={label} onClick={action}>
      {label}
    </button>
  );
  return (
    <div class="actions">
      {seat >= 0 && <ReadyButton room={room} label={inLobby ? 'Ready' : 'Play again'} />}
      {(inLobby || seat < 0) && <AddPlayerButton room={room} />}
      {free >= 0 && taken.length >= minSeats && button(`Start with ${taken.length}`, () => send('start'))}
      {inLobby && hasPeople(room) && taken.length < maxSeats && button('Add a bot', addBot)}
      {hasPeople(room) && <StartCupButton room={room} />}
      {!inLobby && button('Change game', () => send('configure', { game: info.game }))}
    </div>
  );
}
