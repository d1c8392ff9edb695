import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import t from '#text/front';
import type { Card } from '../../kit/view.ts';
import { playAlone } from '../../net/open.ts';
import { Button } from '../../ui/Button.tsx';
import { useListeners } from '../../ui/listeners.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import { tint } from '../../ui/tint.ts';
import s from './GameCard.module.css';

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
    <span class={s.preview} data-moving={moving}>
      <canvas ref={canvas} />
      {!moving && <Pixels art={card.emblem} colour={card.colour} />}
    </span>
  );
}

export function GameCard({ card, onMore }: { card: Card; onMore(): void }): JSX.Element {
  const game = card.text.title();
  return (
    <section class={s.card} style={tint(card.colour)} aria-label={game}>
      <Button
        class={s.play}
        data-default-focus
        aria-label={t.game.playLabel({ game })}
        onClick={() => playAlone(card.id)}
      >
        <Preview card={card} />
        <b>{t.game.play()}</b>
      </Button>
      <h2>{game}</h2>
      <p>{card.text.blurb()}</p>
      <Button kind="link" onClick={onMore}>
        {t.game.moreWays()}
      </Button>
    </section>
  );
}
