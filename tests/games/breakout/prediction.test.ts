import { describe, expect, it } from 'vitest';
import { inPlay } from '../../../shared/games/breakout/world.ts';
import { court } from './court.ts';

describe('a predicted ball', () => {
  it("waits at a rival's line, where the server's goes by", () => {
    const [guess, truth] = [court('versus'), court('versus')];
    const [waiting] = [guess, truth].map(({ ball }) => ball(200, 80));
    guess.predict(30, 0);
    truth.step(30);
    expect(guess.where(waiting).y).toBe(40);
    expect([guess.world.players[0].score, truth.world.players[0].score]).toEqual([0, 1]);
  });

  it('flies on once the server has let it by', () => {
    const { ball, predict, where } = court('versus');
    const missed = ball(200, 20);
    predict(4, 0);
    expect(where(missed).y).toBe(0);
  });

  it.each([0, 1, 2, 3])('can be saved by player %i of a team, whoever is above', (me) => {
    const { world, ball, predict, all } = court('coop', { seats: 4 });
    ball(world.players[me].x, 380, { down: true });
    predict(15, me);
    expect(all('return').map(({ player }) => player)).toEqual([me]);
  });

  it.each([0, 1])('waits for a teammate only once it is past player %i', (me) => {
    const { ball, predict, where } = court('coop');
    const missed = ball(60, 380, { down: true });
    predict(40, me);
    expect(where(missed).y).toBe([460, 450][me]);
  });

  it('is never lost, and does not wait for a lone player', () => {
    const { world, ball, predict, where } = court();
    const missed = ball(60, 420, { down: true });
    predict(30, 0);
    expect([inPlay(missed), where(missed).y, world.lives]).toEqual([true, 570, 3]);
  });
});

describe('a return that was shown', () => {
  it('stands if the paddle was a moment late on the server', () => {
    const [guess, truth] = [court(), court()];
    for (const { ball } of [guess, truth]) ball(390, 448, { down: true });
    guess.world.players[0].x = 350;
    guess.predict(1, 0);
    truth.step(1);
    truth.step(1, { aim: 350 });
    truth.step(1, { aim: 350 });
    expect([guess.all('return').length, truth.all('return').length]).toEqual([1, 1]);
  });

  it('is not shown if it needs the grace of the server', () => {
    const [guess, truth] = [court(), court()];
    for (const { ball } of [guess, truth]) ball(368, 430, { down: true });
    guess.predict(12, 0);
    truth.step(12);
    expect([guess.all('return').length, truth.all('return').length]).toEqual([0, 1]);
  });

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
