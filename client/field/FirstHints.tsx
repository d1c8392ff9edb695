import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import t from '#text/field';
import type { Action, Controls } from '../controls/controls.ts';
import { directionsOf, keyNames } from '../controls/key-names.ts';
import type { Card } from '../kit/view.ts';
import { browserStore } from '../storage/store.ts';
import s from './FirstHints.module.css';
import { Gesture } from './Gesture.tsx';
import { touching } from './touch.ts';

/** What each scheme's actions are called. Breakout's own field says when to launch. */
const HINTS: Record<Card['touch'], Partial<Record<Action, keyof typeof t.hints>>> = {
  buttons: { move: 'hold', fire: 'fire' },
  drag: { move: 'drag' },
  swipe: { move: 'turn' },
  stick: { move: 'fly', fire: 'fire' },
};
const ACTIONS = ['move', 'fire'] as const;

const keysFor = (action: Action, { touch }: Card): string[] =>
  keyNames(action === 'fire' ? [action] : directionsOf(touch));

/** Shows each of a game's controls on the field, until it has once been used in this browser. */
export function FirstHints({ card, controls }: { card: Card; controls: Controls }): JSX.Element | null {
  const name = `used.${card.id}`;
  const [used, setUsed] = useState(() => browserStore.read<Partial<Record<Action, true>>>(name, {}));
  useEffect(() => {
    let known = used;
    controls.onAction = (action) => {
      if (known[action]) return;
      known = { ...known, ...browserStore.read(name, {}), [action]: true };
      browserStore.write(name, known);
      setUsed(known);
    };
    return () => {
      controls.onAction = undefined;
    };
  }, [controls, name]);
  const unused = ACTIONS.filter((action) => !used[action] && !(action === 'fire' && controls.firesByItself));
  const hints = unused.flatMap((action) => {
    const hint = action === 'fire' && card.sprints ? 'sprint' : HINTS[card.touch][action];
    return hint ? [{ action, words: t.hints[hint] }] : [];
  });
  if (hints.length === 0) return null;
  return (
    <div class={s.hints} data-testid="hints">
      {hints.map(({ action, words }) => (
        <p key={action}>
          {!touching.value && keysFor(action, card).map((key) => <kbd key={key}>{key}</kbd>)}
          {touching.value && action === 'move' && <Gesture card={card} class={s.gesture} />}
          {touching.value ? words.touch() : words.keys()}
        </p>
      ))}
    </div>
  );
}
