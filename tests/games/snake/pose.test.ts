import { describe, expect, it } from 'vitest';
import { Interpolator } from '../../../client/feeds/interpolator.ts';
import { poseOf } from '../../../client/games/snake/pose.ts';
import { drawBody } from '../../../client/games/snake/skin.ts';
import { range } from '../../../shared/core/maths.ts';
import { TICK_MS } from '../../../shared/core/units.ts';
import { board, board2, grid, keys } from './board.ts';

const farthest = (points) =>
  Math.max(...points.slice(1).map(({ x, y }, at) => Math.hypot(x - points[at].x, y - points[at].y)));

describe('a drawn snake', () => {
  it('never jumps, head or tail, as it eats, turns and wraps round', () => {
    const { world, step, tuning } = board('> > A o', { left: 25, settings: { edges: 'wrap' } });
    const poses = range(60).map((tick) => {
      step(1, tick < 20 ? {} : tick < 30 ? keys.up : keys.left);
      const pose = poseOf(world.players[0], world.tick, tuning);
      return { head: pose.at(0), tail: pose.at(pose.length) };
    });
    expect(world.eaten).toBe(1);
    expect(farthest(poses.map(({ head }) => head))).toBeCloseTo(16 / 6);
    expect(farthest(poses.map(({ tail }) => tail))).toBeCloseTo(16 / 6);
  });

  it('is drawn in two pieces through a portal, with nothing between them', () => {
    const { world, move, tuning } = board2('> > > > > > > A', { left: 1, top: 9, settings: { map: 'portals' } });
    move(5);
    const drawn = [];
    drawBody(
      (_name, { x, y }, { width = 0, height = 0 }) => drawn.push({ x, y, size: Math.max(width, height) }),
      grid,
      poseOf(world.players[0], world.tick, tuning),
      'cyan',
      1,
    );
    expect(new Set(drawn.map(({ y }) => Math.round(y)))).toEqual(new Set([9.5 * 16, 20.5 * 16]));
    expect(Math.max(...drawn.map(({ size }) => size))).toBeLessThan(5 * 16);
  });

  it('swings onto its true path when a rival turned two cells ago', () => {
    const [guessed, real] = range(2).map(() => board('A < < . > > > > B', { mode: 'versus' }));
    guessed.step(17);
    real.step(17, {}, keys.up);
    const motion = new Interpolator(real.simulation, guessed.world);
    const drawn = ({ world, tuning }) => {
      const { time, at } = motion.frame(1, { world, confirmed: world, me: 0, seats: [0], events: [] });
      return poseOf(world.players[1], time, tuning, at(1)).at(0);
    };
    const heads = [drawn(guessed)];
    expect(motion.correct(real.world)).toBeGreaterThan(40);
    for (const _ of range(20)) {
      heads.push(drawn(real));
      motion.ease(TICK_MS);
    }
    expect(farthest(heads)).toBeLessThan(12);
    expect(heads[20].x).toBeCloseTo(poseOf(real.world.players[1], 17, real.tuning).at(0).x, 0);
  });
});
