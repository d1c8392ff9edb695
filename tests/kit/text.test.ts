import { expect, it } from 'vitest';
import breakoutText from '#text/breakout';
import { DrawList } from '../../client/kit/draw-list.ts';
import { measureText } from '../../client/kit/font.ts';
import { digits, gain } from '../../client/kit/numbers.ts';
import { penFor } from '../../client/kit/pen.ts';
import { SpriteAtlas } from '../../client/kit/sprite-atlas.ts';
import { CLASSIC_WALLS, VERSUS_WALLS } from '../../shared/games/breakout/walls/classic.ts';
import { POOLS } from '../../shared/games/breakout/walls/draw.ts';
import { VERSUS } from '../../shared/games/breakout/walls/versus.ts';
import { FIELD_1 } from '../../shared/match/ruleset.ts';
import { setLocale } from '../../shared/text/locale.ts';
import { inLanguage } from '../support/field-words.ts';
import { quadsOf } from '../support/screen.ts';

function drawn(text, lettering) {
  const list = new DrawList(new SpriteAtlas({}));
  inLanguage({}, () => penFor(list, FIELD_1, { clock: 0, reducedMotion: false }).text(text, 320, 100, lettering));
  return quadsOf({ list });
}

it('draws ASCII from the atlas, a letter at a time', () => {
  expect(drawn('×2 A', { size: 16 }).map(({ x, line }) => [x, line])).toEqual(
    [296, 312, 344].map((x) => [x, undefined]),
  );
});

it.each(['ŁAŃCUCH', 'ВОЛНА 2', 'الموجة 2', 'लहर 2', 'ウェーブ 2'])('draws %s whole', (text) => {
  expect(drawn(text, { size: 16, align: 'left' })).toMatchObject([
    { line: { text, size: 16 }, x: 320 + 8 * text.length },
  ]);
});

it('shrinks a text to its place, and by default to the field', () => {
  expect(drawn('CHAIN', { size: 16, maxWidth: 64 })[0].height).toBe(12);
  expect(measureText('CHAIN', { size: 16, maxWidth: 64 })).toEqual({ width: 60, height: 12 });
  expect(drawn('Я'.repeat(52), { size: 24 })[0].line.size).toBe(12);
});

it('enlarges the smallest text only where the pixel face lacks it', () => {
  expect(['ТЫ', '你'].map((text) => drawn(text)[0].line.size)).toEqual([8, 12]);
});

it('writes numbers ungrouped, and in digits that the pixel face has', () => {
  expect([digits(1200), gain(1200)]).toEqual(['1200', '+1200']);
  setLocale('ar-EG');
  const arabic = digits(1200);
  setLocale('en');
  expect(arabic).toBe('1200');
});

it('has a message for the name of every built-in wall', () => {
  const walls = [CLASSIC_WALLS, VERSUS_WALLS, VERSUS, ...Object.values(POOLS).map(({ walls }) => walls)].flat();
  expect(new Set(Object.keys(breakoutText.walls))).toEqual(new Set(walls.map(({ name }) => name)));
});
