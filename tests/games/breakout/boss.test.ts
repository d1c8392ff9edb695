import { describe, expect, it } from 'vitest';
import { seconds } from '../../../shared/core/units.ts';
import { bossAt, untilVolley } from '../../../shared/games/breakout/boss.ts';
import { brickIn } from '../../../shared/games/breakout/bricks.ts';
import { has, inPlay } from '../../../shared/games/breakout/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { court } from './court.ts';

/** The boss of a quick match, with its guard already broken, and no balls. */
function fight(mode = 'solo') {
  const base = court(mode as never, { rules: 2, settings: { length: 'quick' } });
  const { world, tuning, step, ball } = base;
  world.left = 0;
  step(1 + tuning.wallGap);
  world.balls = [];
  world.cells = world.cells.map((value) => (brickIn(value).kind === 'boss' ? value : 0));
  world.left = 16;
  world.players[0].score = 0;
  tuning.lightningAfter = Infinity;
  /** From just below, where two of its cells meet. */
  function hit(advance = step) {
    const { x, y } = bossAt(world, tuning);
    const thrown = ball(Math.round(x), y + 46);
    advance(1);
    world.balls.pop();
    return thrown;
  }
  return { ...base, hit };
}

describe('a boss', () => {
  it.each([
    ['a ball', false, 3],
    ['a fireball', true, 5],
  ])('turns back %s, and loses health once for it', (_, burns, damage) => {
    const { world, tuning, hit, grant } = fight();
    if (burns) grant('fireball');
    expect(hit().down).toBe(true);
    expect([tuning.boss.health - world.bossHealth, world.players[0].score]).toEqual([damage, 100 * damage]);
    expect(world.left).toBe(16);
  });

  it('rebuilds its guard for each third of its health', () => {
    const { world, hit, all } = fight();
    const guarded = [1, 2].map(() => {
      hit();
      return world.left > 16;
    });
    expect([guarded, all('bossPhase').length]).toEqual([[false, true], 1]);
  });

  it.each([
    [18, 1],
    [12, 2],
    [6, 3],
  ])('with %i health throws %i sparks', (health, sparks) => {
    const { world, tuning, step } = fight();
    world.bossHealth = health;
    step(untilVolley(world, tuning));
    expect(world.sparks).toHaveLength(sparks);
  });

  it.each([
    ['stays', 0, true],
    ['moves away', 100, false],
  ])('has a spark for a paddle that %s', (_, aim, isNarrowed) => {
    const { world, tuning, step } = fight();
    step(untilVolley(world, tuning));
    step(seconds(2), { aim });
    expect([has(world.players[0], 'narrow', world.tick), world.lives]).toEqual([isNarrowed, 3]);
  });

  it('pays a prize, takes no more balls, and ends the match once it has fallen', () => {
    const { world, step, hit, ball } = fight();
    world.bossHealth = 1;
    ball(60, 470, { down: true });
    hit();
    expect([world.players[0].score, world.outcome, world.balls.some(inPlay)]).toEqual([5300, Outcome.open, false]);
    step(seconds(2));
    expect([world.outcome, world.lives]).toEqual([Outcome.won, 3]);
  });

  it('is never beaten in a prediction', () => {
    const { world, hit, predict, all } = fight();
    world.bossHealth = 1;
    hit((ticks) => predict(ticks, 0));
    expect([world.bossHealth, all('bossHit').length]).toEqual([1, 1]);
  });

  it("leaves a spark on a teammate's paddle to the server", () => {
    const zaps = [0, 1].map((me) => {
      const { world, tuning, step, predict, all } = fight('coop');
      step(untilVolley(world, tuning));
      predict(seconds(2), me);
      return all('zap').map(({ player }) => player === me);
    });
    expect(zaps.flat()).toEqual([true]);
  });
});
