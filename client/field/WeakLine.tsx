import type { JSX } from 'preact';
import t from '#text/field';
import type { LineMonitor } from '../net/line-monitor.ts';
import { classes } from '../ui/classes.ts';
import { UNSEEN } from '../ui/Layout.tsx';
import { Pixels } from '../ui/Pixels.tsx';
import s from './WeakLine.module.css';

const ONE_BAR = '........ss ........ss ....ss..ss ....ss..ss ....ss..ss oo..ss..ss oo..ss..ss oo..ss..ss';

interface Props {
  line: LineMonitor;
  /** Only the sign, for a crowded bar. */
  brief?: boolean;
  class?: string;
}

/** A sign for the top bar, shown while the connection is weak. */
export function WeakLine({ line, brief, class: name }: Props): JSX.Element | null {
  if (!line.weak.value) return null;
  return (
    <span class={classes(s.weak, name)} role="status" title={t.weakLine()}>
      <Pixels art={ONE_BAR} />
      <span class={brief ? UNSEEN : undefined}>{t.weakLine()}</span>
    </span>
  );
}
