import type { JSX } from 'preact';
import type { LineMonitor } from '../net/line-monitor.ts';
import { Pixels } from '../ui/Pixels.tsx';

const ONE_BAR = '........ss ........ss ....ss..ss ....ss..ss ....ss..ss oo..ss..ss oo..ss..ss oo..ss..ss';

/** A sign for the top bar, shown while the connection is weak. */
export function WeakLine({ line }: { line: LineMonitor }): JSX.Element | null {
  if (!line.weak.value) return null;
  return (
    <span class="weak-line" role="status">
      <Pixels art={ONE_BAR} />
      <span>Weak connection</span>
    </span>
  );
}
