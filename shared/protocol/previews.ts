// The pictures of link previews, which scripts/previews.ts draws and the server names.
import { FORMATS } from '../formats/index.ts';
import type { Mode } from '../match/setup.ts';

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** A crowd has a picture of its own, and with no game it is one of them all. */
export const previewPath = (game?: string, mode?: Mode): string =>
  `previews/${mode && FORMATS[mode].crowd ? mode : game || 'arcade'}.png`;
