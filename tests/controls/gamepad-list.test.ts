import { describe, expect, it } from 'vitest';
import { GamepadList } from '../../client/controls/gamepad-list.ts';

/** A tab's list. Each look takes a pad's model for each of the browser's places, and `!` for a press of A. */
function tab(known = {}) {
  const list = new GamepadList(known);
  let now = 1000;
  function look(models: (string | null)[], after = 30) {
    now += after;
    const pads = models.map((model, index) => {
      const id = model?.replace('!', '');
      const mapping = id === 'Raw' ? '' : 'standard';
      return id && { index, id, connected: true, mapping, buttons: [{ pressed: model !== id }], axes: [] };
    });
    return list.read(pads, now).map(({ index, id }) => `${index} ${id}`);
  }
  return { list, look, reload: () => tab(JSON.parse(JSON.stringify(known))) };
}

describe('a gamepad that wakes', () => {
  it('has the number that it had, whichever wakes first, and after a reload', () => {
    const { look, reload } = tab();
    expect(look(['Xbox', 'Sony'])).toEqual(['0 Xbox', '1 Sony']);
    look([]);
    expect(look(['Sony'])).toEqual(['1 Sony']);
    expect(look(['Sony', 'Xbox'])).toEqual(['0 Xbox', '1 Sony']);
    expect(reload().look(['Sony', 'Xbox'])).toEqual(['0 Xbox', '1 Sony']);
  });

  it('does not take the number of another model, and keeps its place among its own', () => {
    const { look } = tab();
    look(['Xbox', 'Xbox']);
    look([]);
    expect(look(['Sony', 'Xbox'])).toEqual(['1 Xbox', '2 Sony']);
  });
});

describe('gamepads of one model', () => {
  it('are in no doubt while only one has slept, or after a reload', () => {
    const { list, look, reload } = tab();
    for (const pads of [['Xbox'], ['Xbox', 'Xbox'], [null, 'Xbox'], ['Xbox', 'Xbox']]) {
      look(pads);
      expect(list.doubt).toBeUndefined();
    }
    const again = reload();
    again.look(['Xbox', 'Xbox']);
    expect(again.list.doubt).toBeUndefined();
  });

  it('are in doubt once both have slept, until one is identified', () => {
    const { list, look } = tab();
    look(['Xbox', 'Xbox']);
    look([]);
    look(['Xbox']);
    look(['Xbox', 'Xbox']);
    expect(list.doubt).toEqual({ pad: 0, among: [0, 1] });
    list.identify(0, 1);
    expect(list.doubt).toBeUndefined();
    expect(look(['Xbox'])).toEqual(['1 Xbox']);
    expect(look(['Xbox', 'Xbox'])).toEqual(['0 Xbox', '1 Xbox']);
    expect(list.doubt).toBeUndefined();
  });
});

describe('a gamepad that a driver lists twice', () => {
  it('is one pad, whichever listing shows a press first, and has the layout that the browser knows', () => {
    const { look, reload } = tab();
    look(['Raw!', 'Xbox']);
    for (const pads of [
      ['Raw!', 'Xbox!'],
      ['Raw', 'Xbox'],
      ['Raw', 'Xbox!'],
      ['Raw!', 'Xbox!'],
    ])
      expect(look(pads, pads.join() === 'Raw,Xbox!' ? 500 : 30)).toEqual(['0 Xbox']);
    expect(look(['Raw', 'Xbox'], 500)).toEqual(['0 Xbox']);
    expect(reload().look(['Xbox', 'Raw'])).toEqual(['0 Xbox']);
  });

  it('is not two of one model, nor two that were first pressed apart', () => {
    expect(tab().look(['Xbox!', 'Xbox!'])).toHaveLength(2);
    const { look, reload } = tab();
    look(['Xbox!', 'Sony']);
    expect(look(['Xbox!', 'Sony!'], 200)).toHaveLength(2);
    expect(reload().look(['Xbox!', 'Sony!'])).toHaveLength(2);
  });

  it('turns out to be two when one is pressed alone', () => {
    const { look } = tab();
    expect(look(['Xbox!', 'Sony!'])).toHaveLength(1);
    look(['Xbox', 'Sony']);
    look(['Xbox', 'Sony!'], 500);
    expect(look(['Xbox', 'Sony!'], 90)).toEqual(['0 Xbox', '1 Sony']);
  });
});
