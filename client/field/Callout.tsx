// What is said across a field.
import { type ComponentChildren, type JSX, toChildArray } from 'preact';
import { formatNumber } from '../../shared/text/locale.ts';
import { seatTint } from '../ui/tint.ts';
import s from './Callout.module.css';

interface Props {
  /** Screen readers do not announce it. */
  silent?: boolean;
  /** Players need to see the field under it, so that is not darkened. */
  clear?: boolean;
  /** A `strong` is the headline. */
  children?: ComponentChildren;
}

/** Keep it rendered while it is empty, as screen readers announce only changes to it. */
export const Callout = ({ silent, clear, children }: Props): JSX.Element => (
  <div
    class={s.callout}
    data-drawn={!clear && toChildArray(children).some(Boolean)}
    aria-live={silent ? 'off' : 'assertive'}
    data-testid="callout"
  >
    {children}
  </div>
);

export const Badge = ({ seat, children }: { seat?: number; children: ComponentChildren }): JSX.Element => (
  <p class={s.badge} style={seat === undefined ? undefined : seatTint(seat)} data-testid="badge">
    {children}
  </p>
);

export const Count = ({ count }: { count: number }): JSX.Element => (
  <strong key={count} class={s.count} data-testid="count">
    {formatNumber(count)}
  </strong>
);

export const Help = ({ children }: { children: ComponentChildren }): JSX.Element => <p class={s.help}>{children}</p>;
