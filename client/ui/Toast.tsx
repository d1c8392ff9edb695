import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import t from '#text/ui';
import { blocked } from '../storage/blocked.ts';
import { classes } from './classes.ts';
import s from './Toast.module.css';

const SHOWN_MS = 5000;

const toast = signal('');
/** The page has a place for a toast, and so has each open dialog. The latest of them shows it. */
const places = signal<object[]>([]);
const pagesWithField = signal(0);
let timer: ReturnType<typeof setTimeout>;
let isMinor = false;

let blockedTimer: ReturnType<typeof setTimeout>;
blocked.subscribe(({ length }) => {
  clearTimeout(blockedTimer);
  if (length > 0) blockedTimer = setTimeout(() => (blocked.value = []), SHOWN_MS * (1 + length));
});

/** Says something for a few seconds. */
export function showToast(what: string | Error): void {
  isMinor = false;
  toast.value = typeof what === 'string' ? what : what.message;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = '';
  }, SHOWN_MS);
}

/** The same, unless that would replace something that matters more. */
export function showMinorToast(text: string): void {
  if (toast.peek() && !isMinor) return;
  showToast(text);
  isMinor = true;
}

/** Keeps toasts off the field, for as long as the component lives. */
export function useToastsOnTop(): void {
  useLayoutEffect(() => {
    pagesWithField.value++;
    return () => void pagesWithField.value--;
  }, []);
}

/** With a class, it is a field's page's own place for one. */
export function Toast({ class: name }: { class?: string }): JSX.Element {
  const place = useMemo(() => ({}), []);
  useLayoutEffect(() => {
    places.value = [...places.peek(), place];
    return () => {
      places.value = places.peek().filter((each) => each !== place);
    };
  }, []);
  const { length, [length - 1]: latest } = places.value;
  const text = [...blocked.value.map((feature) => t.blocked[feature]()), toast.value].join(' ').trim();
  return (
    <div
      class={classes(s.toast, (name || (pagesWithField.value > 0 && length === 1)) && s.top, name)}
      role="status"
      data-testid="toast"
    >
      {text && place === latest && <p>{text}</p>}
    </div>
  );
}
