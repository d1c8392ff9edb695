import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomProps } from '../../context/room.ts';
import { useListeners } from '../../ui/listeners.ts';
import { useLoaded } from '../../ui/loading.ts';

/** Fingers that were playing go on pressing for a moment. */
const SETTLE_MS = 900;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function Once({ id, game }: { id: string; game: string }): JSX.Element | null {
  const [isOver, setOver] = useState(reducedMotion.matches);
  const isWanted = id !== '' && !isOver;
  const { value: loaded } = useLoaded(() => (isWanted ? import('./Decider.tsx') : undefined), [isWanted]);
  useListeners((signal) => {
    const settledAt = performance.now() + SETTLE_MS;
    const skip = (event: Event): unknown =>
      performance.now() > settledAt && !(event as KeyboardEvent).repeat && setOver(true);
    for (const press of ['keydown', 'pointerdown']) addEventListener(press, skip, { signal, capture: true });
  }, []);
  return loaded ? <loaded.Decider {...{ id, game }} onEnd={() => setOver(true)} /> : null;
}

/** Plays once over its positioned parent, as soon as a room's match is saved. Any press ends it. */
export const InstantReplay = ({ room: { info } }: RoomProps): JSX.Element | null =>
  info.phase === 'results' ? <Once key={info.match.stretch} id={info.match.replayId} game={info.game} /> : null;
