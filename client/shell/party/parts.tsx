// Small pieces that the big screen, the phones and the results page share.

import type { JSX } from 'preact';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';
import { PALETTE, seatOfGuest } from '../../kit/palette.ts';
import type { Card } from '../../kit/view.ts';
import { capitalised, points, seatTint } from '../format.ts';
import { ICONS } from '../parts/icons.ts';
import { Pixels } from '../parts/Pixels.tsx';
import type { PartyContext } from './context.ts';

/** The last seconds of a heat are shown in red. */
const HURRY_SECONDS = 10;

export const gameTint = ({ colour }: Card): Record<string, string> => ({ '--tint': PALETTE[colour] });
export const guestTint = (id: number): Record<string, string> => seatTint(seatOfGuest(id));
export const titleOf = (card: Card): string => capitalised(card.id);

export const Name = ({ name }: { name: string }): JSX.Element => <bdi translate={false}>{name}</bdi>;

export function Clock({ seconds, hurries }: { seconds: number; hurries?: boolean }): JSX.Element {
  return (
    <span class="party-clock" role="timer" data-hurry={hurries && seconds <= HURRY_SECONDS}>
      {seconds}
    </span>
  );
}

export function GameTitle({ card }: { card: Card }): JSX.Element {
  return (
    <span class="game-title" style={gameTint(card)}>
      <Pixels art={card.emblem} colour={card.colour} />
      {titleOf(card)}
    </span>
  );
}

export function Climb({ places }: { places: number }): JSX.Element | null {
  if (places === 0) return null;
  return (
    <span class={places > 0 ? 'climb good' : 'climb'}>
      <span aria-hidden="true">{places > 0 ? '▲' : '▼'}</span>
      <span class="unseen">{places > 0 ? 'up' : 'down'}</span> {Math.abs(places)}
    </span>
  );
}

/** The top five. Rows keep their order in the page and are moved into place, so that they slide past each other. */
export function Leaders({ info: { leaders, stage } }: { info: PartyInfo }): JSX.Element {
  const rows = leaders.map((leader, row) => ({ ...leader, row })).sort((a, b) => a.guestId - b.guestId);
  const most = Math.max(1, ...leaders.map((leader) => leader.points));
  return (
    <ul class="leaders" aria-label="Leaders" data-live={stage === 'heat'} style={{ '--rows': rows.length }}>
      {rows.map(({ guestId, name, place, score, points: total, gained, row }) => (
        <li key={guestId} style={{ ...guestTint(guestId), '--row': row, '--share': total / most }}>
          <b>{place}</b>
          <Name name={name} />
          {stage === 'standings' && gained > 0 && <span class="gained">+{gained}</span>}
          <span class="value">{points(stage === 'heat' ? score : total)}</span>
        </li>
      ))}
    </ul>
  );
}

interface PodiumProps {
  top: { name: string; place: number; points: number }[];
  reveal?: boolean;
  /** How many places the final decided. Their points would seem to be in the wrong order. */
  byFinal?: number;
}

/** Third, second and first, which with `reveal` rise one after another. `top` is best first. */
export function Podium({ top, reveal, byFinal }: PodiumProps): JSX.Element {
  return (
    <ol class="podium" aria-label="Podium" data-reveal={reveal}>
      {top.slice(0, 3).map(({ name, place, points: total }, step) => (
        <li key={step} data-step={step} data-place={place}>
          <span class="winner" style={{ '--letters': Math.max(...name.split(' ').map(({ length }) => length)) }}>
            {place === 1 && <Pixels art={ICONS.crown} />}
            <Name name={name} />
          </span>
          <span class="block">
            <b>{place}</b>
            {byFinal && step < byFinal ? 'in the final' : `${total} points`}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** Says why the clock stands still, if it does. Only a heat is covered: a practice goes on, and standings can be read. */
export function Waiting({ party: { client, info } }: { party: PartyContext }): JSX.Element {
  const { hold, resumeIn, stage } = info;
  const covers = hold !== '' && stage === 'heat';
  const why = covers
    ? { restart: 'The arcade restarted. Nothing is lost.', organiser: 'The organiser has stopped the clock.' }
    : { restart: 'Restarted. Nothing is lost.', organiser: 'On hold' };
  return (
    <div class="party-waiting" role="status" data-held={covers}>
      {client.trouble.value && <p>{client.trouble.value}</p>}
      {covers && <strong key={resumeIn}>{resumeIn > 0 ? resumeIn : 'On hold'}</strong>}
      {hold && <p>{covers && resumeIn > 0 && hold === 'organiser' ? 'Get ready!' : why[hold]}</p>}
    </div>
  );
}
