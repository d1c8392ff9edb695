// Who is ahead in a crowd? The few rows that a screen has space for.
import { teamScores } from '../../shared/formats/arena.ts';
import { placesOf, showsPlace } from '../../shared/standings/points.ts';

export interface CrowdMember {
  name: string;
  bot?: boolean;
  score: number;
  team: number;
  /** Has left the match. */
  out?: boolean;
}

export interface CrowdRow extends CrowdMember {
  seat: number;
  /** From 1, or 0 where it is too far down to be told. */
  place: number;
}

export interface CrowdStandings {
  /** Best first, as are the others. */
  teams: { team: number; score: number; place: number }[];
  leaders: CrowdRow[];
  /** The seats at this device, whether or not they lead. */
  own: CrowdRow[];
  count: number;
}

/** `members` is by seat. Nobody is shown to a room as last, so there are fewer `leaders` than members. */
export function crowdStandings(members: readonly CrowdMember[], own: readonly number[], most: number): CrowdStandings {
  const present = members.map((member, seat) => ({ ...member, seat })).filter(({ out }) => !out);
  const { length: count } = present.sort((a, b) => b.score - a.score);
  const places = placesOf(present.map(({ score }) => score));
  const rows = present.map((member, at) => ({ ...member, place: showsPlace(places[at], count) ? places[at] : 0 }));
  const totals = [...teamScores(present.map((member) => ({ ...member, gone: false })))].sort((a, b) => b[1] - a[1]);
  const teamPlaces = placesOf(totals.map(([, score]) => score));
  return {
    teams: totals.map(([team, score], at) => ({ team, score, place: teamPlaces[at] })),
    leaders: rows.slice(0, Math.min(most, Math.max(1, count - 1))).filter(({ score }) => score > 0),
    own: rows.filter(({ seat }) => own.includes(seat)),
    count,
  };
}
