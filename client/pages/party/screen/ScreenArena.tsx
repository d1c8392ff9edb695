import type { JSX } from 'preact';
import t from '#text/party';
import type { PartyProps } from '../../../context/party.ts';
import { useRoom } from '../../../context/room.ts';
import { InstantReplay } from '../../../features/highlights/InstantReplay.tsx';
import { GamePanel } from '../../../features/match/GamePanel.tsx';
import { Column, Goal, Prompt } from './Columns.tsx';
import s from './ScreenArena.module.css';

function Board({ code }: { code: string }): JSX.Element | null {
  const { room } = useRoom(code, () => ({ watch: true }));
  return room ? (
    <GamePanel room={room} beside verdict={room.info.phase !== 'lobby'}>
      <InstantReplay room={room} />
    </GamePanel>
  ) : null;
}

export function ScreenArena({ party: { me, info } }: PartyProps): JSX.Element {
  return (
    <div class={s.arena}>
      {me.finalCode && <Board key={me.finalCode} code={me.finalCode} />}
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
