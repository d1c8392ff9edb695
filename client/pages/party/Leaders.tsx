import type { JSX } from 'preact';
import t from '#text/party';
import { PODIUM_PLACES } from '../../../shared/standings/points.ts';
import type { PartyProps } from '../../context/party.ts';
import { seatOfGuest } from '../../kit/palette.ts';
import { hasRuns } from '../../model/party/party.ts';
import { type LeaderRow, leadersOf } from '../../model/party/standing.ts';
import { teamRaceOf, teamsHaveEvening } from '../../model/party/teams.ts';
import { Leaders } from '../../ui/Leaders.tsx';
import { Podium, withTeamNames } from '../../ui/Podium.tsx';
import { seatTint, type Tint } from '../../ui/tint.ts';

/** As many rows as fit beside a heat's boards. */
const MOST_ROWS = 7;

export const guestTint: (guest: Parameters<typeof seatOfGuest>[0]) => Tint = (guest) => seatTint(seatOfGuest(guest));

const tinted = <T extends Pick<LeaderRow, 'id' | 'team'>>(rows: T[]): (T & { tint: Tint })[] =>
  rows.map((row) => ({ ...row, tint: guestTint({ guestId: row.id, team: row.team }) }));

export function TeamRace({ party }: PartyProps): JSX.Element {
  const motion = party.info.stage === 'heat' ? 'live' : 'reveal';
  return <Leaders rows={tinted(withTeamNames(teamRaceOf(party)))} label={t.teams()} motion={motion} />;
}

/** The top five, or the first `most` of them. */
export function TopGuests({ party, most = Infinity }: PartyProps & { most?: number }): JSX.Element {
  const { moreTied } = party.info;
  const all = leadersOf(party);
  const rows = all.slice(0, most);
  const last = rows.at(-1)?.place;
  const tied =
    all.slice(most).filter(({ place }) => place === last).length + (all.at(-1)?.place === last ? moreTied : 0);
  return (
    <>
      <Leaders rows={tinted(rows)} label={t.leaders()} motion={hasRuns(party) ? 'live' : 'reveal'} />
      {tied > 0 && !hasRuns(party) && <p>{t.moreTied({ count: tied })}</p>}
    </>
  );
}

/** The teams' race if there is one, and as many of the best guests as there is room for. */
export function Race({ party }: PartyProps): JSX.Element {
  const { teams } = party.info;
  const most = teams > 0 ? Math.min(PODIUM_PLACES, MOST_ROWS - teams) : undefined;
  return (
    <>
      {teams > 0 && <TeamRace party={party} />}
      {most === undefined || most > 0 ? <TopGuests party={party} most={most} /> : null}
    </>
  );
}

/** The best of the whole evening, from its second programme on. */
export function Evening({ party }: PartyProps): JSX.Element | null {
  const rows = teamsHaveEvening(party)
    ? withTeamNames(teamRaceOf(party, 'evening'))
    : leadersOf(party, party.info.evening);
  if (rows.length === 0) return null;
  return (
    <>
      <b>{t.evening()}</b>
      <Leaders rows={tinted(rows.slice(0, PODIUM_PLACES))} label={t.evening()} />
    </>
  );
}

/** The teams, if there are any. */
export function TopThree({ party, reveal }: PartyProps & { reveal?: boolean }): JSX.Element {
  const { teams, leaders, moreTied, placedByFinal } = party.info;
  const race = withTeamNames(teamRaceOf(party)).map((row) => ({ ...row, points: row.value }));
  const top = teams > 0 ? { top: race } : { top: leaders, moreTied, byFinal: placedByFinal };
  return <Podium {...top} reveal={reveal} />;
}
