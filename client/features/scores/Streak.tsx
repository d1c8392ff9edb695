import type { JSX } from 'preact';
import common from '#text/common';
import s from './Streak.module.css';

export const Streak = ({ days }: { days: number }): JSX.Element => <b class={s.streak}>{common.streak({ days })}</b>;
