import { useListeners } from '../ui/listeners.ts';

/**
 * A double click on a button counts once. Its second click would undo the first (Ready, Pause, Mute), or press whatever
 * has taken the button's place. `data-repeats` marks buttons that are meant to be pressed again and again.
 */
export function useSingleClicks(): void {
  useListeners((signal) => {
    const ignoreRepeat = (event: MouseEvent): void => {
      if (event.detail < 2 || !(event.target as Element).closest('button:not([data-repeats], [data-repeats] *)'))
        return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('click', ignoreRepeat, { signal, capture: true });
  }, []);
}
