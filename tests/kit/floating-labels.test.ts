import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FloatingLabels } from '../../client/kit/floating-labels.ts';
import { range } from '../../shared/core/maths.ts';
import { FIELD_1 } from '../../shared/match/ruleset.ts';

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

function drawn(labels, clock, players) {
  const areas = [];
  const text = (words, x, y, { size }) => areas.push({ x, y, width: words.length * size, height: size });
  labels.draw({ field: FIELD_1, text, rect() {} }, clock, players);
  return areas;
}

it('shows every label inside the field, and never over another or over a moving player', () => {
  const place = fc.record({ x: fc.nat(FIELD_1.width), y: fc.nat(FIELD_1.height) });
  const words = fc.array(fc.string({ minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(place, words, fc.integer({ min: -6, max: 6 }), (at, texts, speed) => {
      const labels = new FloatingLabels();
      for (const text of texts) labels.add(text, at, 'white', -24, 0);
      for (const tick of range(45)) {
        const player = { x: at.x + speed * tick, y: at.y - tick, width: 96, height: 36 };
        const areas = drawn(labels, tick / 60, [player]);
        const covers = (area, index) => [player, ...areas.slice(0, index)].some((other) => overlap(area, other));
        expect(areas.length).toBe(texts.length);
        expect(areas.filter(covers)).toEqual([]);
        expect(areas.filter(({ x, width }) => x < width / 2 || x > FIELD_1.width - width / 2)).toEqual([]);
      }
      expect(drawn(labels, 1, [])).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('keeps a label near a corner that it has to leave', () => {
  const labels = new FloatingLabels();
  const margin = { x: 40, y: 240, width: 80, height: 480 };
  const body = { x: 240, y: 240, width: 320, height: 16 };
  labels.add('CLOSE', { x: 90, y: 238 }, 'white', 0, 0);
  expect(drawn(labels, 0, [margin, body])).toMatchObject([{ x: 122, y: 222 }]);
});
