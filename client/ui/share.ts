// Passing something on to a friend. Plain HTTP has neither sharing nor a clipboard, and "copied" is said only when it is true.
import { showToast } from './Toast.tsx';

export function wayToShare(): 'share' | 'copy' | 'select' {
  if ('share' in navigator && matchMedia('(pointer: coarse)').matches) return 'share';
  return navigator.clipboard ? 'copy' : 'select';
}

/** `copied` is shown once it is on the clipboard. `select` offers it to be copied by hand. */
export function share(what: { url: string } | { text: string }, copied: string, select: () => void): void {
  const way = wayToShare();
  // Closing the share sheet rejects.
  if (way === 'share') navigator.share(what).catch(() => {});
  else if (way === 'select') select();
  else navigator.clipboard.writeText('url' in what ? what.url : what.text).then(() => showToast(copied), select);
}
