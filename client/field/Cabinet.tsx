// The boxes around a field.
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../shared/core/maths.ts';
import { sizeOnScreen } from '../kit/orientation.ts';
import type { Card } from '../kit/view.ts';
import { classes } from '../ui/classes.ts';
import { Pixels } from '../ui/Pixels.tsx';
import { useWidthUnit } from '../ui/size.ts';
import { tint } from '../ui/tint.ts';
import s from './Cabinet.module.css';
import { Thumbs } from './touch.ts';
import { Turned } from './turn.ts';

interface BoxProps {
  class?: string;
  children?: ComponentChildren;
}

const shapeOf = ({ width, height }: Size): Record<string, number> => ({ '--field-aspect': width / height });

/** A line above the field, or a column where there is more space beside it. */
export const Strip = ({ class: name, children }: BoxProps): JSX.Element => (
  <div ref={useWidthUnit<HTMLDivElement>()} class={classes(s.strip, name)} data-testid="hud">
    {children}
  </div>
);

/** Holds a `Field` and what lies over it. Without `field` its class gives it a shape, and the picture is fitted in. */
export const Glass = ({ field, class: name, children }: BoxProps & { field?: Size }): JSX.Element => (
  <div
    ref={useWidthUnit<HTMLDivElement>()}
    class={classes(s.glass, name)}
    style={field && shapeOf(field)}
    dir="ltr"
    data-testid="glass"
  >
    {children}
  </div>
);

/** A cabinet's painted side: the game's emblem and name. */
const SideArt = ({ card }: { card: Card }): JSX.Element => (
  <div class={s.sideArt} style={tint(card.colour)} aria-hidden="true">
    <p class={s.art}>
      <Pixels art={card.emblem} colour={card.colour} />
      {card.text.title()}
    </p>
  </div>
);

interface Props extends BoxProps {
  card: Card;
  field: Size;
  /** A `Hud`, or another `Strip`. */
  hud?: ComponentChildren;
  /** A row of controls under the field. */
  below?: ComponentChildren;
  /** For a big screen: the field and the Hud go in the areas `field`, and `hud` or `wing`, of the page's own grid. */
  beside?: boolean;
}

/** A field that fills its space has no wings. */
const WIDE: Size = { width: 16, height: 9 };

/** In pixels. With less space on each side of the field, the Hud stays above it. */
const WING = { least: 150, most: 280 };

/** How wide the wings of an upright field can be in the cabinet's parent, or 0 for none. */
function useWing(cabinet: RefObject<HTMLElement | null>, aspect: number): number {
  const [wing, setWing] = useState(0);
  useLayoutEffect(() => {
    const box = cabinet.current;
    const parent = box?.parentElement;
    if (!box || !parent) return undefined;
    const measure = (): void => {
      const space = Math.floor((parent.clientWidth - box.clientHeight * aspect) / 2);
      setWing(aspect > 1 || space < WING.least ? 0 : Math.min(space, WING.most));
    };
    const observer = new ResizeObserver(measure);
    for (const each of [box, parent]) observer.observe(each);
    measure();
    return () => observer.disconnect();
  }, [cabinet, aspect]);
  return wing;
}

/**
 * A field and its Hud, as large as the parent's width and the page's `--cabinet-height` allow. The Hud is above the
 * field, or in a wing beside an upright one, whose other wing is painted.
 */
export function Cabinet({ card, field, hud, below, beside, class: name, children }: Props): JSX.Element {
  const cabinet = useRef<HTMLDivElement>(null);
  const shape = sizeOnScreen(card.fillsSpace ? WIDE : field, { turned: useContext(Turned) });
  const wing = useWing(cabinet, shape.width / shape.height);
  const hasWings = !useContext(Thumbs) && wing > 0;
  return (
    <div
      ref={cabinet}
      class={classes(
        s.cabinet,
        beside && s.inGrid,
        hasWings && s.withWings,
        below !== undefined && s.withControls,
        name,
      )}
      style={{ ...shapeOf(shape), ...(hasWings && { '--wing': `${wing}px` }) }}
      data-beside={beside || hasWings || undefined}
      data-upright={shape.width <= shape.height}
      data-fills={card.fillsSpace}
      data-testid="cabinet"
    >
      {hud}
      <Glass>{children}</Glass>
      {below && (
        <div class={s.controls} dir="ltr">
          {below}
        </div>
      )}
      {hasWings && <SideArt card={card} />}
    </div>
  );
}
