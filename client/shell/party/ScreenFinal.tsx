import type { JSX } from 'preact';
import { useRoom } from '../room/context.ts';
import { GamePanel } from '../room/GamePanel.tsx';
import type { PartyContext } from './context.ts';
import { Finalists } from './Finalists.tsx';
import { GameTitle } from './parts.tsx';

function FinalMatch({ code }: { code: string }): JSX.Element | null {
  const { room } = useRoom(code, () => ({ watch: true }));
  return room && room.info.phase !== 'lobby' ? <GamePanel room={room} verdict /> : null;
}

export function ScreenFinal({ party: { info, card } }: { party: PartyContext }): JSX.Element {
  const calling = info.finalPhase === 'calling';
  return (
    <div class="screen-final" data-calling={calling}>
      {info.finalCode && <FinalMatch key={info.finalCode} code={info.finalCode} />}
      <section>
        <h2>
          <GameTitle card={card} />
        </h2>
        {calling && <p class="goal">Outlive the others to become the champion.</p>}
        <Finalists info={info} />
        <p class="prompt">{calling ? 'Everyone else: back one on your phone' : 'Cheer on your phone'}</p>
      </section>
    </div>
  );
}
