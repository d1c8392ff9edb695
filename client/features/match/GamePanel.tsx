import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import common from '#text/common';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { rivalIn, useGhostFeed } from '../../context/rival.ts';
import type { RoomContext } from '../../context/room.ts';
import { Demo } from '../../field/Demo.tsx';
import { Field, type HudState } from '../../field/Field.tsx';
import { Hud, type Scorer } from '../../field/Hud.tsx';
import type { FieldSource } from '../../kit/field-scene.ts';
import { absenceOf } from '../../model/room/room.ts';
import { DuelEnds } from './DuelEnds.tsx';
import { Overlay, type Sharing } from './Overlay.tsx';
import { Reactions } from './Reactions.tsx';

interface Props {
  room: RoomContext;
  silent?: boolean;
  /** Shows the result on the field, for a page that has no results sheet. */
  verdict?: boolean;
  sharing?: Sharing;
  onFrame?: FieldSource['onFrame'];
  children?: ComponentChildren;
}

function scorersOf(room: RoomContext): Scorer[] {
  const { info } = room;
  const entrant = room.isShared ? -1 : room.entrant;
  const { entrants, waiting } = info.match;
  const next = info.phase === 'results' ? -1 : waiting[0];
  return entrants.map(({ sessionId, name, bot, score, out, minded, handicap }, seat) => {
    const turn = seat === next ? (seat === entrant ? 'you next' : 'next') : undefined;
    const absence = absenceOf(info, sessionId);
    const note = minded && absence !== 'reconnecting' ? 'bot playing' : absence ? common[absence]() : turn;
    // Until the field has drawn a frame, only the seat has the score of someone who is playing.
    const soFar = isBetweenMatches(info.phase) ? score : score || (info.seats[seat]?.score ?? 0);
    return { name, bot, score: soFar, out, note, handicap, you: seat === entrant };
  });
}

/** A room's field, with the scores above it and whatever is being waited for across it. */
export function GamePanel({ room, silent, verdict, sharing, onFrame, children }: Props): JSX.Element {
  const { client, info, card } = room;
  const hud = useSignal<HudState | undefined>(undefined);
  const feed = useGhostFeed(room);
  const inLobby = info.phase === 'lobby';
  return (
    <div class="game-panel">
      {inLobby ? (
        <div class="hud" />
      ) : (
        <Hud card={card} mode={info.mode} scorers={scorersOf(room)} hud={hud} rival={rivalIn(room)} />
      )}
      <div class="glass">
        {inLobby ? (
          <Demo card={card} mode={info.mode} chosen={{ rules: info.match.rules, settings: settingsOf(info) }} />
        ) : (
          <Field card={card} feed={feed} silent={silent} paused={info.phase === 'paused'} hud={hud} onFrame={onFrame} />
        )}
        <Reactions people={client.people} />
        <Overlay room={room} hud={hud} silent={silent} verdict={verdict} sharing={sharing} />
        <DuelEnds room={room} />
        {children}
      </div>
    </div>
  );
}
