import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import t from '#text/ui';
import { classes } from './classes.ts';
import s from './Qr.module.css';

export function Qr({ link, class: name }: { link: string; class?: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') };
  }, [link]);
  return (
    <svg class={classes(s.qr, name)} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qr({ link })}>
      <path d={path} />
    </svg>
  );
}
