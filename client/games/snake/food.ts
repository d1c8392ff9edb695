// Apples, gems and the key.

import { clamp, type Point } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { hasGem } from '../../../shared/games/snake/apples.ts';
import { mapOf, paceOf } from '../../../shared/games/snake/board.ts';
import { canFlee, MAX_HOPS, type Runner } from '../../../shared/games/snake/fleeing.ts';
import { NONE, STEPS } from '../../../shared/games/snake/grid.ts';
import { type Apple, canEat } from '../../../shared/games/snake/world.ts';
import { colourOf } from '../../kit/decor.ts';
import { digits } from '../../kit/numbers.ts';
import type { Colour } from '../../kit/palette.ts';
import { drawRing } from '../../kit/trail.ts';
import type { Pen } from '../../kit/view.ts';
import { solidityOf } from './field.ts';
import type { SnakeFrame } from './snakes.ts';

const SPROUT_TIME = seconds(0.2);
const Gait = { standing: 0, running: 1, tired: 2 } as const;

type DrawApple = (pen: Pen, frame: SnakeFrame, apple: Apple, scale: number) => void;

const bobOf = (pen: Pen, cell: number): number => ((pen.clock * 1.5 + cell / 7) % 1 < 0.5 ? -1 : 0);

function drawGlint(pen: Pen, x: number, y: number): void {
  pen.sprite('glint', x + 5, y - 3, { frame: 1 + pen.clock * 6 });
}

/** A ring of dots, of which this share is left. */
export const drawTimeRing = (pen: Pen, { x, y }: Point, share: number, colour: Colour): void =>
  drawRing(pen, { x, y: y + 1 }, 15, { dots: 12, side: 3, colour, alpha: 0.85, share });

/** The scale of something that springs up. */
export function sproutOf({ time }: SnakeFrame, { grewAt }: { grewAt: number }): number {
  const ripe = grewAt === 0 ? 1 : clamp((time - grewAt + 1) / SPROUT_TIME, 0, 1);
  return 2 * ripe + Math.sin(ripe * Math.PI);
}

/** Like a snake's head, a runner glides into the cell that it already holds. `left` is the share of the hop to go. */
export function hopAt({ time, tuning }: SnakeFrame, runner: Runner, hopTime: number): Point & { left: number } {
  const { x, y } = tuning.grid.centres[runner.cell];
  const left = runner.hops === 0 ? 0 : clamp(1 - (time - runner.hoppedAt + 1) / hopTime, 0, 1);
  const [step, back] = [STEPS[runner.way], left * tuning.grid.cellSize];
  return { x: x - step.x * back, y: y - step.y * back - 5 * Math.sin(left * Math.PI), left };
}

const drawGolden: DrawApple = (pen, { time, tuning }, apple, scale) => {
  const { x, y } = tuning.grid.centres[apple.cell];
  const left = clamp(1 - (time - apple.grewAt) / tuning.goldenLife, 0, 1);
  drawTimeRing(pen, { x, y }, left, 'yellow');
  pen.sprite('golden', x, y, { scale, alpha: Math.min(1, 0.3 + left * 2.5) });
  drawGlint(pen, x, y);
};

const drawKey: DrawApple = (pen, { tuning }, { cell }, scale) => {
  const { x, y } = tuning.grid.centres[cell];
  pen.sprite('key', x, y + 2 * bobOf(pen, cell), { colour: 'yellow', scale });
  drawGlint(pen, x - 12, y - 4);
};

const drawRunner: DrawApple = (pen, frame, apple, scale) => {
  const { x, y, left } = hopAt(frame, apple, paceOf(frame.world, frame.tuning).stepTime);
  const gait = left > 0 ? Gait.running : apple.hops >= MAX_HOPS ? Gait.tired : Gait.standing;
  pen.sprite('runner', x, y, { colour: 'red', scale, frame: gait });
};

/** An apple for one colour bears its number, and is dim to everyone else. */
const drawPlain: DrawApple = (pen, frame, apple, scale) => {
  const { x, y } = frame.tuning.grid.centres[apple.cell];
  const edible = frame.me < 0 || canEat(apple, frame.me);
  const bob = edible ? bobOf(pen, apple.cell) : 0;
  const colour = apple.owner === NONE ? 'red' : colourOf(frame, apple.owner);
  pen.sprite('apple', x, y + bob, { colour, scale, frame: edible ? 0 : 1, alpha: edible ? 1 : 0.55 });
  if (apple.owner !== NONE) pen.text(digits(frame.seats[apple.owner] + 1), x + 1, y + 3 + bob, { colour: 'black' });
};

function drawerOf({ world, tuning }: SnakeFrame, apple: Apple): DrawApple {
  if (apple.golden) return drawGolden;
  if (apple.key) return drawKey;
  return canFlee(world, tuning, apple) ? drawRunner : drawPlain;
}

export function drawFood(pen: Pen, frame: SnakeFrame): void {
  const { world, tuning } = frame;
  const look = { colour: 'green', alpha: solidityOf(frame) } as const;
  mapOf(world, tuning).gems.forEach((cell, index) => {
    if (hasGem(world, index))
      pen.sprite('gem', tuning.grid.centres[cell].x, tuning.grid.centres[cell].y + bobOf(pen, cell), look);
  });
  for (const apple of world.apples) {
    if (apple.cell === NONE) continue;
    drawerOf(frame, apple)(pen, frame, apple, sproutOf(frame, apple));
  }
}
