import type { Pen } from '../../kit/view.ts';

const ENEMY = { text: 'X', size: 24 };
const BOSS = { text: '  XXX\n XXXX\nXXXXX\n XXXX\n  XXX', size: 16 };
const WAVE = [0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 2, 2, 1, 0].map((bow) => `${' '.repeat(bow)}))`.padEnd(5)).join('\n');

/** What stands for each sprite. Those that are not listed are left out. */
const LETTERS: Record<string, { text: string; size: number }> = {
  ship: { text: '>', size: 24 },
  fighter: { text: '>', size: 40 },
  shot: { text: '-', size: 16 },
  drifter: ENEMY,
  weaver: ENEMY,
  diver: ENEMY,
  gunner: ENEMY,
  armoured: { text: 'X', size: 32 },
  mine: { text: '*', size: 32 },
  serpent: { text: 'X', size: 32 },
  segment: { text: 'x', size: 24 },
  firebird: { text: '  /\n<X=\n  \\', size: 16 },
  hunter: { text: '<', size: 24 },
  warden: BOSS,
  manta: BOSS,
  hive: BOSS,
  bullet: { text: 'o', size: 16 },
  lance: { text: '<==========', size: 16 },
  bubble: { text: '( )', size: 16 },
  halo: { text: '[ ]', size: 16 },
  beacon: { text: '!', size: 16 },
  bomb: { text: 'B', size: 16 },
  chevron: { text: '>', size: 8 },
  spark: { text: '+', size: 16 },
  wave: { text: WAVE, size: 32 },
  spread: { text: '[W]', size: 16 },
  rapid: { text: '[R]', size: 16 },
  shield: { text: '[S]', size: 16 },
};

/** The text skin: the same pen, but one that writes a letter wherever it is asked for a sprite. */
export function lettered(pen: Pen): Pen {
  const letters: Pen = Object.create(pen);
  letters.cached = (name, inputs, draw) => pen.cached(`lettered ${name}`, inputs, (inner) => draw(lettered(inner)));
  letters.sprite = (name, x, y, { colour, alpha, flash, upright } = {}) => {
    if (!(name in LETTERS)) return;
    const { text, size } = LETTERS[name];
    const lettering = { size, alpha, colour: flash ? 'white' : colour, isArt: !upright } as const;
    text.split('\n').forEach((line, row, lines) => {
      pen.text(line, x, y + (row - (lines.length - 1) / 2) * size, lettering);
    });
  };
  return Object.defineProperty(letters, 'screen', { value: pen.screen === pen ? letters : lettered(pen.screen) });
}
