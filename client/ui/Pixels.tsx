import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inksFor, paint, sizeOf } from '../kit/art.ts';
import type { Colour } from '../kit/palette.ts';
import type { Art } from '../kit/view.ts';
import { classes } from './classes.ts';
import { ICONS } from './icons.ts';
import s from './Pixels.module.css';

interface Props {
  art: Art;
  colour?: Colour;
  class?: string;
}

/** Pixel art in a page. It is decoration: whatever it shows is also said in words. */
export function Pixels({ art, colour = 'white', class: name }: Props): JSX.Element {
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

export const Icon = ({ name, colour }: { name: keyof typeof ICONS; colour?: Colour }): JSX.Element => (
  <Pixels art={ICONS[name]} colour={colour} />
);
