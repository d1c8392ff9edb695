import { signal } from '@preact/signals';
import { BASE } from './site.ts';

/** These stay in the address from page to page. */
const STICKY = ['anyway', 'debug', 'lag', 'lang', 'webgl'];

export interface PageProps {
  /** A room's code or a replay's id. */
  id: string;
  watch?: boolean;
}

function here(): { path: string; query: URLSearchParams } {
  const root = new URL(BASE).pathname;
  const path = `${location.pathname}/`.startsWith(root)
    ? location.pathname.slice(root.length)
    : location.pathname.slice(1);
  return { path, query: new URLSearchParams(location.search) };
}

/** The path below the arcade's root, with no slash in front. */
export const route = signal(here());

export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, BASE);
  const { query } = here();
  for (const name of STICKY) if (query.has(name)) url.searchParams.set(name, query.get(name) ?? '');
  history[replace ? 'replaceState' : 'pushState'](history.state, '', url);
  if (!replace) scrollTo(0, 0);
  route.value = here();
}

addEventListener('popstate', () => {
  route.value = here();
});

addEventListener('click', (event) => {
  const link = (event.target as Element).closest?.('a');
  const plain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.defaultPrevented);
  if (!link || !plain || link.target || link.hasAttribute('download') || !link.href.startsWith(BASE)) return;
  event.preventDefault();
  navigate(link.href);
});
