import type { JSX } from 'preact';
import t from '#text/live';
import { activityOf } from '../../../shared/protocol/activity.ts';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { cardOf } from '../../games/index.ts';
import { api, lacksPassword } from '../../net/site.ts';
import { Stack } from '../../ui/Layout.tsx';
import { useFetched } from '../../ui/loading.ts';
import { Name } from '../../ui/Name.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { gameTitle, joined, modeTitle } from '../../ui/titles.ts';
import s from './LiveRooms.module.css';

const REFRESH_MS = 2500;
const NONE: RoomSummary[] = [];
const MAX_SHOWN = 20;
/** Of a crowd, only the leaders are named. */
const MAX_NAMED = 8;

const Live = ({ children }: { children: string }): JSX.Element => (
  <b class={s.live} data-tone="bad">
    {children}
  </b>
);

function ActivityLabel({ room }: { room: RoomSummary }): JSX.Element {
  const activity = activityOf(room);
  return activity === 'live' ? <Live>{t.activity.live()}</Live> : <span>{t.activity[activity]()}</span>;
}

const isInUse = ({ players, spectators, phase }: RoomSummary): boolean =>
  spectators > 0 || !isBetweenMatches(phase) || players.some(({ bot, connected }) => connected && !bot);

/** The listed rooms that have anyone in them, best first, kept current. Undefined until they are known, and empty without the password. */
export function useLiveRooms(): RoomSummary[] | undefined {
  const locked = lacksPassword();
  const load = async (): Promise<RoomSummary[]> => (await api<RoomSummary[]>('api/rooms')).filter(isInUse);
  const { value, error } = useFetched(() => (locked ? undefined : load()), [locked], { everyMs: REFRESH_MS });
  return locked ? NONE : (value ?? (error && NONE));
}

/** `onScreen` leads to the room's big screen, and says only what can be read from a sofa. */
export function RoomLink({ room, onScreen }: { room: RoomSummary; onScreen?: boolean }): JSX.Element {
  const { code, game, mode, players, spectators, open } = room;
  const card = cardOf(game);
  const named =
    players.length > MAX_NAMED ? [...players].sort((a, b) => b.score - a.score).slice(0, MAX_NAMED) : players;
  return (
    <a class={s.room} href={`r/${code}/${onScreen ? 'tv' : 'watch'}`}>
      {card && <Pixels art={card.emblem} colour={card.colour} />}
      <span class={s.match}>
        <strong>{joined(gameTitle(game), modeTitle(mode))}</strong>
        <small data-clipped>
          {onScreen && <ActivityLabel room={room} />}
          {!onScreen &&
            named.map(({ seat, name, score, bot }) => (
              <span key={seat}>
                <Name name={name} bot={bot} /> <b>{formatNumber(score)}</b>{' '}
              </span>
            ))}
        </small>
      </span>
      {!onScreen && (
        <small>
          <ActivityLabel room={room} />
          {open ? <Live>{t.open()}</Live> : t.watching({ spectators })}
        </small>
      )}
    </a>
  );
}

/** Each links to watching. In an open room, a seat is one more click away. */
export const LiveRooms = ({ rooms }: { rooms: RoomSummary[] }): JSX.Element => (
  <Stack>
    {rooms.slice(0, MAX_SHOWN).map((room) => (
      <RoomLink key={room.code} room={room} />
    ))}
  </Stack>
);
