import type { JSX } from 'preact';
import t from '#text/party';
import type { PartyProps } from '../../../context/party.ts';
import { useRoom } from '../../../context/room.ts';
import { InstantReplay } from '../../../features/highlights/InstantReplay.tsx';
import { GamePanel } from '../../../features/match/GamePanel.tsx';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { Column, Columns, Goal } from './Columns.tsx';
import s from './ScreenArena.module.css';

function Board({ code }: { code: string }): JSX.Element | null {
  const { room } = useRoom(code, () => ({ watch: true }));
  return room ? (
    <GamePanel room={room} verdict>
      <InstantReplay room={room} />
    </GamePanel>
  ) : null;
}

export function ScreenArena({ party: { me, card } }: PartyProps): JSX.Element {
  return (
    <Columns>
      <div class={s.board}>{me.finalCode && <Board key={me.finalCode} code={me.finalCode} />}</div>
      <Column>
        <h2>
          <GameTitle card={card} />
        </h2>
        <Goal>{t.arena.goal()}</Goal>
      </Column>
    </Columns>
  );
}
