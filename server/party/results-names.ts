import type { ResultsRenaming } from '../store/results.ts';
import type { Attendance } from './attendance.ts';
import { REMOVED_NAME } from './final.ts';
import type { StandingsRow } from './standings.ts';

/** A person's row in the results on the podium, and the name that it and their replays are known to have. */
export interface NamedRow {
  row: number;
  guestId: number;
  name: string;
}

/** Someone whom the organiser renamed may have their old name in the replays of earlier heats. */
export const namedRowsOf = (standings: readonly StandingsRow[]): NamedRow[] =>
  standings.flatMap(({ guest: { id, member } }, row) =>
    member ? { row, guestId: id, name: member.renamed ? '' : member.name } : [],
  );

/**
 * What the organiser has done to names since the last call, in the results `id`. A guest's own change is left out,
 * as nobody would see it before it was public.
 */
export function takeRenamings(id: string, namedRows: NamedRow[], attendance: Attendance): ResultsRenaming[] {
  const members = new Map(attendance.guests.list.map(({ id, member }) => [id, member]));
  return namedRows.flatMap((named) => {
    const member = members.get(named.guestId);
    const name = member?.name ?? REMOVED_NAME;
    if (name === named.name || (member && !member.renamed && !attendance.namesAreFixed)) return [];
    named.name = name;
    return { id, row: named.row, name };
  });
}
