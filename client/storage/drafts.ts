// How the editor's drafts are stored: each has an entry of its own.

export const DRAFT_PREFIX = 'draft.';
/** Release 2 kept one draft under this name, with the one that it had replaced inside it. */
export const RELEASE_2_DRAFT = 'draft';

/** `file` is the text of a level file, which every later release can read. */
export interface StoredDraft {
  file: string;
  current: number;
  editedAt: number;
}
