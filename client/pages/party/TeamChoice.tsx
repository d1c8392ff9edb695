import type { JSX } from 'preact';
import t from '#text/party';
import { range } from '../../../shared/core/maths.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { teamName } from '../../../shared/text/team-name.ts';
import type { PartyProps } from '../../context/party.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Actions } from '../../ui/Layout.tsx';
import { TeamBadge } from '../../ui/Name.tsx';
import s from './TeamChoice.module.css';

interface Props {
  label: string;
  teams: number;
  value: number;
  onChange(team: number): void;
}

export const TeamChoice = ({ teams, ...props }: Props): JSX.Element => (
  <Choice
    {...props}
    large
    class={s.teams}
    options={range(teams)}
    name={(team) => <TeamBadge team={team} />}
    titleOf={teamName}
  />
);

export const TeamSizes = ({ party: { info } }: PartyProps): JSX.Element => (
  <Actions class={s.sizes}>
    {info.teamRows.map(({ size }, team) => (
      <span key={team}>
        <TeamBadge team={team} named /> {formatNumber(size)}
      </span>
    ))}
  </Actions>
);

/** A guest's team, and in the lobby the others that they could change to. */
export function OwnTeam({ party: { info, me, send } }: PartyProps): JSX.Element | null {
  if (me.team === null) return null;
  return (
    <div class={s.own}>
      <TeamBadge team={me.team} named />
      {info.stage === 'lobby' && (
        <TeamChoice label={t.ownTeam()} teams={info.teams} value={me.team} onChange={(team) => send('team', team)} />
      )}
    </div>
  );
}
