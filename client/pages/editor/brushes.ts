// What can be painted, with its picture and its name.
import { BONUSES, BRICKS, type Brick } from '../../../shared/games/breakout/bricks.ts';
import { sprites } from '../../games/breakout/art.ts';
import { colourOfBrick, GIFTS } from '../../games/breakout/looks.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Art } from '../../kit/view.ts';
import { capitalised, counted } from '../../ui/format.ts';
import { NOTHING, type Paint } from './edits.ts';

export interface Brush extends Paint {
  name: string;
  art: Art;
  colour: Colour;
}

const NAMES: Partial<Record<Brick['kind'], (brick: Brick) => string>> = {
  tough: ({ hits }) => `Tough: ${counted(hits, 'hit')}`,
  healing: ({ hits }) => `Healing: ${counted(hits, 'hit')}, and mends itself`,
  hidden: () => 'Hidden until it is hit',
  exploding: () => 'Exploding: takes its neighbours',
  growing: () => 'Growing: leaves a ring of bricks',
  stone: () => 'Stone: only a fireball breaks it',
  bumper: () => 'Bumper: stone that bounces at random',
  steel: () => 'Steel: nothing breaks it',
};

function brickBrush(brick: Brick): Brush {
  const [frames, colour] = [sprites[brick.kind], colourOfBrick(brick)];
  const name = NAMES[brick.kind]?.(brick) ?? `${capitalised(colour)} brick`;
  return { layer: 'bricks', letter: brick.letter, name, art: frames[brick.hits - 1] ?? frames[0], colour };
}

function bonusBrush({ letter, gift }: (typeof BONUSES)[number]): Brush {
  const { word, colour } = GIFTS[gift];
  const name = `${capitalised(word.toLowerCase()) || `Points (size ${Number(letter) + 1})`} capsule`;
  return { layer: 'bonuses', letter, name, art: sprites[gift][0], colour };
}

const isSomething = ({ letter }: { letter: string }): boolean => letter !== NOTHING;
const byLetter = (brushes: Brush[]): Map<string, Brush> => new Map(brushes.map((brush) => [brush.letter, brush]));

export const BRICK_BRUSHES = byLetter(BRICKS.filter(isSomething).map(brickBrush));
export const BONUS_BRUSHES = byLetter(BONUSES.filter(isSomething).map(bonusBrush));

/** Files have several letters for some colours. The palette offers one of each. */
export const distinct = (brushes: Map<string, Brush>): Brush[] =>
  [...brushes.values()].filter(({ name }, index, all) => all.findIndex((each) => each.name === name) === index);
