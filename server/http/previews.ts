// What a chat app shows for a link. Words are functions, as the language is chosen last.

import modes from '#text/modes';
import t from '#text/previews';
import { tableScoreOf } from '../../shared/formats/index.ts';
import type { Mode } from '../../shared/match/setup.ts';
import type { PageName } from '../../shared/protocol/pages.ts';
import type { SavedRow } from '../../shared/protocol/party.ts';
import { PODIUM_PLACES } from '../../shared/standings/points.ts';
import { withTimeout } from '../core/timers.ts';
import { gameTitle } from '../core/titles.ts';
import type { Database } from '../store/database.ts';
import { readResults, resultsRevision } from '../store/results.ts';
import { levelSetSummary, replaySummary } from '../store/showcase.ts';
import { cache } from './cache.ts';
import { isId } from './from-database.ts';
import type { FoundRoom } from './room-finder.ts';

export interface Preview {
  /** Without the arcade's name. */
  title?(): string;
  text(): string;
  /** Which picture it has. Without a game, one of them all. */
  game?: string;
  mode?: Mode;
}

export const PLAIN_PREVIEW: Preview = { text: t.pitch };

/** A page does not wait longer than this for its preview, as a person may be waiting for it too. */
const PATIENCE_MS = 500;
const MOST_NAMED = 4;

/** Such as "Ann 1,200 · Bo 900". */
const scoresOf = (players: readonly { name: string; score: number }[]): string =>
  players
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_NAMED)
    .map((player) => t.score(player))
    .join(' · ');

const matchTitle = (game: string, mode: Mode): string =>
  t.title.match({ game: gameTitle(game), mode: modes.title[mode]() });

export function roomPreview({ code, summary, stranger }: FoundRoom): Preview {
  const invitation = (): string => (stranger ? t.watch() : t.join({ code }));
  if (!summary) return { title: t.title.party, text: invitation };
  const { game, mode, phase, players } = summary;
  const names = players.slice(0, MOST_NAMED).map(({ name }) => name);
  const who = (): string => (phase === 'lobby' ? t.waiting({ names }) : `${scoresOf(players)}.`);
  return {
    game,
    mode,
    title: () => matchTitle(game, mode),
    text: () => (names.length > 0 ? `${who()} ${invitation()}` : invitation()),
  };
}

type StoredPreview = (id: string) => Promise<Preview | undefined>;

/** The preview of a replay, a race, results or a saved level set. It is the plain one if that is gone, or slow to come. */
export function storedPreviews(db: Database): (page: PageName, id: string) => Promise<Preview> {
  // A whole party opens its results at once, and they are large.
  const podiums = cache<SavedRow[]>({ max: 100 });
  const previews: Partial<Record<PageName, StoredPreview>> = {
    async replay(id) {
      const match = await replaySummary(db, id);
      if (!match) return undefined;
      const { game, mode, names, scores } = match;
      const title = (): string =>
        game && mode ? t.title.replay({ match: matchTitle(game, mode) }) : t.title.someReplay();
      return { game, mode, title, text: () => scoresOf(names.map((name, seat) => ({ name, score: scores[seat] }))) };
    },
    async race(id) {
      const match = await replaySummary(db, id);
      if (!match) return undefined;
      const challenge = { name: match.names[0], score: tableScoreOf('solo', match.scores) };
      return { game: match.game, title: () => t.title.race(challenge), text: t.race };
    },
    async results(id) {
      const revision = await resultsRevision(db, id);
      const load = async () => (await readResults(db, id))?.standings.slice(0, PODIUM_PLACES);
      const podium = revision === undefined ? undefined : await podiums(`${id} ${revision}`, load);
      const scores = podium?.map(({ name, points }) => ({ name, score: points }));
      return scores && { title: t.title.results, text: () => scoresOf(scores) };
    },
    async walls(id) {
      const set = await levelSetSummary(db, id);
      if (!set) return undefined;
      const { game, name, author, levels } = set;
      const title = (): string => (name ? t.title.walls({ name, game: gameTitle(game) }) : gameTitle(game));
      return { game, title, text: () => t.walls({ levels, hasAuthor: author !== '', name: author }) };
    },
  };
  return async (page, id) => {
    const finding = isId(id) ? previews[page]?.(id) : undefined;
    const found = finding && (await withTimeout(finding, 'databaseAway', PATIENCE_MS).catch(() => undefined));
    return found ?? PLAIN_PREVIEW;
  };
}
