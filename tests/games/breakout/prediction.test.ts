import { describe, expect, it } from 'vitest';
import { inPlay } from '../../../shared/games/breakout/world.ts';
import { court } from './court.ts';

describe('a predicted ball', () => {
  it('flies on past a guessed rival, and scores only once their input is known', () => {
    const [guess, known] = [[0], [1]].map((players) => {
      const game = court('versus');
      const missed = game.ball(200, 80);
      game.predict(30, ...players);
      return { ...game, missed };
    });
    expect([inPlay(guess.missed), guess.where(guess.missed).y]).toEqual([true, -70]);
    expect([guess.world.players[0].score, known.world.players[0].score]).toEqual([0, 1]);
  });

  it('is taken to be saved by a rival who has stalled', () => {
    const { world, ball, predict } = court('versus', { rules: 3 });
    const saved = ball(200, 80);
    world.players[1].late = 45;
    predict(20, 0);
    expect(saved.down).toBe(true);
  });

  it.each([0, 1, 2, 3])('can be saved by player %i of a team, whoever is above', (me) => {
    const { world, ball, predict, all } = court('coop', { seats: 4 });
    ball(world.players[me].x, 380, { down: true });
    predict(15, me);
    expect(all('return').map(({ player }) => player)).toEqual([me]);
  });

  it('is not lost while a teammate is guessed', () => {
    const { ball, predict, where } = court('coop');
    const missed = ball(60, 420, { down: true });
    predict(30, 0);
    expect([inPlay(missed), where(missed).y]).toEqual([true, 570]);
  });
});

it.each([
  [true, 0],
  [false, 1],
])("lets a late rival's ball score only if it was returned in time (late: %s)", (late, goals) => {
  const { world, ball, step } = court('versus', { rules: 3 });
  ball(60, 420, { down: true, owner: 1, late });
  world.players[1].late = 45;
  step(20);
  expect(world.players[1].score).toBe(goals);
});

describe('a return that was shown', () => {
  it('stands if a teammate on a higher row got there first', () => {
    const { world, ball, step, all } = court('coop');
    world.players[1].x = world.players[0].x;
    ball(world.players[0].x, 400, { down: true });
    step(10);
    expect(all('return').map(({ player }) => player)).toEqual([0, 1]);
  });
});

it('leaves the next wall to the server', () => {
  const { world, predict } = court();
  world.left = 0;
  predict(10, 0);
  expect([world.stage, world.left]).toEqual([0, 0]);
});
