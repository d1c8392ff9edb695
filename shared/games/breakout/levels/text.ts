export const LONGEST_LABEL = 40;

/** A name or an author, fit to show: short, and without control or direction-changing characters. Joiners stay. */
export function label(text: string): string {
  const visible = text.replaceAll('\t', ' ').replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '');
  return [...visible.trim()].slice(0, LONGEST_LABEL).join('').trim();
}
