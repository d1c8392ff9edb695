import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import t from '#text/editor';
import { formatNumber } from '../../../shared/text/locale.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { joined } from '../../ui/titles.ts';
import { type Brush, paletteOf } from './brushes.ts';
import s from './Editor.module.css';
import type { Paint } from './edits.ts';

interface Props {
  layer: Paint['layer'];
  /** The one in use, which may be of the other layer. */
  paint: Paint;
  onChange(paint: Paint): void;
}

const swatch = ({ art, colour, letter }: Brush): JSX.Element => (
  <>
    <Pixels art={art} colour={colour} />
    {/\d/.test(letter) && <b aria-hidden="true">{formatNumber(Number(letter) + 1)}</b>}
  </>
);

export function Palette({ layer, paint, onChange }: Props): JSX.Element {
  const brushes = useMemo(() => paletteOf(layer), [layer]);
  const chosen = brushes.findIndex(({ letter }) => paint.layer === layer && paint.letter === letter);
  return (
    <Choice
      class={s.palette}
      label={joined(t.layers[layer](), brushes[chosen]?.name() ?? [])}
      value={chosen}
      options={[...brushes.keys()]}
      name={(index: number) => swatch(brushes[index])}
      titleOf={(index) => brushes[index].name()}
      onChange={(index) => onChange(brushes[index])}
    />
  );
}
