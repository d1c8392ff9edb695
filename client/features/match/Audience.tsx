import type { JSX } from 'preact';
import { ICONS } from '../../ui/icons.ts';
import { Pixels } from '../../ui/Pixels.tsx';

export function Audience({ count }: { count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="audience">
      <Pixels art={ICONS.eye} colour="grey" />
      {count} <span>watching</span>
    </span>
  );
}
