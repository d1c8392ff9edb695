import type { JSX } from 'preact';
import t from '#text/party';
import type { PartyProps } from '../../../context/party.ts';
import { useRoom } from '../../../context/room.ts';
import { ArenaPanel } from '../ArenaPanel.tsx';
import { Column, Goal, Prompt } from './Columns.tsx';
import s from './ScreenArena.module.css';

function Board({ party }: PartyProps): JSX.Element | null {
  const { room } = useRoom(party.me.finalCode, () => ({ watch: true }));
  return room ? <ArenaPanel party={party} room={room} onScreen /> : null;
}

export function ScreenArena({ party }: PartyProps): JSX.Element {
  const { me, info } = party;
  return (
    <div class={s.arena}>
      {me.finalCode && <Board key={me.finalCode} party={party} />}
      {info.finalPhase === 'calling' && (
        <Column class={s.call}>
          <Goal>{t.arena.title()}</Goal>
          <p>{t.arena.goal()}</p>
          <Prompt>{t.arena.double()}</Prompt>
        </Column>
      )}
    </div>
  );
}
