import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import t from '#text/crowd';
import { formatNumber } from '../../shared/text/locale.ts';
import { type CrowdMember, type CrowdRow, type CrowdStandings, crowdStandings } from '../model/crowd.ts';
import { ICONS } from '../ui/icons.ts';
import { Name, TeamBadge } from '../ui/Name.tsx';
import { Pixels } from '../ui/Pixels.tsx';
import { seatTint } from '../ui/tint.ts';
import { Strip } from './Cabinet.tsx';
import s from './CrowdHud.module.css';
import { CrowdLeaders, crowdTint } from './CrowdLeaders.tsx';
import type { HudState } from './Field.tsx';

/** How many rows a column has for teams and players together. */
const ROWS = 8;

interface Props {
  /** By seat. */
  members: readonly CrowdMember[];
  /** The seats at this device. */
  own: readonly number[];
  hud: ReadonlySignal<HudState | undefined>;
  /** It has a column beside the field, and not a line. */
  beside?: boolean;
  /** The teams' race, if more than this match decides it. */
  teams?: CrowdStandings['teams'];
}

const OwnScore = ({ row, count, named }: { row: CrowdRow; count: number; named: boolean }): JSX.Element => (
  <p class={s.figure} style={crowdTint(row)} data-testid="own">
    <TeamBadge team={row.team} />
    {named && <Name name={row.name} />}
    <b data-testid="score">{formatNumber(row.score)}</b>
    {row.place > 0 && row.score > 0 && <small>{t.place({ place: row.place, count })}</small>}
  </p>
);

/** The scores around a crowd's field: one's own, the clock, and who leads. */
export function CrowdHud({ members, own, hud: { value: hud }, beside, teams: race }: Props): JSX.Element {
  const scoreOf = (seat: number): number => hud?.scores[seat] ?? members[seat].score;
  // Places that changed with every score could not be read.
  const standings = useMemo(
    () =>
      crowdStandings(
        members.map((member, seat) => ({ ...member, score: scoreOf(seat) })),
        own,
        ROWS,
      ),
    [hud?.second, hud?.label, members.length, own.join()],
  );
  const { leaders, count } = standings;
  const teams = race ?? standings.teams;
  const [leader] = leaders;
  // A line has space for the leading team and one more: the player's own, or else the second.
  const compared = teams.slice(1).find(({ team }) => team === standings.own[0]?.team)?.team ?? teams[1]?.team;
  const clock = <span class={s.clock}>{hud?.label}</span>;
  if (beside) {
    return (
      <Strip class={s.column}>
        {clock}
        <CrowdLeaders standings={{ ...standings, teams, leaders: leaders.slice(0, ROWS - teams.length) }} live />
      </Strip>
    );
  }
  return (
    <Strip class={s.line}>
      <div>
        {standings.own.map((row) => (
          <OwnScore key={row.seat} row={{ ...row, score: scoreOf(row.seat) }} count={count} named={own.length > 1} />
        ))}
      </div>
      {clock}
      <div class={s.ahead} data-testid="ahead">
        {teams
          .filter(({ team }, at) => at === 0 || team === compared)
          .map(({ team, score }) => (
            <p key={team} class={s.figure} style={seatTint(team)}>
              <TeamBadge team={team} />
              {formatNumber(score)}
            </p>
          ))}
        {leader && teams.length === 0 && (
          <p class={s.figure} style={crowdTint(leader)}>
            <Pixels art={ICONS.crown} />
            <Name name={leader.name} />
            <small>{formatNumber(leader.score)}</small>
          </p>
        )}
      </div>
    </Strip>
  );
}
