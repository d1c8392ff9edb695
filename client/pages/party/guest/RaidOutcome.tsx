import type { JSX } from 'preact';
import t from '#text/raid';
import type { RunReport } from '../../../../shared/protocol/party.ts';
import type { PartyProps } from '../../../context/party.ts';
import { Callout, Help } from '../../../field/Callout.tsx';
import { raidCallOf } from '../../../model/party/raid.ts';
import { Confetti } from '../../../ui/Confetti.tsx';

export function RaidOutcome({ party, report }: PartyProps & { report?: RunReport }): JSX.Element | null {
  const call = raidCallOf(party);
  if (!call) return null;
  return (
    <Callout>
      <strong>{t.call[call.kind]()}</strong>
      {call.kind === 'won' ? <Confetti /> : <Help>{t.reached(call)}</Help>}
      {report && report.score > 0 && <Help>{t.damage({ damage: report.score })}</Help>}
    </Callout>
  );
}
