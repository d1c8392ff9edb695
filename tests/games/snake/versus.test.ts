import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { closedRings } from '../../../shared/games/snake/board.ts';
import { headingOf, headOf } from '../../../shared/games/snake/body.ts';
import { STEPS } from '../../../shared/games/snake/grid.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { table } from '../../support/matches.ts';
import { board, grid, keys } from './board.ts';

const rivals = (picture: string, choices = {}) => board(picture, { mode: 'versus', ...choices });
const reseated = (picture: string) => picture.replace(/[AB]/g, (head) => (head === 'A' ? 'B' : 'A'));

/** Against the right wall, A is about to crash and B has room. */
const A_CRASHES = 'B < < . > > A';

describe('rivals, in either seat order', () => {
  it.each([
    ['head to head, the shorter dies', '> > > A . B < <', [true, false]],
    ['head to head, equals both die', '> > A . B < <', [false, false]],
    ['swapping cells, the shorter dies', '> > > A B < <', [true, false]],
    ['swapping cells, equals both die', '> > A B < <', [false, false]],
    ['both eat the apple that they meet on', '> > A o B < <', [false, false]],
    ['a head may follow a tail', '> > A > > B', [true, true]],
    ['but they eat before they collide, so not one that grows', '> > A > > B o', [false, true]],
    [
      'a body kills, however long the snake that strikes it',
      `. . . . v
       . . . . v
       > > > A B`,
      [false, true],
    ],
  ])('%s', (_rule, picture, alive) => {
    const [game, swapped] = [rivals(picture), rivals(reseated(picture))];
    game.move();
    swapped.move();
    expect(game.alive()).toEqual(alive);
    expect(swapped.alive()).toEqual(alive.toReversed());
  });
});

it('lets a snake through a late rival, who can still crash into others', () => {
  const alive = [0, 1].map((late) => {
    const game = rivals('. . . . v\n. . . . v\n> > > A B', { rules: 3, settings: { map: 'open' } });
    game.world.players[late].late = 40;
    game.move();
    return game.alive();
  });
  expect(alive).toEqual([
    [false, true],
    [true, true],
  ]);
});

it('saves a late snake from the cells that a rival has laid meanwhile, and not from older ones', () => {
  const alive = [0, 1].map((blindFor) => {
    const game = rivals('. . . . v\n. . . . v\n> > > A B', { rules: 3, settings: { map: 'open' } });
    Object.assign(game.world.players[0], { late: 40, blindFor });
    game.move();
    return game.alive()[0];
  });
  expect(alive).toEqual([false, true]);
});

describe('versus', () => {
  it('gives a point for each rival outlived', () => {
    const { world, move } = rivals(
      `. . . > > A
       . . > > B .
       . . > > C .
       > > D . . .`,
      { left: 24 },
    );
    move(5);
    expect(world.players.map(({ score }) => score)).toEqual([0, 1, 1, 3]);
  });

  it('gives three segments for a golden apple, and no points', () => {
    const { world, move } = rivals('B < < . > > A $');
    move(4);
    expect(world.players[0]).toMatchObject({ length: 6, score: 0 });
  });

  it('closes the board in after 45 s, a ring at a time', () => {
    const game = rivals(A_CRASHES);
    const at = (time: number) => closedRings(game.world, game, seconds(time));
    expect([44.9, 45, 47, 75].map(at)).toEqual([0, 1, 2, 15]);
  });

  it('makes a wall of a closed ring, and moves the apples out of it', () => {
    const { world, move, alive } = rivals('B < < . > > A . o', { left: 21 });
    world.deadline = 1;
    move();
    expect(grid.ringOf(world.apples[0].cell)).toBeGreaterThan(0);
    expect(alive()).toEqual([true, true]);
    move();
    expect(alive()).toEqual([false, true]);
  });

  it.each([
    ['below the target, plays another round', [0, 3], Outcome.open],
    ['at the target, is decided', [0, 4], Outcome.decided],
    ['level at the target, plays on', [5, 4], Outcome.open],
  ])('%s', (_rule, scores, outcome) => {
    const { world, step, tuning } = rivals(A_CRASHES, { left: 23 });
    for (const player of range(2)) world.players[player].score = scores[player];
    step(tuning.stepTime + tuning.outroTime);
    expect(world).toMatchObject(outcome === Outcome.open ? { outcome, stage: 1 } : { outcome, winners: 0b10 });
  });

  it('gives each of three rivals each start in turn', () => {
    const { world, step } = table(snake, 'versus', { rules: 1, seats: 3 });
    const starts = range(3).map((round) => {
      while (world.stage < round) step();
      return world.players.map((each) => headOf(each, grid));
    });
    for (const player of range(3)) expect(new Set(starts.map((heads) => heads[player]))).toEqual(new Set(starts[0]));
  });

  it('calls a draw a draw', () => {
    const { world, step } = rivals('> > A B < <', { settings: { length: 'quick' } });
    step(seconds(3));
    expect(world).toMatchObject({ outcome: Outcome.decided, winners: 0b11 });
  });

  it('obeys a swipe made between rounds', () => {
    const { world, step, tuning } = rivals(A_CRASHES, { left: 23 });
    step(tuning.stepTime + tuning.outroTime);
    const across = (headingOf(world.players[0]) + 1) % 4;
    step(1, STEPS[across]);
    step(tuning.roundWait);
    expect(headingOf(world.players[0])).toBe(across);
  });

  it('lets the others pass where a player has left', () => {
    const { world, move, alive } = rivals('> > A B < <\n> > C . . .');
    world.players[1].gone = true;
    move(2);
    expect(alive()).toEqual([true, false, true]);
  });
});

describe('a prediction', () => {
  function predict({ simulation, world, events }: ReturnType<typeof board>, ticks: number) {
    for (const _ of range(ticks)) simulation.step(world, [0, 0], (event) => events.push(event), [0]);
  }

  it('has a snake wait where it struck, and kills nobody', () => {
    const game = rivals('> > A . B < <');
    predict(game, 30);
    expect(game.picture()).toEqual(['a a A . B b b']);
    expect([game.world.endedAt, game.events]).toEqual([0, []]);
  });

  it('lets the longer snake go on through the one that it has beaten', () => {
    const [predicted, real] = [rivals('> > > A . B < <'), rivals('> > > A . B < <')];
    predict(predicted, 18);
    real.step(18);
    expect(predicted.world.players[0].x).toBe(real.world.players[0].x);
  });

  it('kills a snake whose input is known, but settles no round', () => {
    const game = rivals('> > A > > > B\n. . . . . . .');
    game.world.players[1].movesAt += 60;
    predict(game, 12);
    expect([game.alive(), game.world.endedAt]).toEqual([[false, true], 0]);
  });

  it('shows a turn', () => {
    const game = rivals(A_CRASHES);
    game.step(1, keys.up);
    predict(game, 6);
    expect(game.kinds()).toEqual(['turn']);
  });

  it('plants the same next apple whatever a rival has eaten meanwhile', () => {
    const [alone, raced] = [rivals('> > A . o\n> > B . .'), rivals('> > A . o\n> > B o .')];
    alone.move(2);
    raced.move(2);
    expect(raced.world.eaten).toBe(2);
    expect(raced.world.apples[0].cell).toBe(alone.world.apples[0].cell);
  });
});
