import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inksFor, paint, sizeOf } from '../kit/art.ts';
import type { Colour } from '../kit/palette.ts';
import type { Art } from '../kit/view.ts';
import { classes } from './classes.ts';
import s from './Pixels.module.css';

/** Pixel art in a page. It is decoration: whatever it shows is also said in words. */
export function Pixels({
  art,
  colour = 'white',
  class: name,
}: {
  art: Art;
  colour?: Colour;
  class?: string;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = sizeOf(art);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, width, height);
    if (context) paint(context, art, inksFor(colour));
  }, [art, colour, width, height]);
  return (
    <span class={classes(s.pixels, name)} aria-hidden="true">
      <canvas ref={canvas} width={width} height={height} />
    </span>
  );
}
