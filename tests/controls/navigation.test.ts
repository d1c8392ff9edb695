import { describe, expect, it } from 'vitest';
import { nextBox } from '../../client/ui/navigation/geometry.ts';
import { PadKeys } from '../../client/ui/navigation/pad-keys.ts';

/** Each letter of a picture is a box, 10 px to a character. */
function arrowsIn(picture) {
  const boxes = {};
  picture.split('\n').forEach((line, row) => {
    for (const { 0: run, index } of line.matchAll(/(\w)\1*/g)) {
      const top = boxes[run[0]]?.top ?? row * 10;
      boxes[run[0]] = { left: index * 10, right: (index + run.length) * 10, top, bottom: row * 10 + 10 };
    }
  });
  const names = Object.keys(boxes);
  return (from, direction) => names[nextBox(boxes[from], direction, Object.values(boxes))];
}

describe('an arrow in a menu', () => {
  const next = arrowsIn(`
    aaaa bbbb cccc      ss
                        ss
    dd

    eeeeee ffffffff`);

  it.each([
    ['a', 'right', 'b'],
    ['b', 'left', 'a'],
    ['c', 'right', 's'],
    ['f', 'up', 'd'],
    ['c', 'down', 'd'],
    ['d', 'down', 'e'],
    ['d', 'up', 'a'],
    ['a', 'left', undefined],
    ['e', 'down', undefined],
  ])('goes from %s %s to %s', (from, direction, to) => expect(next(from, direction)).toBe(to));

  it('keeps to its row past something nearer in the next', () => {
    expect(arrowsIn(`aa${' '.repeat(40)}bb\n\n      cc`)('a', 'right')).toBe('b');
  });

  it('does not leave a row by its end for the row below', () => {
    expect(arrowsIn('aaaa\n\n\n     bbbb')('a', 'right')).toBeUndefined();
  });
});

describe('a gamepad in a menu', () => {
  const pad = (down = [], axes = [0, 0], more = {}) => ({
    ...{ index: 0, mapping: 'standard', axes, ...more },
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
  });
  /** The keys that come of holding `held` for a second, after `first`. */
  function keysFrom(held, first = [pad()]) {
    const keys = new PadKeys();
    const reads = Array.from({ length: 100 }, (_, step) => keys.read(step === 0 ? first : held, step * 10));
    return reads.flat().map(({ key }) => key);
  }

  it('presses A and B once, and repeats an arrow after a wait', () => {
    expect(keysFrom([pad([0, 1])])).toEqual(['Enter', 'Escape']);
    expect(keysFrom([pad([13])])).toEqual(Array(6).fill('ArrowDown'));
  });

  it('takes a slanted stick as one arrow, and a slight tilt as none', () => {
    expect(new Set(keysFrom([pad([], [-0.9, 0.7])]))).toEqual(new Set(['ArrowLeft']));
    expect(keysFrom([pad([], [0.4, 0.4])])).toEqual([]);
  });

  it('ignores what a pad holds as it appears, and the unknown buttons of an unknown pad', () => {
    expect(keysFrom([pad([0], [0, -1])], [])).toEqual([]);
    expect(keysFrom([pad([0, 8, 12], [0, 0], { mapping: '' })])).toEqual(['Enter']);
  });

  it('hears one pad while another holds the same button', () => {
    const second = (down) => pad(down, [0, 0], { index: 1 });
    expect(keysFrom([pad([0]), second([0])], [pad([0]), second([])])).toEqual(['Enter']);
  });
});
