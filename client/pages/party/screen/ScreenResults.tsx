// The standings after each heat, and the podium.

import type { JSX } from 'preact';
import partyText from '#text/party';
import t from '#text/party-screen';
import { PODIUM_PLACES } from '../../../../shared/standings/points.ts';
import type { PartyProps } from '../../../context/party.ts';
import { upNext } from '../../../model/party/party.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { bold } from '../../../ui/Layout.tsx';
import { Climb } from '../../../ui/Leaders.tsx';
import { Name } from '../../../ui/Name.tsx';
import { ResultsLink } from '../../../ui/Podium.tsx';
import { Evening, TeamRace, TopGuests, TopThree } from '../Leaders.tsx';
import { Column, Columns } from './Columns.tsx';
import s from './ScreenResults.module.css';

export function ScreenStandings({ party }: PartyProps): JSX.Element {
  const { climber, leaders, teams } = party.info;
  return (
    <Columns class={s.standings}>
      <Column class={s.table} style={{ '--teams': teams }}>
        <h2>{leaders.length > 0 ? t.standings.title() : t.standings.empty()}</h2>
        {teams > 0 ? <TeamRace party={party} /> : <TopGuests party={party} />}
      </Column>
      <Column>
        {teams > 0 && <TopGuests party={party} most={PODIUM_PLACES} />}
        {climber.guestId > 0 && (
          <Column class={s.card}>
            <h2>{t.standings.climber()}</h2>
            <strong>
              <Name name={climber.name} />
              <Climb places={climber.climbed} />
            </strong>
          </Column>
        )}
        <Column class={s.card}>
          <h2>{partyText.upNext[upNext(party).kind]()}</h2>
          {party.next && <GameTitle card={party.next} />}
        </Column>
      </Column>
    </Columns>
  );
}

export function ScreenPodium({ party }: PartyProps): JSX.Element {
  const { resultsId, teams, honours } = party.info;
  return (
    <div class={s.podium}>
      <h2>{partyText.drumRoll()}</h2>
      <Column class={s.others}>
        {teams > 0 && <TopGuests party={party} most={PODIUM_PLACES} />}
        <Evening party={party} />
        {honours.map(({ kind, name }) => (
          <p key={kind}>{t.honours[kind]({ name, b: bold })}</p>
        ))}
      </Column>
      <div class={s.steps}>
        <TopThree party={party} reveal />
      </div>
      <Confetti />
      <div class={s.link}>{resultsId && <ResultsLink id={resultsId} />}</div>
    </div>
  );
}
