// The best live match, or bots when there is none. Shown on the front page and on /tv.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { Demo } from '../../field/Demo.tsx';
import { cards } from '../../games/index.ts';
import { GamePanel } from '../match/GamePanel.tsx';
import { useRoom } from '../room/context.ts';
import { type Feature, nextFeature } from './feature.ts';

const DEMO_MS = 25_000;

function Attract({ caption }: { caption: string }): JSX.Element {
  const [turn, setTurn] = useState(() => Math.floor(Math.random() * cards.length));
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), DEMO_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="game-panel">
      <p class="hud caption">{caption}</p>
      <div class="glass">
        <Demo card={cards[turn % cards.length]} mode="coop" />
      </div>
    </div>
  );
}

function Live({ code, silent }: { code: string; silent: boolean }): JSX.Element {
  const { room } = useRoom(code, () => ({ watch: true, name: 'Passer-by' }));
  return room ? <GamePanel room={room} silent={silent} verdict /> : <Attract caption="Going to a live match…" />;
}

export function Featured({ rooms, silent = false }: { rooms: RoomSummary[]; silent?: boolean }): JSX.Element {
  const featured = useRef<Feature | undefined>(undefined);
  const code = useMemo(() => {
    featured.current = nextFeature(featured.current, rooms);
    return featured.current?.code;
  }, [rooms]);
  return code ? (
    <Live key={code} code={code} silent={silent} />
  ) : (
    <Attract caption="Nobody is playing just now, so the bots are." />
  );
}
