// In a duel each player's own view has them at the bottom, but a screen that both look at cannot.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import t from '#text/match';
import { seatsInWorld } from '../../../shared/protocol/match-info.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { RoomContext, RoomProps } from '../../context/room.ts';
import { viewOf } from '../../games/loader.ts';
import { classes } from '../../ui/classes.ts';
import { bold, Unseen } from '../../ui/Layout.tsx';
import { Name } from '../../ui/Name.tsx';
import { seatTint } from '../../ui/tint.ts';
import s from './DuelEnds.module.css';

type End = 'top' | 'bottom';

/** Each seat's end of a field that is not flipped. It is empty unless a duel is on. */
function useEnds({ client, info, card }: RoomContext): Map<number, End> {
  const inMatch = !isBetweenMatches(info.phase);
  return useMemo(() => {
    const params = inMatch && client.latestWorld()?.params;
    if (!params) return new Map();
    const isTop = (player: number): boolean => viewOf(card)?.flipped?.(player, params) ?? false;
    const ends = seatsInWorld(info).map((seat, player): [number, End] => [seat, isTop(player) ? 'top' : 'bottom']);
    return new Map(ends.some(([, end]) => end === 'top') ? ends : []);
  }, [inMatch, info.match.stretch]);
}

/** A little big screen, with this player's end lit. */
export function OwnEnd({
  room,
  brief,
  class: name,
}: RoomProps & { brief?: boolean; class?: string }): JSX.Element | null {
  const end = useEnds(room).get(room.entrant);
  if (!end) return null;
  return (
    <p class={classes(s.own, name)} data-testid="own-end" data-end={end} style={seatTint(room.entrant)}>
      <i />
      {brief ? <b>{t.ends[end]()}</b> : <span>{t.ends.yours({ end, b: bold })}</span>}
    </p>
  );
}

/** Over a field. Those who watch are told whose each end is, and a player whose friends watch which end is theirs there. */
export function DuelEnds({ room }: RoomProps): JSX.Element | null {
  const { info, sessionId } = room;
  const ends = [...useEnds(room)];
  if (ends.length === 0) return null;
  const own = ends.filter(([seat]) => info.match.entrants[seat].sessionId === sessionId);
  // A field that two players share is not flipped for either.
  const hasOwnView = own.length === 1;
  const inPlay = info.phase === 'playing';
  return (
    <div class={classes(s.ends, !inPlay && s.still)}>
      {hasOwnView
        ? info.spectators > info.strangers &&
          own[0][1] === 'top' && <OwnEnd room={room} brief={inPlay} class={s.corner} />
        : ends.map(([seat, end]) => (
            <p key={seat} class={s.end} data-testid="duel-end" data-end={end} style={seatTint(seat)}>
              <span>
                <b>{formatNumber(seat + 1)}</b>
                <Name name={info.match.entrants[seat].name} />
                <Unseen>{t.ends.theirs({ end })}</Unseen>
              </span>
            </p>
          ))}
    </div>
  );
}
