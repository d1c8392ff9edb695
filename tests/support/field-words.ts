// Checks the words that a view shows, in the pseudo-language.
import assert from 'node:assert/strict';
import { vi } from 'vitest';
import shooter from '#text/shooter';
import type { Painter } from '../../client/kit/painter.ts';
import { compileLanguage, pseudoMessages } from '../../scripts/text/languages.js';
import { readEnglish } from '../../scripts/text/sources.js';
import { translate } from '../../shared/text/catalogue.ts';

export const pseudoLanguage = compileLanguage(readEnglish(), pseudoMessages(readEnglish()));

/** With no browser to measure text, every letter is as wide as it is high, as in the widest font. */
const ruler = {
  font: '',
  measureText: (text) => ({ width: text.length * Number(/(\d+)px/.exec(ruler.font)[1]) }),
};

export function inLanguage<T>(messages, work: () => T): T {
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => ruler }) });
  translate(messages);
  try {
    return work();
  } finally {
    translate({});
    vi.unstubAllGlobals();
  }
}

export const inPseudoLanguage = <T>(work: () => T): T => inLanguage(pseudoLanguage, work);

/** The pseudo-language has no plain letter, so this also finds `undefined` and `NaN`. */
export const assertTranslated = (text: string) => assert.doesNotMatch(text, /[a-z]/i);

/** A pick-up's label enters and leaves the field with it. */
const scrolls = (text) => Object.values(shooter.pickUps).some((label) => label() === text);

export function checkWords({ list }: Painter, { field, settings }) {
  const letters = new Set(list.atlas.glyphs.filter((_, code) => /[a-z]/i.test(String.fromCharCode(code))));
  list.forEachQuad(({ cell, line, x, y, width }) => {
    // The Shooter's text skin has letters for art.
    if (letters.has(cell) && settings.skin !== 'text') assert.fail(`a plain letter is drawn at ${x}, ${y}`);
    if (!line || scrolls(line.text)) return;
    assertTranslated(line.text);
    const [across, down] = [(width - line.size) / 2, line.size / 2];
    const isInside = x >= across && x + across <= field.width && y >= down && y + down <= field.height;
    assert.ok(isInside, `"${line.text}" at ${x}, ${y} leaves the field`);
    assert.ok(line.size >= 8, `"${line.text}" is too small to read`);
  });
}
