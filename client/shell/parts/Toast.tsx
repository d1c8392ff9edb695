import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const SHOWN_MS = 5000;

const toast = signal('');
let timer: ReturnType<typeof setTimeout>;

/** Says something for a few seconds. */
export function showToast(what: string | Error): void {
  toast.value = typeof what === 'string' ? what : what.message;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = '';
  }, SHOWN_MS);
}

export function Toast(): JSX.Element {
  return (
    <div class="toast" role="status">
      {toast.value && <p>{toast.value}</p>}
    </div>
  );
}
