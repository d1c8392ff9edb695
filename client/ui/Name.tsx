// A name in a list, and what stands beside it.
import type { ComponentChildren, JSX } from 'preact';
import common from '#text/common';
import { nameFor } from '../../shared/text/catalogue.ts';
import { formatNumber } from '../../shared/text/locale.ts';
import { teamName } from '../../shared/text/team-name.ts';
import { TEAMS } from '../kit/teams.ts';
import { classes } from './classes.ts';
import s from './Name.module.css';
import { Pixels } from './Pixels.tsx';
import { seatTint } from './tint.ts';

interface Props {
  name: string;
  bot?: boolean;
  team?: number | null;
}

/** `bot` adds a mark, unless the name says so already, as those of the arcade's own bots do. */
export const Name = ({ name, bot, team }: Props): JSX.Element => (
  <>
    <TeamBadge team={team} />
    <bdi translate={false}>{nameFor(name)}</bdi>
    {bot && !/\bbot\b/i.test(name) && (
      <>
        {' '}
        <Tag>{common.bot()}</Tag>
      </>
    )}
  </>
);

/** A seat's number, on its colour. `seat` is from 0. */
export const SeatNumber = ({ seat, class: name }: { seat: number; class?: string }): JSX.Element => (
  <b class={classes(s.seat, name)} style={seatTint(seat)}>
    {formatNumber(seat + 1)}
  </b>
);

export const Remark = ({ children }: { children: string }): JSX.Element => <i class={s.remark}>{children}</i>;

export const You = (): JSX.Element => <Remark>{common.you()}</Remark>;

export const Streak = ({ days }: { days: number }): JSX.Element => <b data-tone="accent">{common.streak({ days })}</b>;

/** A word about someone, such as Host. */
export const Tag = ({ children, tone }: { children: ComponentChildren; tone?: 'good' | 'bad' }): JSX.Element => (
  <small class={s.tag} data-tone={tone}>
    {children}
  </small>
);

/** A seat's handicap. */
export const HelpMark = ({ amount = 0 }: { amount?: number }): JSX.Element | null =>
  amount > 0 ? <small class={s.help}>{common.help({ amount })}</small> : null;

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
