// The walls of rules 1, and the order in which it plays them.
import { divide } from '../../../../core/maths.ts';
import { between, seededRng } from '../../../../core/random.ts';
import type { Length, Level } from '../../../../match/setup.ts';
import { readText } from '../../levels/format.ts';
import { type Wall, withMotions } from '../wall.ts';
import { early } from './early.ts';
import { late } from './late.ts';
import { middle } from './middle.ts';
import { versus } from './versus.ts';

export const CLASSIC_WALLS = readText(early + middle + late).levels;
export const VERSUS_WALLS = readText(versus).levels;
/** By team size. */
export const STANDARD_WALLS = [4, 6, 8, 10];

export function classicWall(stage: number, match: { seed: number; players: number; length: Length }): Level {
  const { seed, players, length } = match;
  // The first wall would not last a team long.
  if (length === 'quick') return CLASSIC_WALLS[players === 1 ? 0 : 4];
  if (length === 'endless' || stage === 0) return CLASSIC_WALLS[stage % CLASSIC_WALLS.length];
  // A standard match is too short for them all, so it draws one from each part of the list.
  const firstOf = (part: number) =>
    1 + divide((part - 1) * (CLASSIC_WALLS.length - 1), STANDARD_WALLS[players - 1] - 1);
  return CLASSIC_WALLS[between(seededRng(seed, stage), firstOf(stage), firstOf(stage + 1) - 1)];
}

/** One of these walls for a pool of rules 2, with a mark for each row if any move. */
export function classic(name: string, marks = ''): Wall {
  const level = CLASSIC_WALLS.find((each) => each.name === name);
  if (!level) throw new Error(`There is no wall "${name}"`);
  return withMotions(level, marks);
}
