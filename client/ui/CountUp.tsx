import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../shared/core/maths.ts';
import { formatNumber } from '../../shared/text/locale.ts';
import { Unseen } from './Layout.tsx';

const COUNT_MS = 1100;

/** A number that runs up from 0, `after` some milliseconds. Screen readers get only the final figure. */
export function CountUp({ to, after }: { to: number; after: number }): JSX.Element {
  const [share, setShare] = useState(() => Number(matchMedia('(prefers-reduced-motion: reduce)').matches));
  const [start] = useState(() => performance.now() + after);
  const done = share === 1;
  useEffect(() => {
    if (done) return undefined;
    let frame = requestAnimationFrame(function count() {
      setShare(clamp((performance.now() - start) / COUNT_MS, 0, 1));
      frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [done]);
  if (done) return <span>{formatNumber(to)}</span>;
  return (
    <span>
      <span aria-hidden="true">{formatNumber(Math.floor(to * (1 - (1 - share) ** 3)))}</span>
      <Unseen>{formatNumber(to)}</Unseen>
    </span>
  );
}
