import './screen-seats.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Skill } from '../../../shared/match/game.ts';
import { Handicap, hasHandicaps } from '../../features/lobby/Handicap.tsx';
import { LocalPlayerLine } from '../../features/local-players/Lobby.tsx';
import { controlsLabel, TryLights } from '../../features/local-players/PlayerControls.tsx';
import { absenceOf, type LocalPlayer, type RoomContext } from '../../features/room/context.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { SKILL_NAMES } from '../../ui/format.ts';
import { HelpMark } from '../../ui/Marks.tsx';
import { seatTint } from '../../ui/tint.ts';

const SKILLS: Skill[] = [0, 1, 2];

interface Props {
  room: RoomContext;
  seat: number;
}

const playerHere = ({ room, seat }: Props): LocalPlayer | undefined => room.players.find((each) => each.seat === seat);

/** All that can be changed about one seat. */
function SeatDialog({ room, seat, onClose }: Props & { onClose(): void }): JSX.Element {
  const { name, sessionId, slot, bot, skill } = room.info.seats[seat];
  const player = playerHere({ room, seat });
  function remove(): void {
    if (bot) room.send('bot', { seat, skill: null });
    else room.client.people.removing.value = { sessionId, name, slot };
  }
  return (
    <Dialog title={`Seat ${seat + 1}`} onClose={onClose}>
      <p class="question">
        <bdi translate={false}>{name}</bdi>
      </p>
      {player && <LocalPlayerLine room={room} player={player} />}
      {bot && (
        <Choice
          label="Skill"
          value={skill as Skill}
          options={SKILLS}
          name={(each) => SKILL_NAMES[each]}
          onChange={(chosen) => room.send('bot', { seat, skill: chosen })}
        />
      )}
      {hasHandicaps(room) && <Handicap room={room} seat={seat} />}
      <form method="dialog" class="actions">
        <button type="submit" class="primary">
          Done
        </button>
        {!player && (
          <button type="submit" onClick={remove}>
            Remove
          </button>
        )}
      </form>
    </Dialog>
  );
}

function SeatCard({ room, seat, onOpen }: Props & { onOpen(): void }): JSX.Element {
  const { info } = room;
  const { name, sessionId, slot, bot, pad, ready, readyIn, handicap } = info.seats[seat];
  const player = playerHere({ room, seat });
  const hosts = sessionId && sessionId === info.host && slot === 0;
  const notes = [bot && 'Bot', pad && 'Phone pad', hosts && 'Host'].filter(Boolean);
  const waiting = readyIn > 0 ? `${readyIn} s` : (absenceOf(info, sessionId) ?? 'Waiting');
  return (
    <button type="button" style={seatTint(seat)} data-free={!name} disabled={!name || !room.isHost} onClick={onOpen}>
      <b>{seat + 1}</b>
      <span>
        <bdi>{name || (info.locked ? 'Locked' : 'Free seat')}</bdi>
        {player && <TryLights player={player} />}
      </span>
      {name && (
        <span>
          <small>
            <bdi>{player ? controlsLabel(room, player) : notes.join(' · ')}</bdi>
          </small>
          <HelpMark amount={handicap} />
          <small class={ready ? 'good' : ''}>{ready ? '✓ Ready' : waiting}</small>
        </span>
      )}
    </button>
  );
}

/** A card for each seat. It is one stop for a gamepad, and opens whatever can be changed about that seat. */
export function ScreenSeats({ room }: { room: RoomContext }): JSX.Element {
  const { seats } = room.info;
  const [opened, setOpened] = useState<{ seat: number; holder: string }>();
  const holderOf = (seat: number): string => {
    const { sessionId, slot, bot } = seats[seat] ?? {};
    return `${sessionId} ${slot} ${bot}`;
  };
  // It is about whoever sat there when it was opened.
  if (opened && opened.holder !== holderOf(opened.seat)) setOpened(undefined);
  return (
    <>
      <ol class="tv-seats" aria-label="Seats">
        {seats.map((_, seat) => (
          <li key={seat}>
            <SeatCard room={room} seat={seat} onOpen={() => setOpened({ seat, holder: holderOf(seat) })} />
          </li>
        ))}
      </ol>
      {opened && seats[opened.seat] && (
        <SeatDialog room={room} seat={opened.seat} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
