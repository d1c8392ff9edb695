import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/record';
import scores from '#text/scores';
import { formatNumber } from '../../../shared/text/locale.ts';
import { usePastParties } from '../../context/past-parties.ts';
import { bestsIn } from '../../storage/bests.ts';
import { readMatches } from '../../storage/history.ts';
import { readSavedSets } from '../../storage/saved-sets.ts';
import { dailyStreak } from '../../storage/streak.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { shortDate } from '../../ui/format.ts';
import { Section, Stack } from '../../ui/Layout.tsx';
import { useCatalogue, useLoaded } from '../../ui/loading.ts';
import { Streak } from '../../ui/Name.tsx';
import { Page } from '../../ui/Page.tsx';
import { Table } from '../../ui/Table.tsx';
import { gameTitle, joined, modeTitle } from '../../ui/titles.ts';
import { GameRecord } from './GameRecord.tsx';
import s from './Record.module.css';
import { RecordFile } from './RecordFile.tsx';
import { fetchLosses, type Losses, ReplayLink } from './ReplayLink.tsx';

const MATCHES_AT_FIRST = 5;

function RecentMatches({ losses }: { losses?: Losses }): JSX.Element {
  const [all, setAll] = useState(false);
  const matches = readMatches();
  if (matches.length === 0) return <p>{t.matches.none()}</p>;
  const shown = all ? matches : matches.slice(0, MATCHES_AT_FIRST);
  const headings = [t.matches.match(), scores.column.score(), scores.column.when(), scores.column.replay()];
  return (
    <>
      <Table label={t.matches.title()} headings={headings}>
        {shown.map(({ match, game, mode, daily, score, won, playedAt, replayId }) => (
          <tr key={match}>
            <td>
              {gameTitle(game)} <small>{daily ? t.matches.daily() : modeTitle(mode)}</small>{' '}
              {won && <small data-tone="good">{t.matches.won()}</small>}
            </td>
            <td class={s.score}>{formatNumber(score)}</td>
            <td>{shortDate(playedAt)}</td>
            <td>
              <ReplayLink id={replayId} losses={losses} />
            </td>
          </tr>
        ))}
      </Table>
      {matches.length > MATCHES_AT_FIRST && (
        <Button kind="link" onClick={() => setAll(!all)}>
          {all ? t.matches.showFewer() : t.matches.showAll({ count: matches.length })}
        </Button>
      )}
    </>
  );
}

function Parties(): JSX.Element | null {
  const parties = usePastParties();
  if (parties.length === 0) return null;
  return (
    <Section title={t.parties.title()}>
      <ul class={s.list}>
        {parties.map(({ id, playedAt, players, place, points = 0, removed }) => (
          <li key={id}>
            <a href={removed ? undefined : `results/${id}`}>
              {place
                ? t.parties.played({ place: common.place({ place }), players, points })
                : t.parties.organised({ players })}
            </a>
            <small>{joined(shortDate(playedAt), removed ? t.removed() : [])}</small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function SavedSets(): JSX.Element {
  const sets = readSavedSets();
  return (
    <Section title={t.walls.title()}>
      {sets.length === 0 && <p>{t.walls.none()}</p>}
      <ul class={s.list}>
        {sets.map(({ id, title, savedAt }) => (
          <li key={id}>
            <a href={`walls/${id}`} dir="auto">
              {title}
            </a>
            <small>{shortDate(savedAt)}</small>
          </li>
        ))}
      </ul>
      <LinkButton href="edit">{t.walls.editor()}</LinkButton>
    </Section>
  );
}

export function RecordPage(): JSX.Element {
  const { value: games, error } = useCatalogue();
  const [loads, setLoads] = useState(0);
  const { value: losses } = useLoaded(() => {
    const shown = games && [...readMatches(), ...games.flatMap(({ id }) => bestsIn(id))];
    return shown && fetchLosses(shown.flatMap(({ replayId }) => replayId ?? []));
  }, [games, loads]);
  const streak = dailyStreak();
  return (
    <Page title={t.title()}>
      <h1>{t.title()}</h1>
      <p>
        {streak > 0 && <Streak days={streak} />} {error?.message ?? t.about()}
      </p>
      <RecordFile onChange={() => setLoads(loads + 1)} />
      <div class={s.columns} key={loads}>
        <Stack>
          <h2>{t.matches.title()}</h2>
          <RecentMatches losses={losses} />
        </Stack>
        <Stack>
          <Parties />
          <SavedSets />
        </Stack>
      </div>
      <div class={s.games}>
        {games?.map((game) => (
          <GameRecord key={game.id + loads} game={game} losses={losses} />
        ))}
      </div>
      {losses && [...losses.values()].includes('removed') && <small>{t.whyRemoved()}</small>}
    </Page>
  );
}
