// Sizes for styles that newer browsers have as `dvh` and `cqw`, and Safari 15 does not.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keeps `--vh` at a hundredth of the height in view, which on a phone is less than `vh` while its toolbars show. */
export function followHeight(): void {
  const root = document.documentElement;
  const measure = (): void => root.style.setProperty('--vh', `${root.clientHeight / 100}px`);
  addEventListener('resize', measure);
  measure();
}

/** Give the result to an element as its `ref`. Within it, `--cw` is a hundredth of its width. */
export function useWidthUnit<E extends HTMLElement>(): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const measure = (): void => box.style.setProperty('--cw', `${box.clientWidth / 100}px`);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return element;
}
