import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import t from '#text/party-screen';
import type { PartyProps } from '../../../context/party.ts';
import { useRoom } from '../../../context/room.ts';
import { GamePanel } from '../../../features/match/GamePanel.tsx';
import type { Frame } from '../../../feeds/feed.ts';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { Finalists } from '../Finalists.tsx';
import { Column, Columns, Goal, Prompt } from './Columns.tsx';
import s from './ScreenFinal.module.css';

function FinalMatch({ code, scores }: { code: string; scores: Signal<number[]> }): JSX.Element | null {
  const { room } = useRoom(code, () => ({ watch: true }));
  function readScores({ confirmed }: Frame): void {
    const now = confirmed.players.map(({ score }) => score);
    if (now.join() !== scores.peek().join()) scores.value = now;
  }
  return room && room.info.phase !== 'lobby' ? <GamePanel room={room} verdict onFrame={readScores} /> : null;
}

export function ScreenFinal({ party: { info, card } }: PartyProps): JSX.Element {
  const scores = useSignal<number[]>([]);
  const calling = info.finalPhase === 'calling';
  return (
    <Columns>
      <div class={s.match} hidden={calling}>
        {info.finalCode && <FinalMatch key={info.finalCode} code={info.finalCode} scores={scores} />}
      </div>
      <Column class={calling ? s.calling : undefined}>
        <h2>
          <GameTitle card={card} />
        </h2>
        {calling && <Goal>{t.final.goal()}</Goal>}
        <Finalists info={info} scores={calling ? undefined : scores.value} call={t.final.call()} />
        {info.guests > info.finalists.length && <Prompt>{calling ? t.final.back() : t.final.cheer()}</Prompt>}
      </Column>
    </Columns>
  );
}
