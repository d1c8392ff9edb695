import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import {
  COMMANDS,
  KEY_SETS,
  keysOf,
  rebind,
  remapped,
  rereadBindings,
  resetBindings,
} from '../../client/controls/bindings.ts';
import { buttonsOf, ownerName, readGamepad } from '../../client/controls/gamepad.ts';
import { keyName, keysHelp, learnKeyName } from '../../client/controls/key-names.ts';
import { letterOf } from '../../client/controls/keyboard.ts';
import { cardOf } from '../../client/games/index.ts';
import { webStorage } from '../support/web-storage.ts';

const bindKey = (set, command, code) => rebind({ wasd: keysOf('wasd'), arrows: keysOf('arrows') }, set, command, code);
const help = (game) => keysHelp(cardOf(game)).replace(/\p{Cf}/gu, '');

beforeEach(() => {
  remapped.value = {};
});

describe('a remapped key', () => {
  it('is named in the help, until the keys are reset', () => {
    expect(help('invaders')).toBe('← → move, Space fires');
    bindKey('arrows', 'fire', 'ShiftRight');
    bindKey('arrows', 'left', 'KeyJ');
    expect(help('invaders')).toBe('J → move, Shift Right fires');
    resetBindings([...KEY_SETS]);
    expect(help('invaders')).toBe('← → move, Space fires');
  });

  it('changes places with the other player’s key, if it was theirs', () => {
    expect(bindKey('wasd', 'fire', 'ArrowUp')).toBe('up');
    expect([keysOf('wasd').fire, keysOf('arrows').up]).toEqual([['ArrowUp'], ['Space']]);
  });

  it('does not undo what another tab has changed', ({ onTestFinished }) => {
    const theirs = { wasd: { ...keysOf('wasd'), fire: ['KeyG'] } };
    vi.stubGlobal('localStorage', webStorage({ '2up.bindings': JSON.stringify(theirs) }));
    onTestFinished(() => void vi.unstubAllGlobals());
    rereadBindings();
    bindKey('arrows', 'fire', 'KeyL');
    expect(JSON.parse(localStorage['2up.bindings'])).toMatchObject({ ...theirs, arrows: { fire: ['KeyL'] } });
  });

  it('never has two jobs, and leaves no job without a key', () => {
    const codes = fc.constantFrom('KeyW', 'KeyA', 'KeyJ', 'Space', 'Enter', 'NumpadEnter', 'ArrowUp');
    const change = fc.tuple(fc.constantFrom(...KEY_SETS), fc.constantFrom(...COMMANDS.slice(0, -1)), codes);
    const holds = fc.property(fc.array(change), (changes) => {
      remapped.value = {};
      for (const [set, command, code] of changes) {
        bindKey(set, command, code);
        const lists = KEY_SETS.flatMap((each) => Object.values(keysOf(each)));
        expect(keysOf(set)[command]).toEqual([code]);
        expect(lists.filter((list) => list.length > 0)).toHaveLength(10);
        expect(new Set(lists.flat()).size).toBe(lists.flat().length);
      }
    });
    fc.assert(holds, { seed: 1 });
  });

  it('is called what is printed on it', () => {
    learnKeyName({ code: 'KeyQ', key: 'a' });
    learnKeyName({ code: 'KeyL', key: 'д' });
    expect(['KeyQ', 'KeyL'].map(keyName)).toEqual(['A', 'L']);
  });
});

describe('a remapped gamepad', () => {
  const pad = (index, pressed = -1, axes = [0, 0, 0, 0]) => {
    const buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: button === pressed }));
    return { index, ordinal: index, id: 'Xbox', mapping: 'standard', buttons, axes };
  };
  const bind = (command, input) =>
    rebind({ [ownerName(pad(0))]: buttonsOf(pad(0)) }, ownerName(pad(0)), command, input);

  it('takes buttons and sticks, and leaves another of its model as it was', () => {
    bind('fire', 'b4');
    bind('left', 'a2-');
    expect(readGamepad(pad(0, 4, [0, 0, -1, 0]))).toMatchObject({ x: -1, fire: true });
    expect(readGamepad(pad(0, 0, [-1, 0, 0, 0]))).toMatchObject({ x: 0, fire: false });
    expect(readGamepad(pad(1, 0, [-1, 0, 0, 0]))).toMatchObject({ x: -1, fire: true });
  });

  it('takes one of the fire buttons, and the others still fire', () => {
    expect(bind('left', 'b2')).toBeUndefined();
    expect([2, 0].map((button) => readGamepad(pad(0, button)))).toMatchObject([
      { x: -1, fire: false },
      { x: 0, fire: true },
    ]);
  });
});

it.each([
  ['AZERTY', 'm', 'Semicolon', 'm'],
  ['Turkish F, whose ı is no R', 'ı', 'KeyR', 'ı'],
  ['Cyrillic', 'з', 'KeyP', 'p'],
  ['Cyrillic, which has a letter for the comma', 'б', 'Comma', ','],
  ['Arabic, which has two letters on a key', 'لا', 'KeyB', 'b'],
  ['an IME', 'Process', 'KeyR', 'r'],
  ['an IME, which has a wide space', '\u3000', 'Space', ' '],
])('a shortcut is found on %s', (_layout, key, code, shortcut) => expect(letterOf({ key, code })).toBe(shortcut));
