import type { JSX } from 'preact';
import picker from '#text/picker';
import t from '#text/scores';
import ui from '#text/ui';
import type { GameSummary, ScoreRow } from '../../../shared/protocol/api.ts';
import { addDays, dayOf, isDay } from '../../../shared/protocol/daily.ts';
import {
  GamePicker,
  type PickerProps,
  PlayersChoice,
  RulesChoice,
  SettingChoices,
} from '../../features/game-picker/GamePicker.tsx';
import { ScoreRows, ScoresStatus } from '../../features/scores/ScoreRows.tsx';
import { summaryOf } from '../../model/match-options.ts';
import {
  changedTable,
  earlierTables,
  hasBadDay,
  listsLatest,
  queryOf,
  type ScoreTable,
  SPANS,
  tableIn,
  withScoreTables,
} from '../../model/score-tables.ts';
import { navigate, route } from '../../net/router.ts';
import { api, lacksPassword } from '../../net/site.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { shortDate } from '../../ui/format.ts';
import { linkTo, Section, Stack } from '../../ui/Layout.tsx';
import { useCatalogue, useLoaded } from '../../ui/loading.ts';
import { MessagePage, NotLoaded } from '../../ui/MessagePage.tsx';
import { More } from '../../ui/More.tsx';
import { Page } from '../../ui/Page.tsx';
import { PasswordButton } from '../../ui/PasswordPrompt.tsx';
import shared from '../../ui/shared.module.css';
import { choiceTitle, joined, rulesLabels } from '../../ui/titles.ts';
import s from './Scores.module.css';

interface Props {
  table: ScoreTable;
  games: GameSummary[];
}

const pageOf = (table: ScoreTable): string => `scores?${queryOf(table)}`;
const show = (table: ScoreTable): void => navigate(pageOf(table), { replace: true });

function DayPicker({ table }: Pick<Props, 'table'>): JSX.Element {
  const today = dayOf(new Date());
  const shown = isDay(table.day) ? table.day : today;
  const choose = (day: string): void => show({ ...table, day });
  return (
    <div class={shared.row} dir="ltr">
      <IconButton icon="back" label={t.day.before()} onClick={() => choose(addDays(shown, -1))} />
      <input
        type="date"
        aria-label={t.day.label()}
        value={shown}
        max={today}
        onChange={({ currentTarget: { value } }) => isDay(value) && choose(value)}
      />
      {shown < today && <IconButton icon="forward" label={t.day.after()} onClick={() => choose(addDays(shown, 1))} />}
    </div>
  );
}

/** Folded away, under a line that sums them up. */
function Settings(props: PickerProps): JSX.Element | null {
  const { game, rules, settings } = props.options;
  const { rulesets } = summaryOf(props.games, props.options);
  const any = listsLatest(props.options);
  if (any && rulesets.length === 1) return null;
  const chosen = any ? [] : Object.entries(settings).map(([name, choice]) => choiceTitle(game, name, choice as string));
  const earlier = rulesLabels(rules, rulesets[rulesets.length - 1].rules);
  return (
    <More label={joined(chosen, earlier) || picker.latestRules()}>
      {!any && <SettingChoices {...props} />}
      <RulesChoice {...props} />
    </More>
  );
}

function Filters({ table, games }: Props): JSX.Element {
  const props: PickerProps = { games, options: table, onChange: (change) => show(changedTable(table, change, games)) };
  return (
    <Stack class={s.filters}>
      {table.levels && <p>{t.onSavedSet({ a: linkTo(`walls/${encodeURIComponent(table.levels)}`) })}</p>}
      <GamePicker {...props} />
      {!listsLatest(table) && <PlayersChoice {...props} />}
      <Settings {...props} />
      <Choice
        label={t.table()}
        value={table.span}
        options={SPANS}
        name={(span) => t.tables[span]()}
        onChange={(span) => show({ ...table, span })}
      />
      {table.span === 'daily' && <DayPicker table={table} />}
    </Stack>
  );
}

/** New rules start with empty tables, which would otherwise look as if an upgrade had lost the scores. */
function EarlierTable({ table, games }: Props): JSX.Element | null {
  const { value: found } = useLoaded(async () => {
    for (const earlier of earlierTables(table, games))
      if ((await api<ScoreRow[]>(`api/scores?${queryOf(earlier)}&limit=1`)).length > 0) return earlier;
    return undefined;
  }, [queryOf(table)]);
  return found ? <p>{t.earlierRules({ a: linkTo(pageOf(found)), rules: found.rules })}</p> : null;
}

function headingOf(table: ScoreTable): string {
  if (table.span !== 'daily') return listsLatest(table) ? t.heading.latest() : t.heading.best();
  return isDay(table.day) ? t.heading.daily({ day: shortDate(table.day, 'UTC') }) : t.heading.dailyToday();
}

function Listing({ table, games }: Props): JSX.Element {
  const [query, heading] = [queryOf(table), headingOf(table)];
  const scores = useLoaded(() => api<ScoreRow[]>(`api/scores?${query}`), [query]);
  return (
    <Stack>
      <h2>{heading}</h2>
      <ScoreRows rows={scores.value ?? []} mode={table.mode} label={heading} />
      <ScoresStatus {...scores} />
      <EarlierTable table={table} games={games} />
    </Stack>
  );
}

export function Scores(): JSX.Element {
  const { value: catalogue, error } = useCatalogue();
  const games = catalogue?.map(withScoreTables);
  const { query } = route.value;
  // A saved set's table belongs to its link.
  if (lacksPassword() && !query.get('levels'))
    return (
      <MessagePage title={t.title()} actions={<PasswordButton kind="primary" />}>
        {t.locked()}
      </MessagePage>
    );
  if (!games) return <NotLoaded missing={ui.noPage.title()} error={error} />;
  const table = tableIn(query, games);
  return (
    <Page title={t.title()} class={s.scores}>
      <h1>{t.title()}</h1>
      <Filters table={table} games={games} />
      {hasBadDay(table) ? (
        <Section title={t.badDay.title()}>
          <p>{t.badDay.advice({ a: linkTo(pageOf({ ...table, day: 'today' })) })}</p>
        </Section>
      ) : (
        <Listing table={table} games={games} />
      )}
      <a href="replay">{t.openReplay()}</a>
    </Page>
  );
}
