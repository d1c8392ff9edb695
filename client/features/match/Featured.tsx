// The best live match, or bots when there is none. Shown on the front page and on /tv.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { Demo } from '../../field/Demo.tsx';
import { cards } from '../../games/index.ts';
import { lacksPassword } from '../../net/site.ts';
import { type Feature, nextFeature } from './feature.ts';
import { useWatchedRoom, WatchPanel } from './WatchPanel.tsx';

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
  const { client, room } = useWatchedRoom(code);
  if (room) return <WatchPanel room={room} silent={silent} />;
  return <Attract caption={client.ending.value ? 'That room can no longer be watched.' : 'Going to a live match…'} />;
}

interface Props {
  rooms: RoomSummary[];
  /** The watch code of a room to stay with. */
  chosen?: string;
  silent?: boolean;
}

export function Featured({ rooms, chosen, silent = false }: Props): JSX.Element {
  const featured = useRef<Feature | undefined>(undefined);
  const best = useMemo(() => {
    featured.current = nextFeature(featured.current, rooms);
    return featured.current?.code;
  }, [rooms]);
  const code = chosen || best;
  if (code) return <Live key={code} code={code} silent={silent} />;
  return <Attract caption={lacksPassword() ? 'Bots are playing.' : 'Nobody is playing just now, so the bots are.'} />;
}
