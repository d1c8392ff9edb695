import type { JSX } from 'preact';
import { Pixels } from '../../ui/Pixels.tsx';

const TROPHY = `
  ..ywyyyyyo..
  yyywyyyyyooo
  y.ywyyyyyo.o
  y.ywyyyyyo.o
  .yyyyyyyyoo.
  ...yyyyyo...
  ....yyyo....
  .....yo.....
  .....yo.....
  ...yyyyyo...
  ..uuuuuuuu..`;

export const Trophy = (): JSX.Element => <Pixels art={TROPHY} />;
