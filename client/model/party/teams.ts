// How do the teams stand?
import { placesOf } from '../../../shared/standings/points.ts';
import type { Party } from './party.ts';
import type { LeaderRow } from './standing.ts';

/** Best first, by this programme's points or by the whole evening's. A team with nobody in it has no row. */
export function teamRaceOf({ info }: Party, by: 'points' | 'evening' = 'points'): Omit<LeaderRow, 'name' | 'bot'>[] {
  // As in the saved results, a team in which nobody has played is not on the podium.
  const onlyPlaced = info.stage === 'podium' && by === 'points';
  const rows = info.teamRows
    .map((row, team) => ({ ...row, team }))
    .filter(({ size, place }) => place > 0 || (size > 0 && !onlyPlaced));
  const values = rows.map((row) => row[by]);
  const places = placesOf(values);
  return rows
    .map(({ team, gained }, at) => ({
      ...{ id: team, team, place: places[at], value: values[at], share: values[at] / Math.max(1, ...values) },
      gained: info.stage === 'standings' ? gained : 0,
    }))
    .sort((a, b) => a.place - b.place);
}

/** Whether the teams have played an earlier programme as they are now. */
export const teamsHaveEvening = ({ info }: Party): boolean =>
  info.teamRows.some(({ points, evening }) => evening > points);
