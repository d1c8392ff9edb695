// Small pieces that a party's big screen and phones share.

import type { JSX } from 'preact';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';
import { seatOfGuest } from '../../kit/palette.ts';
import { Leaders } from '../../ui/Leaders.tsx';
import { seatTint, type Tint } from '../../ui/tint.ts';
import type { PartyContext } from './context.ts';

/** The last seconds of a heat are shown in red. */
const HURRY_SECONDS = 10;

export const guestTint = (id: number): Tint => seatTint(seatOfGuest(id));
export function Clock({ seconds, hurries }: { seconds: number; hurries?: boolean }): JSX.Element {
  return (
    <span class="party-clock" role="timer" data-hurry={hurries && seconds <= HURRY_SECONDS}>
      {seconds}
    </span>
  );
}

/** By score in a heat, and otherwise by points. */
export function TopFive({ info: { leaders, moreTied, stage } }: { info: PartyInfo }): JSX.Element {
  const most = Math.max(1, ...leaders.map(({ points }) => points));
  const rows = leaders.map(({ guestId: id, name, bot, place, score, points, gained }) => ({
    ...{ id, name, bot, place, tint: guestTint(id), share: points / most },
    value: stage === 'heat' ? score : points,
    gained: stage === 'standings' ? gained : 0,
  }));
  return (
    <>
      <Leaders rows={rows} label="Leaders" motion={stage === 'heat' ? 'live' : 'reveal'} />
      {moreTied > 0 && stage !== 'heat' && <p>and {moreTied} more with the same points</p>}
    </>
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
