import './big-screen.css';
import { useLayoutEffect } from 'preact/hooks';
import { useWakeLock } from '../hooks.ts';

/** A name that would have to be narrower than this is cut short instead. */
const NARROWEST = 0.35;

/** Narrows each name that is too long for its place, as a scoreboard does, so that it stays whole and as tall. */
function fitNames(): void {
  const names = [...document.querySelectorAll('bdi')];
  // All are measured before any is changed, which takes one layout.
  const shares = names.map(({ clientWidth, scrollWidth }) => (scrollWidth > 0 ? clientWidth / scrollWidth : 1));
  names.forEach((name, index) => {
    const narrowed = shares[index] < 1 && shares[index] >= NARROWEST;
    name.toggleAttribute('data-narrowed', narrowed);
    name.style.scale = narrowed ? `${shares[index]} 1` : '';
  });
}

/** Makes the page one to be read from across a room, dialogs and toasts included, and keeps the screen on. */
export function useBigScreen(): void {
  useWakeLock(true);
  useLayoutEffect(() => {
    const [changes, sizes] = [new MutationObserver(fitNames), new ResizeObserver(fitNames)];
    document.body.classList.add('big-screen');
    changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    sizes.observe(document.body);
    document.fonts.addEventListener('loadingdone', fitNames);
    return () => {
      document.body.classList.remove('big-screen');
      changes.disconnect();
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', fitNames);
    };
  }, []);
}
