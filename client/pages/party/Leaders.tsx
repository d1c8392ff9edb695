import type { JSX } from 'preact';
import t from '#text/party';
import type { PartyProps } from '../../context/party.ts';
import { seatOfGuest } from '../../kit/palette.ts';
import { leadersOf } from '../../model/party/standing.ts';
import { Leaders } from '../../ui/Leaders.tsx';
import { Podium } from '../../ui/Podium.tsx';
import { seatTint, type Tint } from '../../ui/tint.ts';

export const guestTint = (id: number): Tint => seatTint(seatOfGuest(id));

export function TopFive({ party }: PartyProps): JSX.Element {
  const { stage, moreTied } = party.info;
  const rows = leadersOf(party).map((row) => ({ ...row, tint: guestTint(row.id) }));
  return (
    <>
      <Leaders rows={rows} label={t.leaders()} motion={stage === 'heat' ? 'live' : 'reveal'} />
      {moreTied > 0 && stage !== 'heat' && <p>{t.moreTied({ count: moreTied })}</p>}
    </>
  );
}

export const TopThree = ({ party: { info }, reveal }: PartyProps & { reveal?: boolean }): JSX.Element => (
  <Podium top={info.leaders} moreTied={info.moreTied} byFinal={info.placedByFinal} reveal={reveal} />
);
