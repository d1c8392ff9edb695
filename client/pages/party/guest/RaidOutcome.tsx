import type { JSX } from 'preact';
import t from '#text/raid';
import type { PartyProps } from '../../../context/party.ts';
import { Callout, Help } from '../../../field/Callout.tsx';
import { raidCallOf } from '../../../model/party/raid.ts';
import { Confetti } from '../../../ui/Confetti.tsx';

export function RaidOutcome({ party, damage }: PartyProps & { damage: number }): JSX.Element | null {
  const call = raidCallOf(party);
  if (!call) return null;
  return (
    <Callout>
      <strong>{t.call[call.kind]()}</strong>
      {call.kind === 'won' ? <Confetti /> : <Help>{t.reached(call)}</Help>}
      {damage > 0 && <Help>{t.damage({ damage })}</Help>}
    </Callout>
  );
}
