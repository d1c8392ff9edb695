import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { PALETTE } from '../../kit/palette.ts';
import type { Card } from '../../kit/view.ts';
import { playAlone } from '../../net/open-room.ts';
import { useAction, useListeners } from '../../ui/hooks.ts';
import { Pixels } from '../../ui/Pixels.tsx';

/** Previews load one after another, so that a click on a slow line competes with one download at most. */
let previews: Promise<unknown> = Promise.resolve();

/** The game's emblem, until bots can be shown playing it. */
function Preview({ card }: { card: Card }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [moving, setMoving] = useState(false);
  useListeners(
    (signal) => {
      const show = async (): Promise<void> => {
        if (signal.aborted) return;
        const [{ showPreview }, view] = await Promise.all([import('../../kit/preview.ts'), card.view()]);
        if (canvas.current) await showPreview(canvas.current, view, signal);
        setMoving(true);
      };
      // The emblem stays if it fails.
      previews = previews.then(show).catch(() => {});
    },
    [card],
  );
  return (
    <span class="preview" data-moving={moving}>
      <canvas ref={canvas} />
      {!moving && <Pixels art={card.emblem} colour={card.colour} />}
    </span>
  );
}

export function GameCard({ card, title, onMore }: { card: Card; title: string; onMore(): void }): JSX.Element {
  const [play, busy] = useAction(() => playAlone(card.id));
  return (
    <section class="game-card" style={{ '--tint': PALETTE[card.colour] }} aria-labelledby={card.id}>
      <button
        type="button"
        class="play-now"
        data-default-focus
        aria-label={`Play ${title}`}
        aria-busy={busy}
        onClick={play}
      >
        <Preview card={card} />
        <b>▶ Play</b>
      </button>
      <h2 id={card.id}>{title}</h2>
      <p>{card.text.blurb()}</p>
      <button type="button" class="link" onClick={onMore}>
        More ways to play
      </button>
    </section>
  );
}
