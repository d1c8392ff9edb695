import './results.css';
import type { JSX } from 'preact';
import { sum } from '../../../shared/core/maths.ts';
import type { HeatResult, PartyResults, SavedRow } from '../../../shared/protocol/party.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { PageProps } from '../../net/router.ts';
import { api, shareLink } from '../../net/site.ts';
import { SiteBar } from '../../ui/Bar.tsx';
import { capitalised, counted } from '../../ui/format.ts';
import { useLoaded, useTitle } from '../../ui/hooks.ts';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { NotLoaded } from '../../ui/MessagePage.tsx';
import { Name } from '../../ui/Name.tsx';
import { Podium } from '../../ui/Podium.tsx';

/** The heat whose points are not in the row's total, or −1. */
function droppedIn({ heats, points }: SavedRow): number {
  const leftOut = sum(heats.map((heat) => heat?.points ?? 0)) - points;
  return heats.findIndex((heat) => heat?.points === leftOut);
}

function HeatCell({ heat, dropped }: { heat: HeatResult | null; dropped: boolean }): JSX.Element {
  if (!heat) return <td class="missed">Missed</td>;
  return (
    <td>
      {dropped ? <s title="The worst heat does not count">{heat.points}</s> : <b>{heat.points}</b>}{' '}
      {heat.replayId ? <a href={`replay/${heat.replayId}`}>{formatNumber(heat.score)}</a> : formatNumber(heat.score)}
    </td>
  );
}

function Results({ id, results }: { id: string; results: PartyResults }): JSX.Element {
  const { kind, playedAt, heats, standings, finalists, finalReplayId } = results;
  const title = kind === 'cup' ? 'Cup results' : 'Results';
  useTitle(title);
  return (
    <>
      <SiteBar />
      <main class="page results-page">
        <h1>{title}</h1>
        <p>
          {counted(standings.length, 'player')} ·{' '}
          <time dateTime={playedAt}>
            {new Date(playedAt).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' })}
          </time>
        </p>
        <Podium top={standings} byFinal={finalists} />
        <div class="actions">
          {finalReplayId && (
            <a class="button" href={`replay/${finalReplayId}`}>
              Watch the final
            </a>
          )}
          <a class="button" href={`api/results/${id}.csv`} download>
            Download as CSV
          </a>
        </div>
        <LinkBox link={shareLink(`results/${id}`)} label="Link to these results" />
        <p>
          Each game shows its points, and the score, which leads to the replay.
          {finalists > 0 && ` The final decided the first ${finalists} places.`}
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
        <section class="wide" tabIndex={0} aria-label="Standings">
          <table class="table">
            <thead>
              <tr>
                {['#', 'Player', 'Points', ...heats.map(({ game }) => capitalised(game))].map((heading, column) => (
                  <th key={column} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {standings.map((row, index) => (
                <tr key={index}>
                  <td class="place">{row.place}</td>
                  <th scope="row">
                    <Name name={row.name} bot={row.bot} />
                  </th>
                  <td class="score">{row.points}</td>
                  {row.heats.map((heat, column) => (
                    <HeatCell key={column} heat={heat} dropped={column === droppedIn(row)} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </main>
    </>
  );
}

export function ResultsPage({ id }: PageProps): JSX.Element {
  const { value: results, error } = useLoaded(() => api<PartyResults>(`api/results/${encodeURIComponent(id)}`), [id]);
  if (results) return <Results id={id} results={results} />;
  return <NotLoaded missing="No such results" error={error} />;
}
