import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Mode, Settings } from '../../../shared/match/setup.ts';
import { demoFeed } from '../../feeds/demo.ts';
import type { Card } from '../../kit/view.ts';
import { useLoaded } from '../hooks.ts';
import { Field } from './Field.tsx';

/** Bots playing in this browser, in silence. */
export function Demo({ card, mode, settings }: { card: Card; mode: Mode; settings?: Settings }): JSX.Element | null {
  const { value: view } = useLoaded(card.view, [card]);
  const feed = useMemo(() => view && demoFeed(view.game, mode, settings), [view, mode, JSON.stringify(settings)]);
  return feed ? <Field card={card} feed={feed} silent /> : null;
}
