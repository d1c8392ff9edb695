import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Action, Controls } from '../controls/controls.ts';
import type { Card } from '../kit/view.ts';
import { readStored, writeStored } from '../storage/preferences.ts';
import { Gesture } from './Gesture.tsx';
import { touching } from './TouchPad.tsx';

interface Hint {
  action: Action;
  keys: string[];
  /** What the keys do, and what a thumb should do. */
  does: string;
  touch: string;
}

const ARROWS = ['←', '↑', '↓', '→'];
const FIRE: Hint = { action: 'fire', keys: ['Space'], does: 'Fire', touch: 'Tap to fire' };
const HINTS: Record<Card['touch'], Hint[]> = {
  buttons: [{ action: 'move', keys: ['←', '→'], does: 'Move', touch: 'Hold ◀ or ▶' }, FIRE],
  drag: [
    { action: 'move', keys: ['←', '→'], does: 'or the mouse', touch: 'Drag to move' },
    { ...FIRE, does: 'Launch', touch: 'Tap to launch' },
  ],
  swipe: [{ action: 'move', keys: ARROWS, does: 'Turn', touch: 'Swipe to turn' }],
  stick: [{ action: 'move', keys: ARROWS, does: 'Fly', touch: 'Drag to fly' }, FIRE],
};

/** Shows each of a game's controls on the field, until it has once been used in this browser. */
export function FirstHints({ card, controls }: { card: Card; controls: Controls }): JSX.Element | null {
  const name = `used.${card.id}`;
  const [used, setUsed] = useState(() => readStored<Partial<Record<Action, true>>>(name, {}));
  useEffect(() => {
    let known = used;
    controls.onAction = (action) => {
      if (known[action]) return;
      known = { ...known, ...readStored(name, {}), [action]: true };
      writeStored(name, known);
      setUsed(known);
    };
    return () => {
      controls.onAction = undefined;
    };
  }, [controls, name]);
  const hints = HINTS[card.touch].filter(
    ({ action }) => !used[action] && !(action === 'fire' && controls.firesByItself),
  );
  if (hints.length === 0) return null;
  return (
    <div class="first-hints">
      {hints.map(({ action, keys, does, touch }) => (
        <p key={action}>
          {!touching.value && keys.map((key) => <kbd key={key}>{key}</kbd>)}
          {touching.value && action === 'move' && <Gesture card={card} />}
          {touching.value ? touch : does}
        </p>
      ))}
    </div>
  );
}
