import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import t from '#text/ui';
import { formatNumber } from '../../shared/text/locale.ts';
import s from './Leaders.module.css';
import { Name } from './Name.tsx';
import type { Tint } from './tint.ts';

export function Climb({ places }: { places: number }): JSX.Element | null {
  if (places === 0) return null;
  const [up, by] = [places > 0, Math.abs(places)];
  return (
    <span class={s.climb} data-tone={up && 'good'} role="img" aria-label={t.climb({ up, by })}>
      {up ? '▲' : '▼'} {formatNumber(by)}
    </span>
  );
}

export interface Leader {
  id: number;
  tint: Tint;
  place: number;
  name: string;
  bot?: boolean;
  team?: number;
  value?: number;
  gained?: number;
  /** How much of its row the bar fills, from 0 to 1. */
  share: number;
  /** Follows the name. */
  notes?: ComponentChildren;
}

interface Props {
  /** Best first. */
  rows: Leader[];
  label: string;
  /** `reveal` brings them in from the last to the first. `live` is for scores that keep changing. */
  motion?: 'reveal' | 'live';
}

/**
 * The rows keep their order in the page and are moved into place, so that they slide past each other. `aria-owns` gives
 * a screen reader the order that is shown.
 */
export function Leaders({ rows, label, motion }: Props): JSX.Element {
  const byId = rows.map((leader, row) => ({ ...leader, row })).sort((a, b) => a.id - b.id);
  const list = useId();
  const inOrder = rows.map(({ id }) => `${list}-${id}`).join(' ');
  return (
    <ul class={s.leaders} aria-label={label} aria-owns={inOrder} data-motion={motion} style={{ '--rows': rows.length }}>
      {byId.map(({ id, tint, name, bot, team, place, value, gained = 0, share, notes, row }) => (
        <li key={id} id={`${list}-${id}`} style={{ ...tint, '--row': row, '--share': share }}>
          <b class={s.place}>{formatNumber(place)}</b>
          <Name name={name} bot={bot} team={team} />
          {notes}
          {gained > 0 && (
            <span data-tone="good" dir="ltr">
              +{formatNumber(gained)}
            </span>
          )}
          {value !== undefined && <span class={s.value}>{formatNumber(value)}</span>}
        </li>
      ))}
    </ul>
  );
}
