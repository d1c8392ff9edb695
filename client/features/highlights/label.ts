import t from '#text/highlights';
import type { Highlight } from '../../../shared/replay/highlights.ts';

/** Such as "Cut-off ×3: Ann". Someone who plays alone is not named. */
export function labelOf({ kind, count, seat }: Highlight, names: readonly string[]): string {
  const what = t.kinds[kind]();
  const moment = kind === 'cutOff' && count > 1 ? t.several({ moment: what, count }) : what;
  return seat >= 0 && names.length > 1 ? t.whose({ moment, name: names[seat] }) : moment;
}
