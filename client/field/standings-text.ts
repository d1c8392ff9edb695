// How a player stands, in words for a screen reader.
import t from '#text/crowd';
import { type CrowdMember, crowdStandings } from '../model/crowd.ts';

/** `place` is 0 where it is not told. */
export interface OwnStanding {
  score?: number;
  place: number;
  count: number;
}

export const scoreText = ({ score, place, count }: OwnStanding): string =>
  [score && t.yourScore({ score }), place > 0 && count > 1 && `${t.yourPlace({ place, count })}.`]
    .filter(Boolean)
    .join(' ');

/** The same in a room, and who leads. `members` is by seat, and `own` has the seats at this device. */
export function standingsText(members: readonly CrowdMember[], own: readonly number[]): string {
  const standings = crowdStandings(members, own, 1);
  const [[leader], [mine]] = [standings.leaders, standings.own];
  if (!leader) return '';
  const yours = mine ? scoreText({ ...mine, count: standings.count }) : '';
  return mine?.place === 1 ? yours : `${yours} ${t.leads(leader)}`.trim();
}
