import type { JSX } from 'preact';

/** A seat's handicap, beside its name. */
export function HelpMark({ amount = 0 }: { amount?: number }): JSX.Element | null {
  return amount > 0 ? <small class="help-mark">Help +{amount}</small> : null;
}
