// The best live match, or bots when there is none. Shown on the front page and on /tv.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import { cards } from '../../games/index.ts';
import { useRoom } from '../room/context.ts';
import { GamePanel } from '../room/GamePanel.tsx';
import { Demo } from './Demo.tsx';

const DEMO_MS = 25_000;

function Attract(): JSX.Element {
  const [turn, setTurn] = useState(() => Math.floor(Math.random() * cards.length));
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), DEMO_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="game-panel">
      <p class="hud caption">Nobody is playing just now, so the bots are.</p>
      <div class="glass">
        <Demo card={cards[turn % cards.length]} mode="coop" />
      </div>
    </div>
  );
}

function Live({ code, silent }: { code: string; silent: boolean }): JSX.Element {
  const { room } = useRoom(code, () => ({ watch: true, name: 'Passer-by' }));
  return room ? <GamePanel room={room} silent={silent} verdict /> : <Attract />;
}

export function Featured({ rooms, silent = false }: { rooms: RoomSummary[]; silent?: boolean }): JSX.Element {
  const chosen = useRef<string | undefined>(undefined);
  const current = rooms.find(({ code }) => code === chosen.current);
  const ended = useRef<RoomSummary[] | undefined>(undefined);
  // A match is followed to its end, and its result then stays up until the list is next refreshed.
  if (current && !isBetweenMatches(current.phase)) ended.current = undefined;
  else if (current && !ended.current) ended.current = rooms;
  else if (ended.current !== rooms) chosen.current = rooms.find(({ phase }) => isRunning(phase))?.code;
  return chosen.current ? <Live key={chosen.current} code={chosen.current} silent={silent} /> : <Attract />;
}
