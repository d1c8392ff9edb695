import type { JSX } from 'preact';
import t from '#text/replay';
import type { Highlight } from '../../../shared/replay/highlights.ts';
import { labelOf } from '../../features/highlights/label.ts';
import type { Watchable } from '../../features/highlights/stored.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { duration } from '../../ui/format.ts';
import { Panel } from '../../ui/Layout.tsx';
import s from './Replay.module.css';

interface Props {
  replay: Watchable;
  /** The one on screen. */
  current?: Highlight;
  onJump(way: 1 | -1): void;
  onChoose(highlight: Highlight): void;
}

/** In the order in which they happen. */
export function Highlights({ replay: { feed, highlights }, current, onJump, onChoose }: Props): JSX.Element | null {
  if (highlights.length === 0) return null;
  return (
    <Panel>
      <div class={s.heading} dir="ltr">
        <h2>{t.highlights()}</h2>
        <IconButton icon="back" label={t.lastHighlight()} onClick={() => onJump(-1)} />
        <IconButton icon="forward" label={t.nextHighlight()} onClick={() => onJump(1)} />
      </div>
      {highlights
        .toSorted((a, b) => a.tick - b.tick)
        .map((each) => (
          <Button
            key={each.tick}
            kind="small"
            class={s.highlight}
            aria-current={each === current}
            onClick={() => onChoose(each)}
          >
            <time>{duration(each.tick)}</time> {labelOf(each, feed.replay.names)}
          </Button>
        ))}
    </Panel>
  );
}
