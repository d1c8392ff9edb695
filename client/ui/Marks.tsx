// What stands beside a name in a list.
import type { ComponentChildren, JSX } from 'preact';
import common from '#text/common';
import { formatNumber } from '../../shared/text/locale.ts';
import { classes } from './classes.ts';
import s from './Marks.module.css';
import { seatTint } from './tint.ts';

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
