import type { JSX } from 'preact';
import common from '#text/common';

export const Streak = ({ days }: { days: number }): JSX.Element => <b data-tone="accent">{common.streak({ days })}</b>;
