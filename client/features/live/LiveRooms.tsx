import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import { activityOf } from '../../../shared/protocol/activity.ts';
import type { GameSummary, RoomSummary } from '../../../shared/protocol/api.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { cardOf } from '../../games/index.ts';
import { api, lacksPassword } from '../../net/site.ts';
import { Name } from '../../ui/Name.tsx';
import { Pixels } from '../../ui/Pixels.tsx';

const REFRESH_MS = 2500;
const NONE: RoomSummary[] = [];
const MAX_SHOWN = 20;
const ACTIVITY_NAMES = { bots: 'Bots playing', paused: 'Paused', between: 'Between matches' };

export function ActivityLabel({ room }: { room: RoomSummary }): JSX.Element {
  const activity = activityOf(room);
  return activity === 'live' ? <em>Live</em> : <span>{ACTIVITY_NAMES[activity]}</span>;
}

/** The listed rooms that have anyone in them, best first, kept current. Undefined until they are known, and empty without the password. */
export function useLiveRooms(): RoomSummary[] | undefined {
  const [rooms, setRooms] = useState<RoomSummary[]>();
  const locked = lacksPassword();
  useEffect(() => {
    if (locked) return undefined;
    const inUse = ({ players, spectators, phase }: RoomSummary): boolean =>
      spectators > 0 || !isBetweenMatches(phase) || players.some(({ bot, connected }) => connected && !bot);
    const refresh = (): unknown =>
      api<RoomSummary[]>('api/rooms').then(
        (all) => setRooms(all.filter(inUse)),
        () => setRooms((before) => before ?? []),
      );
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, [locked]);
  return locked ? NONE : rooms;
}

/** Each links to watching. In an open room, a seat is one more click away. */
export function LiveRooms({ rooms, games }: { rooms: RoomSummary[]; games: GameSummary[] }): JSX.Element {
  return (
    <ul class="live-rooms">
      {rooms.slice(0, MAX_SHOWN).map((room) => {
        const { code, game, mode, players, spectators, open } = room;
        const card = cardOf(game);
        return (
          <li key={code}>
            <a href={`r/${code}/watch`}>
              {card && <Pixels art={card.emblem} colour={card.colour} />}
              <span>
                <strong>
                  {games.find(({ id }) => id === game)?.title} · {FORMATS[mode].title}
                </strong>
                <small>
                  {players.map(({ seat, name, score, bot }) => (
                    <span key={seat}>
                      <Name name={name} bot={bot} /> <b>{formatNumber(score)}</b>{' '}
                    </span>
                  ))}
                </small>
              </span>
              <small>
                <ActivityLabel room={room} />
                <br />
                {open ? <em>Open to join</em> : `${spectators} watching`}
              </small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
