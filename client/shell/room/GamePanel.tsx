import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import type { FieldSource } from '../../kit/field-scene.ts';
import { Demo } from '../parts/Demo.tsx';
import { Field, type HudState } from '../parts/Field.tsx';
import { Hud, type Rival, type Scorer } from '../parts/Hud.tsx';
import { challengeIn } from './challenge.ts';
import type { RoomContext } from './context.ts';
import { Overlay } from './Overlay.tsx';

const REACTIONS_SHOWN = 12;

interface Props {
  room: RoomContext;
  silent?: boolean;
  /** Shows the result on the field, for a page that has no results sheet. */
  verdict?: boolean;
  onFrame?: FieldSource['onFrame'];
  children?: ComponentChildren;
}

function scorersOf({ info, entrant }: RoomContext): Scorer[] {
  const { entrants, waiting } = info.match;
  const next = info.phase === 'results' ? -1 : waiting[0];
  return entrants.map(({ name, score, out, minded }, seat) => {
    const note = minded ? 'bot minding' : seat === next ? (seat === entrant ? 'you next' : 'next') : undefined;
    return { name, score, out, note, you: seat === entrant };
  });
}

function Reactions({
  chatMessages,
}: {
  chatMessages: ReadonlySignal<{ id: number; kind: string; text: string }[]>;
}): JSX.Element {
  // Those from before this field was shown are not played.
  const first = useMemo(() => chatMessages.peek().at(-1)?.id ?? 0, [chatMessages]);
  const shown = chatMessages.value.filter(({ id, kind }) => kind === 'react' && id > first).slice(-REACTIONS_SHOWN);
  return (
    <div class="reactions" aria-hidden="true">
      {shown.map(({ id, text }) => (
        <span key={id} style={{ '--lane': (id * 7) % 5 }}>
          {text}
        </span>
      ))}
    </div>
  );
}

/** A room's field, with the scores above it and whatever is being waited for across it. */
export function GamePanel({ room, silent, verdict, onFrame, children }: Props): JSX.Element {
  const { client, info, card } = room;
  const hud = useSignal<HudState | undefined>(undefined);
  const run = useMemo(() => challengeIn(client.code), [client]);
  const rival = room.format.singlePlayer && run.seed === info.match.seed ? (run as Rival) : undefined;
  const inLobby = info.phase === 'lobby';
  return (
    <div class="game-panel">
      {inLobby ? (
        <div class="hud" />
      ) : (
        <Hud card={card} mode={info.mode} scorers={scorersOf(room)} hud={hud} rival={rival} />
      )}
      <div class="glass">
        {inLobby ? (
          <Demo card={card} mode={info.mode} chosen={{ rules: info.match.rules, settings: settingsOf(info) }} />
        ) : (
          <Field
            card={card}
            feed={client}
            silent={silent}
            paused={info.phase === 'paused'}
            hud={hud}
            onFrame={onFrame}
          />
        )}
        <Reactions chatMessages={client.chatMessages} />
        <Overlay room={room} hud={hud} silent={silent} verdict={verdict} />
        {children}
      </div>
    </div>
  );
}
