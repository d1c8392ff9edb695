import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Mode, Setup } from '../../shared/match/setup.ts';
import { demoFeed } from '../feeds/demo.ts';
import type { Card } from '../kit/view.ts';
import { useLoaded } from '../ui/loading.ts';
import { Field } from './Field.tsx';

interface Props {
  card: Card;
  mode: Mode;
  /** The latest rules and their defaults, if left out. */
  chosen?: Partial<Pick<Setup, 'rules' | 'settings' | 'twist'>>;
}

/** Bots playing in this browser, in silence. */
export function Demo({ card, mode, chosen }: Props): JSX.Element | null {
  const { value: view } = useLoaded(card.view, [card]);
  const feed = useMemo(() => view && demoFeed(view.game, mode, chosen), [view, mode, JSON.stringify(chosen)]);
  return feed ? <Field card={card} feed={feed} silent /> : null;
}
