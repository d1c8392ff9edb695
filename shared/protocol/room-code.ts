/** No vowels, so that no code spells a word. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** Finds the room code in whatever was typed or pasted: `bcd fgh`, `BCDFGH.`, or a whole link. */
export function readCode(text: string): string | undefined {
  const plain = text.normalize('NFKC');
  const inLink = [...plain.matchAll(/\/r\/((?:%[\da-f]{2}|[^\s/?#])+)/gi)].at(-1)?.[1];
  const letters = (inLink ?? plain)
    .replace(/%[\da-f]{2}/gi, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  return CODE.test(letters) ? letters : undefined;
}
