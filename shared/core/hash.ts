/** FNV-1a, as a uint32. It detects a difference; it is no defence against forgery. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** The same, over whole numbers. */
export const hashOfNumbers = (numbers: readonly number[]): number =>
  numbers.reduce((hash, value) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x01000193), 0x811c9dc5) >>> 0;

export const hexHashOf = (text: string): string => hashOf(text).toString(16).padStart(8, '0');
