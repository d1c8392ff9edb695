import type { JSX } from 'preact';
import t from '#text/crowd';
import { teamName } from '../../shared/text/team-name.ts';
import type { CrowdRow, CrowdStandings } from '../model/crowd.ts';
import { Leaders } from '../ui/Leaders.tsx';
import { You } from '../ui/Name.tsx';
import { seatTint, type Tint } from '../ui/tint.ts';

/** In a team, a player has its colour. */
export const crowdTint = ({ seat, team }: Pick<CrowdRow, 'seat' | 'team'>): Tint => seatTint(team < 0 ? seat : team);

interface Props {
  standings: CrowdStandings;
  /** The seat to mark as the reader's. */
  you?: number;
  live?: boolean;
}

/** The teams' race, and then the best players. */
export function CrowdLeaders({ standings: { teams, leaders }, you, live }: Props): JSX.Element {
  const motion = live ? 'live' : undefined;
  const teamRows = teams.map(({ team, score, place }) => ({
    ...{ id: team, team, place, value: score, name: teamName(team), tint: seatTint(team) },
    share: score / (teams[0].score || 1),
  }));
  const rows = leaders.map((row) => ({
    ...{ ...row, id: row.seat, value: row.score, tint: crowdTint(row) },
    share: row.score / leaders[0].score,
    notes: row.seat === you && <You />,
  }));
  return (
    <>
      {teams.length > 0 && <Leaders rows={teamRows} label={t.teams()} motion={motion} />}
      <Leaders rows={rows} label={t.leaders()} motion={motion} />
    </>
  );
}
