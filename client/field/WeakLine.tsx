import type { JSX } from 'preact';
import t from '#text/field';
import type { LineMonitor } from '../net/line-monitor.ts';
import { Pixels } from '../ui/Pixels.tsx';
import shared from '../ui/shared.module.css';
import s from './WeakLine.module.css';

const ONE_BAR = '........ss ........ss ....ss..ss ....ss..ss ....ss..ss oo..ss..ss oo..ss..ss oo..ss..ss';

interface Props {
  line: LineMonitor;
  /** Only the sign, for a crowded bar. */
  brief?: boolean;
}

/** A sign for the top bar, shown while the connection is weak. */
export function WeakLine({ line, brief }: Props): JSX.Element | null {
  if (!line.weak.value) return null;
  return (
    <span class={s.weak} role="status" title={t.weakLine()}>
      <Pixels art={ONE_BAR} />
      <span class={brief ? shared.unseen : undefined}>{t.weakLine()}</span>
    </span>
  );
}
