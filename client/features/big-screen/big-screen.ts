import { useLayoutEffect } from 'preact/hooks';
import { useWakeLock } from '../../ui/tab.ts';

/** Narrows each name that is too long for its place, as a scoreboard does, so that it stays whole and as tall. */
function fitNames(): void {
  // All are measured before any is changed, which takes one layout.
  const measured = [...document.querySelectorAll('bdi')].map((name) => ({
    name,
    scale: name.scrollWidth > name.clientWidth ? `${name.clientWidth / name.scrollWidth} 1` : '',
    transformOrigin: getComputedStyle(name).direction === 'rtl' ? 'right' : 'left',
  }));
  for (const { name, ...style } of measured) Object.assign(name.style, style);
}

/** Makes the page one to be read from across a room, dialogs and toasts included, and keeps the screen on. */
export function useBigScreen(): void {
  useWakeLock(true);
  useLayoutEffect(() => {
    const [changes, sizes] = [new MutationObserver(fitNames), new ResizeObserver(fitNames)];
    document.documentElement.toggleAttribute('data-big-screen', true);
    changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    sizes.observe(document.body);
    document.fonts.addEventListener('loadingdone', fitNames);
    return () => {
      document.documentElement.toggleAttribute('data-big-screen', false);
      changes.disconnect();
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', fitNames);
    };
  }, []);
}
