// What a close view adds, so that its player knows what is beyond it: a small map, and arrows at the edge.
import type { Point } from '../../../../shared/core/maths.ts';
import { acrossOf, isOnBoard, MIDDLE, reachAt, stepsOutside } from '../../../../shared/games/snake/arena/board.ts';
import { Food, forEachFood, multiplierOf } from '../../../../shared/games/snake/arena/food.ts';
import { areTeammates } from '../../../../shared/games/snake/arena/obstacles.ts';
import { CLOSING } from '../../../../shared/games/snake/arena/tuning.ts';
import { times } from '../../../kit/numbers.ts';
import type { Colour } from '../../../kit/palette.ts';
import { plate } from '../../../kit/plate.ts';
import type { Pen } from '../../../kit/view.ts';
import type { SnakeFrame } from '../snakes.ts';
import { type Camera, isSeen } from './camera.ts';
import { colourIn } from './crowd.ts';

const MAP = { width: 84, height: 56, inset: 6 };
/** How far beyond the screen a golden apple is pointed out, in cells. */
const SCENT = 10;
const ARROW_INSET = 14;

function drawMap(pen: Pen, frame: SnakeFrame, { follows }: Camera): void {
  const { world } = frame;
  const own = world.players[follows];
  const scale = MAP.height / (2 * world.reach + 1);
  const onMap = (at: Point): Point => ({
    x: pen.field.width - MAP.inset - MAP.width / 2 + (at.x - MIDDLE.x) * scale,
    y: MAP.inset + MAP.height / 2 + (at.y - MIDDLE.y) * scale,
  });
  const block = (at: Point, width: number, height: number, colour: Colour, alpha?: number): void =>
    pen.rect(onMap(at).x - width / 2, onMap(at).y - height / 2, width, height, colour, alpha);
  const reach = reachAt(world, world.tick);
  block(MIDDLE, MAP.width + 4, MAP.height + 4, reach < world.reach ? 'red' : 'slate', 0.8);
  block(MIDDLE, (2 * acrossOf(reach) + 1) * scale, (2 * reach + 1) * scale, 'black', 0.85);
  for (const snake of world.players) {
    if (isOnBoard(snake)) block(snake, 2, 2, areTeammates(own, snake) ? colourIn(frame, follows) : 'grey', 0.7);
  }
  const leader = world.players[world.leader];
  if (leader) pen.sprite('crown', onMap(leader).x, onMap(leader).y, { scale: 1 });
  block(own, 7, 7, 'white');
  block(own, 3, 3, colourIn(frame, follows));
}

/** An arrow where the line from the middle of the screen to a cell leaves it, and behind it what it points to. */
function pointTo(pen: Pen, camera: Camera, target: Point, colour: Colour, icon?: string): void {
  const { width, height } = pen.field;
  const [dx, dy] = [target.x - camera.middle.x, target.y - camera.middle.y];
  const length = Math.hypot(dx, dy);
  if (length === 0) return;
  const toEdge = length * Math.min((width / 2 - ARROW_INSET) / Math.abs(dx), (height / 2 - ARROW_INSET) / Math.abs(dy));
  const at = (away: number): [number, number] => [width / 2 + (dx / length) * away, height / 2 + (dy / length) * away];
  pen.sprite('arrow', ...at(toEdge), { colour, angle: (Math.atan2(dy, dx) * 180) / Math.PI });
  if (icon) pen.sprite(icon, ...at(toEdge - 18), { scale: 1.5, alpha: 0.8 });
}

function drawArrows(pen: Pen, { world }: SnakeFrame, camera: Camera): void {
  const own = world.players[camera.follows];
  const leader = world.players[world.leader];
  if (leader && isOnBoard(leader) && !isSeen(camera, leader, -2)) pointTo(pen, camera, leader, 'yellow', 'crown');
  const safe = reachAt(world, world.tick + CLOSING.warning);
  if (stepsOutside(safe, own.x, own.y) > 0) pointTo(pen, camera, MIDDLE, 'red');
  const nearest = { x: 0, y: 0, away: Infinity };
  forEachFood(world, camera.middle, { x: camera.sees.x + SCENT, y: camera.sees.y + SCENT }, (x, y, kind) => {
    const away = Math.abs(x - own.x) + Math.abs(y - own.y);
    if (kind === Food.golden && away < nearest.away && stepsOutside(safe, x, y) === 0)
      Object.assign(nearest, { x, y, away });
  });
  if (nearest.away < Infinity && !isSeen(camera, nearest, -2)) pointTo(pen, camera, nearest, 'yellow', 'golden');
}

export function drawBearings(pen: Pen, frame: SnakeFrame, camera: Camera): void {
  const own = frame.world.players[camera.follows];
  if (!own || own.length === 0) return;
  drawMap(pen, frame, camera);
  drawArrows(pen, frame, camera);
  if (multiplierOf(own) > 1 && isOnBoard(own))
    plate(pen, times(multiplierOf(own)), { x: 26, y: 18 }, { colour: 'orange' });
}
