import { tableScoreOf } from '../../shared/formats/index.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { writeReplay } from '../../shared/replay/file.ts';
import type { LiveMatch } from '../rooms/live-match.ts';
import type { FinishedMatch, Senders } from '../store/scores.ts';

/** A room's match, or a run in a party. */
type PlayedMatch = Pick<LiveMatch, 'id' | 'match' | 'log' | 'unranked' | 'daily' | 'person' | 'savedSet'> & {
  entrants: { name: string; bot?: unknown }[];
  sentBy?: Senders;
};

const isPerson = ({ bot }: { bot?: unknown }): boolean => bot === undefined;

export function replayOf({ match, log, entrants, sentBy }: PlayedMatch, playedAt: number): string {
  const names = entrants.map(({ name }) => name);
  return writeReplay(match, log, names, new Date(playedAt).toISOString(), sentBy?.senders);
}

/** A finished match, as it is saved. Only a `listed` room's goes in a list of the latest matches. */
export function recordOf(live: PlayedMatch, playedAt: number, listed = false): FinishedMatch {
  const { setup, format, scores, result, tick } = live.match;
  const isInTable = !live.unranked && (format.table === 'best' || (format.table === 'latest' && listed));
  return {
    id: live.id,
    board: isInTable ? leaderboardKey(setup, { daily: live.daily, levels: live.savedSet }) : '',
    byTime: format.table === 'latest',
    person: live.person,
    playedAt,
    score: tableScoreOf(setup.mode, scores),
    summary: {
      ...{ names: live.entrants.map(({ name }) => name), scores, winners: result?.winners ?? [], ticks: tick },
      ...{ game: setup.game, mode: setup.mode, ...(listed && live.entrants.some(isPerson) && { listed }) },
      ...live.sentBy,
    },
    replay: replayOf(live, playedAt),
  };
}
