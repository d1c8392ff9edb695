import type { JSX } from 'preact';
import type { Skill } from '../../../shared/match/game.ts';
import type { RoomInfo } from '../../../shared/protocol/state.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SKILL_NAMES } from '../../ui/format.ts';
import { seatTint } from '../../ui/tint.ts';
import { LocalPlayerLine, QueuedHere } from '../local-players/Lobby.tsx';
import { RemoveButton } from '../people/Remove.tsx';
import { absenceOf, isShared, type RoomContext } from '../room/context.ts';
import { Handicap, hasHandicaps } from './Handicap.tsx';

function standingOf(info: RoomInfo, { sessionId, bot, ready, readyIn }: RoomInfo['seats'][number]): string {
  if (bot || ready) return '✓ Ready';
  const word = absenceOf(info, sessionId) ?? 'Waiting';
  return readyIn > 0 ? `${word} · ${readyIn} s` : word;
}

/** Who sits where. The host can put a bot in a free seat, and remove anyone. */
export function Seats({ room }: { room: RoomContext }): JSX.Element {
  const { info, send, isHost: hosting } = room;
  const shared = isShared(room);
  return (
    <ol class="seats" aria-label="Seats">
      {info.seats.map((taken, seat) => {
        const { name, sessionId, slot, bot, skill, ready } = taken;
        const local = shared && room.players.find((player) => player.seat === seat);
        return (
          <li key={seat} style={seatTint(seat)} data-free={!name}>
            <b>{seat + 1}</b>
            <span class="name">
              <bdi>{name || (info.locked ? 'Locked' : 'Free seat')}</bdi>
              {seat === room.seat && !shared && <i>you</i>}
              {sessionId && sessionId === info.host && slot === 0 && <small class="tag">Host</small>}
            </span>
            {hosting && bot && (
              <select
                aria-label={`Skill of the bot in seat ${seat + 1}`}
                value={skill}
                onChange={(event) => send('bot', { seat, skill: Number(event.currentTarget.value) as Skill })}
              >
                {SKILL_NAMES.map((each, index) => (
                  <option key={each} value={index}>
                    {each}
                  </option>
                ))}
              </select>
            )}
            {name && hasHandicaps(room) && <Handicap room={room} seat={seat} />}
            {name && !(hosting && bot) && <small class={ready ? 'good' : ''}>{standingOf(info, taken)}</small>}
            {hosting && !name && (
              <button type="button" class="small" onClick={() => send('bot', { seat, skill: 1 })}>
                Add a bot
              </button>
            )}
            {hosting && bot && (
              <IconButton icon="close" label={`Remove ${name}`} onClick={() => send('bot', { seat, skill: null })} />
            )}
            {hosting && sessionId && sessionId !== room.sessionId && (
              <RemoveButton people={room.client.people} sessionId={sessionId} name={name} slot={slot} />
            )}
            {local && <LocalPlayerLine room={room} player={local} />}
          </li>
        );
      })}
      {shared && <QueuedHere room={room} />}
    </ol>
  );
}
