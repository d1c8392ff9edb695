import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import t from '#text/editor';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { latestRules } from '../../../shared/match/game.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { levelTrialFeed } from '../../feeds/practice.ts';
import { Cabinet } from '../../field/Cabinet.tsx';
import { Field, type HudState } from '../../field/Field.tsx';
import { Hud } from '../../field/Hud.tsx';
import { PlayLayout } from '../../field/PlayLayout.tsx';
import { useControls } from '../../field/use-controls.ts';
import { card } from '../../games/breakout/card.ts';
import { Button } from '../../ui/Button.tsx';
import { useShortcuts } from '../../ui/listeners.ts';
import shared from '../../ui/shared.module.css';

const { field } = breakout.rules[latestRules(breakout)];

/** Plays one wall in this browser. `onClose` is told how it went, if it was played out. */
export function TryWall({ level, onClose }: { level: Level; onClose(cleared?: boolean): void }): JSX.Element {
  const playArea = useRef<HTMLElement>(null);
  const hud = useSignal<HudState | undefined>(undefined);
  const controls = useControls(card, playArea, { field });
  const [attempt, setAttempt] = useState(0);
  const feed = useMemo(() => levelTrialFeed(breakout, level, () => controls.sample()), [attempt]);
  const restart = (): void => setAttempt(attempt + 1);
  useShortcuts({ escape: () => onClose(), r: restart });
  const tools = (
    <div class={shared.row}>
      <Button kind="small" aria-keyshortcuts="R" onClick={restart}>
        {t.trial.again()}
      </Button>
      <Button kind="small" aria-keyshortcuts="Escape" onClick={() => onClose()}>
        {t.trial.edit()}
      </Button>
    </div>
  );
  const checkEnd = (): void => {
    if (feed.match.result) onClose(feed.match.result.outcome === 'won');
  };
  return (
    <PlayLayout {...{ card, field, playArea, tools }} heading={<h1>{t.trial.title()}</h1>}>
      <Cabinet
        card={card}
        field={field}
        hud={<Hud card={card} mode="solo" hud={hud} scorers={[{ name: t.trial.you(), score: 0 }]} />}
      >
        <Field card={card} feed={feed} hud={hud} onFrame={checkEnd} />
      </Cabinet>
    </PlayLayout>
  );
}
