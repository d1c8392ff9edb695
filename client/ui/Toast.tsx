import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const SHOWN_MS = 5000;

const toast = signal('');
let timer: ReturnType<typeof setTimeout>;
let isMinor = false;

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

export function Toast(): JSX.Element {
  return (
    <div class="toast" role="status">
      {toast.value && <p>{toast.value}</p>}
    </div>
  );
}
