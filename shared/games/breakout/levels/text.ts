// shared/ has neither the DOM's types nor Node's, though both sides have this class.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A level set begins with ASCII, so without a byte order mark UTF-16 shows as a zero in one of the first two bytes. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}

export const LONGEST_LABEL = 40;

/** A name or an author, fit to show: short, and without control or direction-changing characters. Joiners stay. */
export function label(text: string): string {
  const visible = text.replaceAll('\t', ' ').replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '');
  return [...visible.trim()].slice(0, LONGEST_LABEL).join('').trim();
}
