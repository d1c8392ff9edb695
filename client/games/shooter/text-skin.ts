import { wrap } from '../../../shared/core/maths.ts';
import type { Upgrade } from '../../../shared/games/shooter/upgrades.ts';
import type { Pen } from '../../kit/view.ts';
import { offer } from './upgrades.ts';

/** By quarter turns. */
const ARROWS = '>v<^';
const ENEMY = { text: 'X', size: 24 };
const BOSS = { text: '  XXX\n XXXX\nXXXXX\n XXXX\n  XXX', size: 16 };
const WAVE = [0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 2, 2, 1, 0].map((bow) => `${' '.repeat(bow)}))`.padEnd(5)).join('\n');

const UPGRADES: Record<Upgrade, string> = {
  power: '=',
  pierce: '->',
  wide: '|)',
  overdrive: '>>',
  drone: ':>',
  blast: '*',
  mender: '()',
  magnet: 'U',
  reactor: 'B',
  combo: 'oo',
};

/** What stands for each sprite. Those that are not listed are left out. */
const LETTERS: Record<string, { text: string; size: number }> = {
  ship: { text: '>', size: 24 },
  broadShip: { text: '>', size: 40 },
  drone: { text: '>', size: 16 },
  sweep: { text: '=)', size: 16 },
  plate: { text: '#', size: 16 },
  target: { text: '+', size: 48 },
  hauler: { text: '[]\n[]', size: 16 },
  raider: { text: '<', size: 24 },
  ...Object.fromEntries(
    Object.entries(UPGRADES).map(([kind, text]) => [offer.spriteOf(kind as Upgrade), { text, size: 16 }]),
  ),
  shot: { text: '-', size: 16 },
  heavyShot: { text: '=', size: 16 },
  wideShot: { text: ')', size: 24 },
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
  letters.sprite = (name, x, y, { colour, alpha, flash, upright, angle = 0 } = {}) => {
    if (!(name in LETTERS)) return;
    const { size } = LETTERS[name];
    const text = name === 'chevron' ? ARROWS[wrap(Math.round(angle / 90), ARROWS.length)] : LETTERS[name].text;
    const lettering = { size, alpha, colour: flash ? 'white' : colour, isArt: !upright } as const;
    text.split('\n').forEach((line, row, lines) => {
      pen.text(line, x, y + (row - (lines.length - 1) / 2) * size, lettering);
    });
  };
  return Object.defineProperty(letters, 'screen', { value: pen.screen === pen ? letters : lettered(pen.screen) });
}
