// How a guest did: after each heat, and in the end.

import type { JSX } from 'preact';
import common from '#text/common';
import partyText from '#text/party';
import t from '#text/party-guest';
import ui from '#text/ui';
import { sum } from '../../../../shared/core/maths.ts';
import { say } from '../../../../shared/text/catalogue.ts';
import type { PartyProps } from '../../../context/party.ts';
import { cardOf } from '../../../games/index.ts';
import { upNext } from '../../../model/party/party.ts';
import { finishOf, gameOfHeat, lastHeatOf, type PlayedHeat, progressOfGuest } from '../../../model/party/standing.ts';
import { teamRaceOf } from '../../../model/party/teams.ts';
import { shareLink } from '../../../net/site.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { bold, NewTabLink } from '../../../ui/Layout.tsx';
import { Climb } from '../../../ui/Leaders.tsx';
import { LinkBox } from '../../../ui/LinkBox.tsx';
import { TeamBadge } from '../../../ui/Name.tsx';
import { useRevealed } from '../../../ui/Podium.tsx';
import shared from '../../../ui/shared.module.css';
import { gameTitle } from '../../../ui/titles.ts';
import { TopThree } from '../Leaders.tsx';
import { OrganiserControls } from '../organiser/Organiser.tsx';
import s from './GuestResults.module.css';
import { Group, type GuestProps, GuestSheet, News } from './GuestSheet.tsx';

function Progress({ party }: PartyProps): JSX.Element {
  const progress = progressOfGuest(party);
  const { evening, points } = party.me;
  return (
    <Group>
      <h2 class={s[progress.kind]}>{say(common, progress)}</h2>
      <p>
        {progress.kind === 'place' && t.standings.total({ ...progress, b: bold })}{' '}
        {party.info.stage === 'standings' && <Climb places={progress.climbed} />}
      </p>
      {evening > points && <p>{t.standings.evening({ points: evening, b: bold })}</p>}
    </Group>
  );
}

function TeamResult({ party, added }: PartyProps & { added: number }): JSX.Element | null {
  const row = teamRaceOf(party).find(({ team }) => team === party.me.team);
  if (!row) return null;
  return (
    <Group data-boxed>
      <p>
        <TeamBadge team={row.team} named /> {t.standings.team({ place: row.place, points: row.value, b: bold })}
      </p>
      {added > 0 && <p>{t.standings.added({ points: added, b: bold })}</p>}
    </Group>
  );
}

function Score({ heat }: { heat: PlayedHeat }): JSX.Element {
  const card = cardOf(heat.game);
  return (
    <>
      {card && <GameTitle card={card} />}
      <p>{t.standings.scored({ ...heat, b: bold })}</p>
    </>
  );
}

export function GuestStandings(props: GuestProps): JSX.Element {
  const { party } = props;
  const { me, next } = party;
  const heat = lastHeatOf(party);
  return (
    <GuestSheet {...props}>
      {heat.kind === 'played' && (
        <Group data-boxed>
          <Score heat={heat} />
          <strong class={s.gained}>{t.standings.gained(heat)}</strong>
        </Group>
      )}
      {heat.kind === 'missed' && <p>{t.standings.missed(heat)}</p>}
      {heat.kind !== 'counting' && me.place > 0 && <Progress party={party} />}
      {heat.kind !== 'counting' && <TeamResult party={party} added={heat.kind === 'played' ? heat.added : 0} />}
      {me.dropped >= 0 && <p>{t.standings.dropped({ heat: me.dropped + 1 })}</p>}
      <Group>
        <p>{partyText.upNext[upNext(party).kind]()}</p>
        {next && <GameTitle card={next} />}
      </Group>
    </GuestSheet>
  );
}

function Finish({ party }: PartyProps): JSX.Element {
  const { info, me } = party;
  const { praise, confetti, best } = finishOf(party);
  const results = info.resultsId && `results/${info.resultsId}`;
  return (
    <>
      {praise && <p class={shared.statement}>{t.podium[praise]()}</p>}
      {me.place > 0 ? <Progress party={party} /> : <TopThree party={party} />}
      {me.feat && <News>{say(t.feats, { ...me.feat, game: gameTitle(gameOfHeat(party, me.feat.heat)) })}</News>}
      <TeamResult party={party} added={sum(me.added)} />
      {confetti && <Confetti />}
      {best && (
        <Group data-boxed>
          <p>{t.podium.best()}</p>
          <Score heat={best} />
          {best.replayId && results && <NewTabLink href={`replay/${best.replayId}`}>{t.podium.replay()}</NewTabLink>}
        </Group>
      )}
      {results && (
        <>
          <NewTabLink href={results}>{ui.allResults()}</NewTabLink>
          <LinkBox link={shareLink(results)} label={t.podium.link()} />
        </>
      )}
      {me.organiser ? <OrganiserControls party={party} /> : <p>{t.podium.stay()}</p>}
    </>
  );
}

/** The phones keep the secret until the big screen has told it. */
export function GuestPodium(props: GuestProps): JSX.Element {
  const revealed = useRevealed(true);
  return (
    <GuestSheet {...props}>
      {revealed ? <Finish party={props.party} /> : <News>{partyText.drumRoll()}</News>}
    </GuestSheet>
  );
}
