// What a screen reader tells a guest.
import common from '#text/common';
import crowd from '#text/crowd';
import partyText from '#text/party';
import t from '#text/party-guest';
import { nameFor, say } from '../../../../shared/text/catalogue.ts';
import { formatList } from '../../../../shared/text/locale.ts';
import { teamName } from '../../../../shared/text/team-name.ts';
import type { PartyContext } from '../../../context/party.ts';
import { progressOf } from '../../../model/party/party.ts';
import { finishOf, lastHeatOf, leadersOf, progressOfGuest } from '../../../model/party/standing.ts';
import { teamRaceOf } from '../../../model/party/teams.ts';

function winnersOf(party: PartyContext): string | false {
  const teams = teamRaceOf(party).flatMap(({ place, id }) => (place === 1 ? teamName(id) : []));
  const guests = leadersOf(party).flatMap(({ place, name }) => (place === 1 ? nameFor(name) : []));
  return guests.length > 0 && `${partyText.drumRoll()} ${formatList(teams.length > 0 ? teams : guests)}`;
}

function resultOf(party: PartyContext): (string | false | undefined)[] {
  const { kind, place, of: count, points } = progressOfGuest(party);
  const [leader] = leadersOf(party);
  const { praise } = finishOf(party);
  const isOver = party.info.stage === 'podium';
  return [
    isOver && (praise ? t.podium[praise]() : winnersOf(party)),
    place > 0 && kind === 'place' && crowd.yourPlace({ place, count }),
    place > 0 && common.points({ points }),
    !isOver && leader && place !== 1 && crowd.leads({ name: leader.name, score: leader.value }),
  ];
}

/** The podium's result waits until the big screen has `revealed` it. */
export function newsOf(party: PartyContext, revealed: boolean): string {
  const { stage } = party.info;
  const hasResult = stage === 'podium' ? revealed : stage === 'standings' && lastHeatOf(party).kind !== 'counting';
  const game = (stage === 'practice' || stage === 'final') && party.card.text.title();
  const parts = [say(partyText.stage, progressOf(party)), game, ...(hasResult ? resultOf(party) : [])];
  return parts.filter(Boolean).join('\n');
}
