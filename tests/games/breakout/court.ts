import { CELLS, COLUMNS, cellOf, countBricks } from '../../../shared/games/breakout/bricks.ts';
import { ballAt, centreOf, inPixels } from '../../../shared/games/breakout/field.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { type Ball, BallState, NOBODY, POWERS, type Power, SUBPIXELS } from '../../../shared/games/breakout/world.ts';
import type { Mode } from '../../../shared/match/setup.ts';
import { blank } from '../../../shared/sync/shape.ts';
import { type Choices, table } from '../../support/matches.ts';

export const cell = (row: number, column: number): number => row * COLUMNS + column;

/** A field with no balls, and a brick in each top corner so that the wall is not yet clear. Rules 1 by default. */
export function court(mode: Mode = 'solo', choices: Choices = {}) {
  const base = table(breakout, mode, { rules: 1, ...choices });
  const { world, simulation, events, step } = base;
  world.balls = [];
  world.floors = 0;
  world.cells = Array(CELLS).fill(0);

  function brick(at: number, letter: string, bonus = '.'): void {
    world.cells[at] = cellOf(letter, bonus);
    world.left = countBricks(world.cells);
  }

  /** A ball in flight, placed in pixels. */
  function ball(x: number, y: number, fields: Partial<Ball> = {}): Ball {
    const place = { x: x * SUBPIXELS, y: y * SUBPIXELS, since: world.tick };
    world.balls.push(blank(BallState, { holder: NOBODY, speed: 160, ...place, ...fields }));
    return world.balls[world.balls.length - 1];
  }

  /** Sends a ball at a cell from just below, and takes it away once it has struck. */
  function strike(at: number, fields: Partial<Ball> = {}): Ball {
    const { x, y } = centreOf(at, base.tuning);
    const thrown = ball(x, y + 16, fields);
    step();
    world.balls.pop();
    return thrown;
  }

  /** Frees a capsule above the first paddle, and waits for it to land. */
  function drop(bonus: string): void {
    world.players[0].x = centreOf(cell(17, 6), base.tuning).x;
    brick(cell(17, 6), 'd', bonus);
    strike(cell(17, 6));
    step(40);
  }

  function grant(power: Power, player = 0): void {
    world.players[player].until[POWERS.indexOf(power)] = world.tick + base.tuning.lasts[power];
  }

  /** Steps as the browser of these players would. */
  function predict(ticks: number, ...local: number[]): void {
    const inputs = world.players.map(() => 0);
    for (let tick = 0; tick < ticks; tick++) simulation.step(world, inputs, (event) => events.push(event), local);
  }

  for (const corner of [0, COLUMNS - 1]) brick(corner, 'c');
  return {
    ...base,
    ...{ brick, ball, strike, drop, grant, predict },
    where: (thing: Ball) => inPixels(ballAt(world, thing, simulation)),
    all: (kind: string) => events.filter((event) => event.kind === kind),
  };
}
