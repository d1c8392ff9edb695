import type { JSX } from 'preact';
import { Pixels } from '../../ui/Pixels.tsx';
import { BONUS_BRUSHES, BRICK_BRUSHES, type Brush, distinct } from './brushes.ts';
import { NOTHING } from './edits.ts';

const CROSS = 'r.....r .r...r. ..r.r.. ...r... ..r.r.. .r...r. r.....r';

const eraser = (layer: Brush['layer'], name: string): Brush => ({
  layer,
  letter: NOTHING,
  name,
  art: CROSS,
  colour: 'red',
});

const GROUPS = {
  Bricks: [...distinct(BRICK_BRUSHES), eraser('bricks', 'Eraser')],
  Capsules: [...distinct(BONUS_BRUSHES), eraser('bonuses', 'No capsule')],
};

export const FIRST_BRUSH = GROUPS.Bricks[0];

/** One group of radio buttons, so that Tab stops at it only once. */
export function Palette({ brush, onChange }: { brush: Brush; onChange(brush: Brush): void }): JSX.Element {
  return (
    <div class="palette">
      {Object.entries(GROUPS).map(([title, brushes]) => (
        <fieldset class="choice" key={title}>
          <legend>{brushes.includes(brush) ? `${title} · ${brush.name}` : title}</legend>
          {brushes.map((each) => (
            <label key={each.letter} title={each.name}>
              <input
                type="radio"
                name="brush"
                aria-label={each.name}
                checked={each === brush}
                onChange={() => onChange(each)}
              />
              <span>
                <Pixels art={each.art} colour={each.colour} class="swatch" />
                {/\d/.test(each.letter) && <b aria-hidden="true">{Number(each.letter) + 1}</b>}
              </span>
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
