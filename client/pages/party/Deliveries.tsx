import type { JSX } from 'preact';
import t from '#text/party-deliveries';
import type { Parcel } from '../../../shared/match/deliveries.ts';
import type { RunReport } from '../../../shared/protocol/party.ts';
import type { PartyProps } from '../../context/party.ts';
import { viewOf } from '../../games/loader.ts';
import { PARCEL_ART, PARCEL_COLOURS } from '../../kit/parcel-art.ts';
import { Name } from '../../ui/Name.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import s from './Deliveries.module.css';

/** It flies along its track once, towards the name that follows. */
const Flying = ({ parcel }: { parcel: Parcel }): JSX.Element => (
  <span class={s.track} role="img" aria-label={t.parcel[parcel]()} data-parcel={parcel}>
    <Pixels art={PARCEL_ART[parcel]} colour={PARCEL_COLOURS[parcel]} class={s.parcel} />
  </span>
);

/** Each new one takes the row of the oldest, so that nothing moves while it is read. */
export const Flights = ({ party: { info } }: PartyProps): JSX.Element => (
  <ul class={s.flights} aria-label={t.flights()}>
    {info.flights.map(({ number, parcel, from, to }) => (
      <li key={number}>
        <Name name={from} />
        <Flying parcel={parcel} />
        <Name name={to} />
      </li>
    ))}
  </ul>
);

/** Where a guest's own delivery went. */
export const Sent = ({ parcel, to }: NonNullable<RunReport['sent']>): JSX.Element => (
  <span class={s.sent} key={`${parcel} ${to}`}>
    <Flying parcel={parcel} />
    <Name name={to} />
  </span>
);

/** The heat's twist, if it has one. */
export function Twist({ party: { info, card, game } }: PartyProps): JSX.Element | null {
  const twist = game && viewOf(card)?.twists?.[info.twist];
  if (!twist) return null;
  return (
    <b class={s.twist} data-testid="twist">
      <Pixels art={twist.icon} />
      {t.twist({ twist: twist.name() })}
    </b>
  );
}
