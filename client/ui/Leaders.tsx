import './standings.css';
import type { ComponentChildren, JSX } from 'preact';
import { points } from './format.ts';
import { Name } from './Name.tsx';

export function Climb({ places }: { places: number }): JSX.Element | null {
  if (places === 0) return null;
  return (
    <span class={places > 0 ? 'climb good' : 'climb'}>
      <span aria-hidden="true">{places > 0 ? '▲' : '▼'}</span>
      <span class="unseen">{places > 0 ? 'up' : 'down'}</span> {Math.abs(places)}
    </span>
  );
}

export interface Leader {
  id: number;
  tint: Record<string, string>;
  place: number;
  name: string;
  value?: number;
  gained?: number;
  /** How much of its row the bar fills, from 0 to 1. */
  share: number;
  /** Follows the name. */
  notes?: ComponentChildren;
}

/** `rows` are best first. They keep their order in the page and are moved into place, so that they slide past each other. */
export function Leaders({ rows, label, live }: { rows: Leader[]; label: string; live?: boolean }): JSX.Element {
  const byId = rows.map((leader, row) => ({ ...leader, row })).sort((a, b) => a.id - b.id);
  return (
    <ul class="leaders" aria-label={label} data-live={live} style={{ '--rows': rows.length }}>
      {byId.map(({ id, tint, name, place, value, gained = 0, share, notes, row }) => (
        <li key={id} style={{ ...tint, '--row': row, '--share': share }}>
          <b>{place}</b>
          <Name name={name} />
          {notes}
          {gained > 0 && <span class="gained">+{gained}</span>}
          {value !== undefined && <span class="value">{points(value)}</span>}
        </li>
      ))}
    </ul>
  );
}
