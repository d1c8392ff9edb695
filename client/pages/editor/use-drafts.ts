import { signal } from '@preact/signals';
import t from '#text/editor';
import { randomKey } from '../../storage/keys.ts';
import { browserStore, tabStore } from '../../storage/store.ts';
import { showToast } from '../../ui/Toast.tsx';
import { Drafts } from './drafts.ts';

const changes = signal(0);

/** It outlives the editor's page, so that a draft which the storage refused is still there after a visit to another. */
const drafts = new Drafts({
  browser: browserStore,
  tab: tabStore,
  newId: randomKey,
  now: Date.now,
  onChange: () => changes.value++,
  onSplit: () => showToast(t.drafts.split()),
});

addEventListener('storage', () => drafts.refresh());
// A page that the Back button revives has missed those events.
addEventListener('pageshow', () => drafts.refresh());
addEventListener('beforeunload', (event) => {
  if (drafts.allKept) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});

/** Draws the component again after every change, which passing `drafts` down as a prop would not. */
export function useDrafts(): Drafts {
  void changes.value;
  return drafts;
}
