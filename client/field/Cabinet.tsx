// The boxes around a field.
import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Size } from '../../shared/core/collision.ts';
import { sizeOnScreen } from '../kit/orientation.ts';
import { classes } from '../ui/classes.ts';
import { useWidthUnit } from '../ui/size.ts';
import s from './Cabinet.module.css';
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

interface Props extends BoxProps {
  field: Size;
  /** A `Hud`, or another `Strip`. */
  hud?: ComponentChildren;
  /** A row of controls under the field. */
  below?: ComponentChildren;
  /** For a big screen: the field and the Hud go in the areas `field` and `hud` of the page's own grid. */
  beside?: boolean;
}

/** A Hud above a field. It is as large as its parent's width and the page's `--cabinet-height` allow. */
export const Cabinet = ({ field, hud, below, beside, class: name, children }: Props): JSX.Element => (
  <div
    class={classes(s.cabinet, below !== undefined && s.withControls, name)}
    style={shapeOf(sizeOnScreen(field, { turned: useContext(Turned) }))}
    data-beside={beside || undefined}
    data-testid="cabinet"
  >
    {hud}
    <Glass>{children}</Glass>
    {below && <div class={s.controls}>{below}</div>}
  </div>
);
