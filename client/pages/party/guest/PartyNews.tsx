import type { JSX } from 'preact';
import common from '#text/common';
import crowd from '#text/crowd';
import partyText from '#text/party';
import t from '#text/party-guest';
import { say } from '../../../../shared/text/catalogue.ts';
import type { PartyContext, PartyProps } from '../../../context/party.ts';
import { progressOf } from '../../../model/party/party.ts';
import { finishOf, lastHeatOf, leadersOf, progressOfGuest } from '../../../model/party/standing.ts';
import { useRevealed } from '../../../ui/Podium.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';

function resultOf(party: PartyContext): (string | false | undefined)[] {
  const { kind, place, of: count, points } = progressOfGuest(party);
  const [leader] = leadersOf(party);
  const { praise } = finishOf(party);
  return [
    party.info.stage === 'podium' && praise && t.podium[praise](),
    place > 0 && kind === 'place' && crowd.yourPlace({ place, count }),
    place > 0 && common.points({ points }),
    leader && place !== 1 && crowd.leads({ name: leader.name, score: leader.value }),
  ];
}

/** Tells a screen reader of each stage and result, as a guest's page changes with no action of theirs. */
export function PartyNews({ party }: PartyProps): JSX.Element {
  const { stage } = party.info;
  const revealed = useRevealed(stage === 'podium');
  const hasResult = stage === 'podium' ? revealed : stage === 'standings' && lastHeatOf(party).kind !== 'counting';
  const game = (stage === 'practice' || stage === 'final') && party.card.text.title();
  const parts = [say(partyText.stage, progressOf(party)), game, ...(hasResult ? resultOf(party) : [])];
  return <Spoken text={parts.filter(Boolean).join('\n')} />;
}
