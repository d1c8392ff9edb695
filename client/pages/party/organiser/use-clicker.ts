import { useLatest, useListeners } from '../../../ui/listeners.ts';
import { focusedControl, topDialog } from '../../../ui/navigation/focus.ts';
import { navigating } from '../../../ui/navigation/navigation.ts';

type Direction = 'forward' | 'back';

/** Keys keep their usual work for someone who is moving the focus. A button that was only `clicked` does not count. */
function directionOf({ key }: KeyboardEvent, clicked: Element | null): Direction | undefined {
  if (key === 'PageDown' || (key === 'ArrowRight' && !navigating.peek())) return 'forward';
  if (key === 'PageUp' || (key === 'ArrowLeft' && !navigating.peek())) return 'back';
  const focused = focusedControl();
  const pressesButton = focused && (focused !== clicked || navigating.peek());
  return (key === ' ' || key === 'Enter') && !pressesButton ? 'forward' : undefined;
}

/** The keys that a presenter's clicker sends. They keep out of dialogs, unless `overDialogs`. */
export function useClicker(actions: Partial<Record<Direction, () => void>>, overDialogs: boolean): void {
  const latest = useLatest({ actions, overDialogs });
  useListeners((signal) => {
    let clicked: Element | null = null;
    function onPointer({ target }: PointerEvent): void {
      if (target instanceof Element && !target.closest('dialog')) clicked = target.closest('button');
    }
    function onKey(event: KeyboardEvent): void {
      if (event.key === 'Tab' && !topDialog()) clicked = null;
      const direction = directionOf(event, clicked);
      const action = direction && latest.current.actions[direction];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      if (!latest.current.overDialogs && topDialog()) return;
      event.preventDefault();
      if (!event.repeat) action();
    }
    addEventListener('pointerdown', onPointer, { signal });
    addEventListener('keydown', onKey, { signal });
  }, []);
}
