// What can be painted, with its picture and its name.
import t from '#text/editor';
import { BONUSES, BRICKS, type Brick } from '../../../shared/games/breakout/bricks.ts';
import { sprites } from '../../games/breakout/art.ts';
import { colourOfBrick, GIFT_COLOURS } from '../../games/breakout/looks.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Art } from '../../kit/view.ts';
import { NOTHING, type Paint } from './edits.ts';

export interface Brush extends Paint {
  name(): string;
  art: Art;
  colour: Colour;
}

const CROSS = 'r.....r .r...r. ..r.r.. ...r... ..r.r.. .r...r. r.....r'; // not shown

function brickBrush(brick: Brick): Brush {
  const { kind, letter, hits } = brick;
  const [frames, colour] = [sprites[kind], colourOfBrick(brick)];
  // A file has no letter for the other kinds.
  const name = (): string => t.brick[kind as keyof typeof t.brick]({ colour, hits });
  return { layer: 'bricks', letter, name, art: frames[hits - 1] ?? frames[0], colour };
}

function bonusBrush({ letter, gift }: (typeof BONUSES)[number]): Brush {
  const name = (): string => t.capsule[gift]({ size: Number(letter) + 1 });
  return { layer: 'bonuses', letter, name, art: sprites[gift][0], colour: GIFT_COLOURS[gift] };
}

const isSomething = ({ letter }: { letter: string }): boolean => letter !== NOTHING;
const byLetter = (brushes: Brush[]): Map<string, Brush> => new Map(brushes.map((brush) => [brush.letter, brush]));

export const BRUSHES: Record<Paint['layer'], Map<string, Brush>> = {
  bricks: byLetter(BRICKS.filter(isSomething).map(brickBrush)),
  bonuses: byLetter(BONUSES.filter(isSomething).map(bonusBrush)),
};

/** What the palette offers for a layer. Files have several letters for some colours, and it has one of each. */
export function paletteOf(layer: Paint['layer']): Brush[] {
  const all = [...BRUSHES[layer].values()];
  const names = all.map(({ name }) => name());
  const eraser: Brush = { layer, letter: NOTHING, name: t.erasers[layer], art: CROSS, colour: 'red' };
  return [...all.filter((_, index) => names.indexOf(names[index]) === index), eraser];
}
