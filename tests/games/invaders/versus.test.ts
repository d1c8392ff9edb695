import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { FIRST_SHOT } from '../../../shared/games/invaders/hits.ts';
import { invaders } from '../../../shared/games/invaders/index.ts';
import { leanOf } from '../../../shared/games/invaders/versus.ts';
import { DOWN, UP } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { field, quietField, stillField } from './field.ts';

/** Gives these players a bomb on their last life. */
function lose({ world, bombAt, step }: ReturnType<typeof field>, ...players: number[]) {
  step(world.hold);
  for (const player of players) {
    world.players[player].lives = 1;
    bombAt(world.players[player].x, [430, 50][player], [24, -24][player]);
  }
  step();
}

describe('versus', () => {
  it('puts ships at the bottom and the top, with the formation midway', () => {
    const versus = field('versus');
    const [bottom, top] = invaders.bodies(versus.world, versus);
    expect([bottom.y, top.y, leanOf(versus.formation, versus.tuning)]).toEqual([440, 40, 0]);
  });

  it.each([
    [0, 1],
    [20, 0],
  ])('lets the shot of a rival who is late for %i more ticks take %i lives', (late, lost) => {
    const { world, shotAt, step } = quietField('versus', { rules: 3 });
    const [shooter, target] = world.players;
    const { lives } = target;
    Object.assign(target, { safeUntil: 0 });
    shooter.late = late;
    shotAt(target.x, 70);
    step(10);
    expect(lives - target.lives).toBe(lost);
  });

  it('bombs both ways alike', () => {
    const bombs = stillField('versus').bombsOver(seconds(10));
    const [down, up] = [DOWN, UP].map((way) =>
      bombs.filter(({ dy }) => dy * way > 0).map(({ x, y, fired }) => [x, (y - 240) * way, fired]),
    );
    expect(down).toHaveLength(15);
    expect(up).toEqual(down);
  });

  it('turns the formation at the edge without a step down', () => {
    const { formation, bombsOver } = field('versus');
    const { y, heading } = formation;
    bombsOver(seconds(7));
    expect([formation.y, formation.heading]).toEqual([y, -heading]);
  });

  it('refills from the middle outward', () => {
    const { formation, tuning, lineUp, bombsOver } = stillField('versus');
    lineUp('.', '.', '.', '.', '.');
    const growth = range(3).map(() => {
      bombsOver(tuning.versus.refillEvery);
      return formation.cells.join('');
    });
    expect(growth).toEqual(['00100', '01110', '11111']);
  });

  it('grows no alien back on top of a ship', () => {
    const { world, formation, lineUp, bombsOver } = stillField('versus');
    lineUp('.', '.', 'o', '.', '.');
    Object.assign(formation, { y: 330, pushedTo: 330 });
    bombsOver(seconds(3));
    expect([formation.cells.join(''), world.stage]).toEqual(['11100', 0]);
  });

  it.each([
    [0, 0, -4],
    [1, 0, 4],
    [0, 30, -8],
    [1, 60, 16],
  ])('pushes toward the rival of player %i, after %i s, by %i px', (player, age, push) => {
    const { world, formation, tuning, columnX, shoot, step } = quietField('versus');
    step(seconds(age));
    world.players[player].x = columnX(0);
    shoot(player);
    step(10);
    expect(leanOf(formation, tuning)).toBe(push);
  });

  it('favours neither seat when both hit the same alien at once', () => {
    const { world, formation, tuning, lineUp, columnX, shoot, eventsOf } = quietField('versus');
    lineUp('.', '.', 'o', '.', '.');
    for (const ship of world.players) ship.x = columnX(0);
    shoot(0, 1);
    expect([eventsOf('kill').length, leanOf(formation, tuning)]).toEqual([2, 0]);
  });

  it.each([0, 1])('lets player %i hit the rival through a gap', (player) => {
    const { world, shoot, eventsOf } = quietField('versus');
    shoot(player);
    expect([world.players[player].lives, world.players[1 - player].lives]).toEqual([3, 2]);
    expect(eventsOf('hit')[0].subject).toBeGreaterThanOrEqual(FIRST_SHOT);
  });

  it.each([
    [1000, [0, 1]],
    [-1000, [1, 0]],
  ])('gives the round to whoever overruns the other, pushed to %i', (pushedTo, scores) => {
    const { world, formation, step } = quietField('versus');
    formation.pushedTo = pushedTo;
    step(seconds(1));
    expect(world.players.map(({ roundsWon }) => roundsWon)).toEqual(scores);
  });

  it('is best of three, each round with three lives', () => {
    const versus = quietField('versus');
    const { world } = versus;
    lose(versus, 0);
    lose(versus, 1);
    expect([world.outcome, ...world.players.map(({ lives }) => lives)]).toEqual([Outcome.open, 3, 3]);
    lose(versus, 0);
    expect([world.outcome, world.winners]).toEqual([Outcome.decided, 0b10]);
  });

  it('is decided by rounds, whoever has more points', () => {
    const versus = quietField('versus', { settings: { length: 'quick' } });
    versus.world.players[0].score = 500;
    lose(versus, 0);
    expect([versus.world.winners, versus.world.players[1].score]).toEqual([0b10, 100]);
  });

  it('needs no third round after two to nothing', () => {
    const versus = quietField('versus');
    for (const _ of range(2)) lose(versus, 1);
    expect(versus.world.winners).toBe(0b01);
  });

  it('is a draw if both lose the only round together', () => {
    const versus = quietField('versus', { settings: { length: 'quick' } });
    lose(versus, 0, 1);
    expect(versus.world.winners).toBe(0b11);
  });

  it('ends a long round against whoever has the formation in their half', () => {
    const { world, formation, tuning, step } = quietField('versus');
    formation.pushedTo += 4;
    step(tuning.versus.longestRound);
    expect(world.players.map(({ roundsWon }) => roundsWon)).toEqual([0, 1]);
  });
});
