import { useLatest, useListeners } from '../../../ui/hooks.ts';
import { focusedControl } from '../../../ui/navigation/focus.ts';
import { navigating } from '../../../ui/navigation/navigation.ts';

type Direction = 'forward' | 'back';

/** Arrows that are moving the focus, and a key that presses the focused button, keep their usual work. */
function directionOf({ key }: KeyboardEvent): Direction | undefined {
  if (key === 'PageDown' || (key === 'ArrowRight' && !navigating.peek())) return 'forward';
  if (key === 'PageUp' || (key === 'ArrowLeft' && !navigating.peek())) return 'back';
  return (key === ' ' || key === 'Enter') && !focusedControl() ? 'forward' : undefined;
}

/** The keys that a presenter's clicker sends. They keep out of dialogs, unless `overDialogs`. */
export function useClicker(actions: Partial<Record<Direction, () => void>>, overDialogs: boolean): void {
  const latest = useLatest({ actions, overDialogs });
  useListeners((signal) => {
    function onKey(event: KeyboardEvent): void {
      const direction = directionOf(event);
      const action = direction && latest.current.actions[direction];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      if (!latest.current.overDialogs && document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if (!event.repeat) action();
    }
    addEventListener('keydown', onKey, { signal });
  }, []);
}
