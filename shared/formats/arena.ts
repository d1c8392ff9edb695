import { sum } from '../core/maths.ts';
import { leaders } from '../match/outcome.ts';
import type { Player } from '../match/world.ts';
import { NO_TEAM } from '../protocol/teams.ts';
import { contestResult, type Format, untilGameEnds } from './format.ts';

/** By team: the sum of its best scores, as many as the smallest team has players. Empty if there are no teams. */
export function teamScores(players: readonly Pick<Player, 'team' | 'score' | 'gone'>[]): Map<number, number> {
  const teams = new Map<number, number[]>();
  for (const { team, score, gone } of players)
    if (!gone && team !== NO_TEAM) teams.set(team, [...(teams.get(team) ?? []), score]);
  const counted = Math.min(...[...teams.values()].map(({ length }) => length));
  return new Map([...teams].map(([team, scores]) => [team, sum(scores.sort((a, b) => b - a).slice(0, counted))]));
}

/** Everyone in one world, which they can join while it runs. The best score wins, or the best team. */
export const arena: Format<null> = {
  gameMode: 'arena',
  lengths: ['quick', 'standard'],
  takesLevels: false,
  worldPerSeat: false,
  singlePlayer: false,
  crowd: true,
  scoring: 'contest',
  table: 'none',
  minPlayers: 1,
  ...untilGameEnds,
  result(context) {
    const [{ players }] = context.worlds;
    const teams = teamScores(players);
    if (teams.size === 0) return contestResult(context);
    return { outcome: 'decided', winners: leaders(players, ({ team }) => teams.get(team) ?? 0) };
  },
};
