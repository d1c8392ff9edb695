// Passing something on to a friend. Plain HTTP has neither sharing nor a clipboard, and "copied" is said only when it is true.
import { allows } from '../storage/blocked.ts';
import { showToast } from './Toast.tsx';

export function wayToShare(): 'share' | 'copy' | 'select' {
  if ('share' in navigator && matchMedia('(pointer: coarse)').matches) return 'share';
  return navigator.clipboard ? 'copy' : 'select';
}

/** `copied` is shown once it is on the clipboard. `select` offers it to be copied by hand. */
export async function share(
  what: { url: string } | { text: string },
  copied: string,
  select: () => void,
): Promise<void> {
  if (wayToShare() === 'share' && (await allows('sharing', () => navigator.share(what)))) return;
  const text = 'url' in what ? what.url : what.text;
  if (navigator.clipboard && (await allows('clipboard', () => navigator.clipboard.writeText(text)))) showToast(copied);
  else select();
}
