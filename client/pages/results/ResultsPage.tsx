import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/party-results';
import type { HeatResult, PartyResults } from '../../../shared/protocol/party.ts';
import { PODIUM_PLACES } from '../../../shared/standings/points.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { droppedIn } from '../../model/party/standing.ts';
import type { PageProps } from '../../net/router.ts';
import { api, shareLink } from '../../net/site.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { dateAndTime } from '../../ui/format.ts';
import { Actions } from '../../ui/Layout.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { NotLoaded } from '../../ui/MessagePage.tsx';
import { Name, TeamBadge } from '../../ui/Name.tsx';
import { Page } from '../../ui/Page.tsx';
import { ParTable, parOutcome } from '../../ui/ParTable.tsx';
import { Podium, withTeamNames } from '../../ui/Podium.tsx';
import shared from '../../ui/shared.module.css';
import { Table } from '../../ui/Table.tsx';
import { gameTitle, joined, modeTitle } from '../../ui/titles.ts';
import s from './ResultsPage.module.css';

function HeatCell({ heat, dropped }: { heat: HeatResult | null; dropped: boolean }): JSX.Element {
  if (!heat) return <td class={s.uncounted}>{t.missed()}</td>;
  const [points, score] = [formatNumber(heat.points), formatNumber(heat.score)];
  const follow = heat.seat === undefined ? '' : `?follow=${heat.seat}`;
  return (
    <td>
      {dropped ? (
        <s class={s.uncounted} title={t.dropped()}>
          {points}
        </s>
      ) : (
        <b>{points}</b>
      )}{' '}
      {heat.replayId ? <a href={`replay/${heat.replayId}${follow}`}>{score}</a> : score}
      {heat.ending && <small> {t.ending[heat.ending]()}</small>}
    </td>
  );
}

function Standings({ heats, standings }: PartyResults): JSX.Element {
  const { place, player, points } = t.columns;
  const games = heats.map(({ game, mode, tieBreak }) =>
    joined(mode ? modeTitle(mode) : gameTitle(game), tieBreak ? [t.tieBreak()] : []),
  );
  return (
    <Table label={t.standings()} class={s.standings} headings={[place(), player(), points(), ...games]}>
      {standings.map((row, index) => (
        <tr key={index}>
          <td>{formatNumber(row.place)}</td>
          <th scope="row">
            <span class={shared.row}>
              <Name name={row.name} bot={row.bot} team={row.team} />
            </span>
          </th>
          <td class={shared.figure}>{formatNumber(row.points)}</td>
          {row.heats.map((heat, column) => (
            <HeatCell key={column} heat={heat} dropped={column === droppedIn(row)} />
          ))}
        </tr>
      ))}
    </Table>
  );
}

/** A finished party or cup. */
export function ResultsPage({ id }: PageProps): JSX.Element {
  const { value: results, error } = useLoaded(() => api<PartyResults>(`api/results/${encodeURIComponent(id)}`), [id]);
  if (!results) return <NotLoaded missing={t.missing()} error={error} />;
  const { kind, playedAt, heats, rounds, standings, teams, finalists, finalReplayId } = results;
  const title = t.title({ isCup: kind === 'cup' });
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>{joined(t.players({ count: standings.length }), dateAndTime(playedAt))}</p>
      {teams.length > 0 && <Podium top={withTeamNames(teams)} />}
      <Actions>
        {teams.slice(PODIUM_PLACES).map(({ team, place, points }) => (
          <p key={team}>
            <TeamBadge team={team} named /> {joined(common.place({ place }), common.points({ points }))}
          </p>
        ))}
      </Actions>
      {rounds && <h2>{parOutcome(rounds)}</h2>}
      {rounds ? (
        <ParTable games={heats.map(({ game }) => game)} rounds={rounds} />
      ) : (
        <Podium top={standings} byFinal={finalists} />
      )}
      <Actions>
        {finalReplayId && <LinkButton href={`replay/${finalReplayId}`}>{t.watchFinal()}</LinkButton>}
        <LinkButton href={`api/results/${id}.csv`} download>
          {t.download()}
        </LinkButton>
      </Actions>
      <LinkBox link={shareLink(`results/${id}`)} label={t.link()} />
      <p>{t.key({ finalists })}</p>
      <Standings {...results} />
    </Page>
  );
}
