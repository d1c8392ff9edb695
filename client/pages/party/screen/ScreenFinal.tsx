import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRoom } from '../../../context/room.ts';
import { GamePanel } from '../../../features/match/GamePanel.tsx';
import type { Frame } from '../../../feeds/feed.ts';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import type { PartyContext } from '../context.ts';
import { Finalists } from '../Finalists.tsx';

function FinalMatch({ code, scores }: { code: string; scores: Signal<number[]> }): JSX.Element | null {
  const { room } = useRoom(code, () => ({ watch: true }));
  function readScores({ confirmed }: Frame): void {
    const now = confirmed.players.map(({ score }) => score);
    if (now.join() !== scores.peek().join()) scores.value = now;
  }
  return room && room.info.phase !== 'lobby' ? <GamePanel room={room} verdict onFrame={readScores} /> : null;
}

export function ScreenFinal({ party: { info, card } }: { party: PartyContext }): JSX.Element {
  const scores = useSignal<number[]>([]);
  const calling = info.finalPhase === 'calling';
  return (
    <div class="screen-final" data-calling={calling}>
      {info.finalCode && <FinalMatch key={info.finalCode} code={info.finalCode} scores={scores} />}
      <section>
        <h2>
          <GameTitle card={card} />
        </h2>
        {calling && <p class="goal">Outlive the others to win.</p>}
        <Finalists info={info} scores={calling ? undefined : scores.value} call="Look at your phone!" />
        {info.guests > info.finalists.length && (
          <p class="prompt">{calling ? 'Everyone else: back one on your phone' : 'Cheer on your phone'}</p>
        )}
      </section>
    </div>
  );
}
