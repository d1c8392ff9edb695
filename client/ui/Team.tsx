import type { JSX } from 'preact';
import { teamName } from '../../shared/text/team-name.ts';
import { TEAMS } from '../kit/teams.ts';
import { Pixels } from './Pixels.tsx';
import s from './Team.module.css';
import { seatTint } from './tint.ts';

/** A team's shape, as high as the text beside it, and with `named` its name. `NO_TEAM` and null show nothing. */
export function TeamBadge({ team, named }: { team?: number | null; named?: boolean }): JSX.Element | null {
  if (typeof team !== 'number' || team < 0) return null;
  return (
    <span class={s.badge} style={seatTint(team)} role="img" aria-label={teamName(team)}>
      <Pixels art={TEAMS[team].shape} colour={TEAMS[team].colour} />
      {named && teamName(team)}
    </span>
  );
}
