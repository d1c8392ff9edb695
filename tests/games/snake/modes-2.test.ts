// Each mode under rules 2.
import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { closedRings, mapOf, paceOf } from '../../../shared/games/snake/board.ts';
import { headOf } from '../../../shared/games/snake/body.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { quotaOf } from '../../../shared/games/snake/rounds.ts';
import { isAlive, Phase } from '../../../shared/games/snake/world.ts';
import { InputCollector } from '../../../shared/match/input-collector.ts';
import { Match } from '../../../shared/match/match.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { playBots, setupFor, table } from '../../support/matches.ts';
import { board, board2, grid, keys } from './board.ts';

describe('solo', () => {
  it('goes through seven boards, never slower, keeping its length, and is then won', () => {
    const { world, step, tuning } = table(snake, 'solo', { rules: 2 });
    const stages = [];
    world.players[0].growth = 20;
    while (world.outcome === Outcome.open) {
      stages.push({ name: mapOf(world, tuning).name, ...paceOf(world, tuning) });
      world.eaten = quotaOf(world, tuning);
      step(1 + tuning.outroTime);
    }
    expect(stages.map(({ name }) => name).join(' ')).toBe('meadow pillars portals orchard vault woods volcano');
    expect(stages.map(({ stepTime }) => stepTime)).toEqual(
      stages
        .map(({ stepTime }) => stepTime)
        .sort()
        .reverse(),
    );
    expect([world.outcome, world.players[0].growth]).toEqual([Outcome.won, 20]);
  });

  it('does not set off under a title card for a key that is still held', () => {
    const { world, step, tuning } = table(snake, 'solo', { rules: 2 });
    world.eaten = quotaOf(world, tuning);
    step(tuning.outroTime + tuning.roundWait - 1, keys.right);
    expect([world.stage, headOf(world.players[0], grid)]).toEqual([1, tuning.home]);
  });

  it('has three lives', () => {
    const { world, step, events } = table(snake);
    while (world.outcome === Outcome.open) step();
    expect(events.filter(({ kind }) => kind === 'crash')).toHaveLength(3);
  });

  it.each(range(3))('is the classic when endless: the same keys give the same game as rules 1 (seed %i)', (seed) => {
    const [old, now] = [1, 2].map(
      (rules) => new Match(snake, setupFor(snake, 'solo', { rules, seed, settings: { length: 'endless' } })),
    );
    const collector = new InputCollector(old);
    while (!old.result) {
      const inputs = collector.inputs(() => 0);
      for (const match of [old, now]) match.advance(inputs);
    }
    expect(old.scores[0]).toBeGreaterThan(0);
    expect(now.hash()).toBe(old.hash());
  });
});

it.each(['solo', 'coop', 'versus'])('leaves the fields of rules 2 at zero in %s under rules 1', (mode) => {
  const { world } = playBots(snake, setupFor(snake, mode, { rules: 1, settings: { length: 'quick' } }));
  const after = (last, fields) => Object.values(fields).slice(Object.keys(fields).indexOf(last) + 1);
  const added = [
    after('endedAt', world),
    world.players.map((each) => after('steered', each)),
    world.apples.map((each) => after('grewAt', each)),
  ];
  expect(new Set(added.flat(Infinity).map(Number))).toEqual(new Set([0]));
});

describe('a heat', () => {
  it('costs two seconds for a crash, whatever is pressed, and never ends by itself', () => {
    const { world, step } = board2('> > A', { mode: 'heat', left: 27 });
    const [me] = world.players;
    for (const _ of range(5)) {
      while (isAlive(me)) step();
      const crashedAt = world.tick;
      while (me.phase !== Phase.moving) step(1, world.tick % 2 ? keys.right : {});
      expect(world.tick - crashedAt).toBe(seconds(2));
    }
    expect(world.outcome).toBe(Outcome.open);
  });

  it.each([
    ['can be crossed while it is a preview', 0, true],
    ['is solid two seconds later', seconds(2), false],
  ])('changes the board under the snake, which %s', (_rule, wait, alive) => {
    const game = board2('> > A', { mode: 'heat', left: 11, top: 2, settings: { map: 'tour' } });
    game.world.deadline = 1;
    game.world.players[0].movesAt += wait;
    game.step(wait);
    game.move(4);
    expect([mapOf(game.world, game.tuning).name, game.alive()]).toEqual(['portals', [alive]]);
  });
});

describe('rivals, in either seat order', () => {
  const reseated = (picture: string) => picture.replace(/[AB]/g, (head) => (head === 'A' ? 'B' : 'A'));
  /** A turns up into its own body as the longer B enters that cell. */
  const INTO_OWN_BODY = `
    . . v . . . . . .
    . v < B < < < < <
    . > A . . . . . ^
    . . . . . . . . ^`;

  it.each([
    ['a snake that hits the wall leaves its tail cell free', 'A < < B < <', 0, {}, [false, false], [false, true]],
    ['head to head, the shorter dies', '> > > A . B < <', 10, {}, [true, false], [true, false]],
    ['head to head, equals both die', '> > A . B < <', 10, {}, [false, false], [false, false]],
    ['swapping cells, the shorter dies', '> > > A B < <', 10, {}, [true, false], [true, false]],
    ['a head may follow a tail', '> > A > > B', 10, {}, [true, true], [true, true]],
    ['winning head to head in a body is no defence', INTO_OWN_BODY, 10, keys.up, [false, true], [false, false]],
  ])('%s', (_rule, picture, left, key, ...expected) => {
    for (const [index, lay] of [board, board2].entries()) {
      const [game, swapped] = [picture, reseated(picture)].map((each) => lay(each, { mode: 'versus', left }));
      // A step, and the grace that rules 2 gives.
      const ticks = game.stepTime + paceOf(game.world, game.tuning).grace;
      game.step(ticks, key);
      swapped.step(ticks, {}, key);
      expect([game.alive(), swapped.alive().toReversed()]).toEqual([expected[index], expected[index]]);
    }
  });

  it.each([
    ['longer', '> > > A B < <', [true, false]],
    ['shorter', '> > A B < < <', [false, true]],
  ])('out of step, a %s snake meets a head that has not moved', (_rule, picture, alive) => {
    const game = board2(picture, { mode: 'versus' });
    game.world.players[1].movesAt += 2;
    game.move();
    expect(game.alive()).toEqual(alive);
  });
});

describe('a handicap', () => {
  it.each([0, 1, 2, 3])('of %i steers a snake away from that many walls, and makes it longer', (level) => {
    const { world, step, events } = table(snake, 'versus', {
      handicaps: [level, 0],
      seed: 0,
      settings: { map: 'open' },
    });
    expect(world.players.map(({ growth }) => growth)).toEqual([2 * level, 0]);
    Object.assign(world.players[1], { movesAt: seconds(60), x: 15, y: 15 });
    world.deadline = seconds(60);
    while (world.endedAt === 0) step();
    expect(events.filter(({ kind }) => kind === 'shield')).toHaveLength(level);
  });
});

describe('a quick versus match', () => {
  const quick = (seats: number, choices = {}) =>
    setupFor(snake, 'versus', { seats, ...choices, settings: { length: 'quick', ...choices.settings } });

  it('ends in under 90 s even if everyone lasts until the board is gone', () => {
    const match = new Match(snake, quick(4, { handicaps: [3, 3, 3, 3], settings: { difficulty: 'easy' } }));
    while (!match.result) {
      const { world, simulation } = match;
      if (closedRings(world, simulation) < grid.side / 2)
        for (const each of world.players) Object.assign(each, { phase: Phase.moving, movesAt: world.tick + 10 });
      match.advance([0, 0, 0, 0]);
    }
    expect(match.world.stage).toBe(2);
    expect(match.tick).toBeGreaterThan(seconds(80));
    expect(match.tick).toBeLessThan(seconds(90));
  });

  it.each([2, 3, 4])('leaves %i players with different scores, even if none of them steers', (seats) => {
    const match = new Match(snake, quick(seats));
    while (!match.result) match.advance(range(seats).map(() => 0));
    expect(new Set(match.scores).size).toBe(seats);
    expect(match.result.winners).toEqual([match.scores.indexOf(Math.max(...match.scores))]);
  });

  it.each([
    ['whoever lasted longer in the last round', { scores: [3, 2, 1] }, [3, 4, 5]],
    ['nobody, if there is no tie', { scores: [6, 0, 0] }, [6, 1, 2]],
    ['those who stayed', { scores: [6, 0, 0], gone: 0 }, [6, 7, 8]],
  ])('gives the tie break to %s', (_rule, { scores, gone }, expected) => {
    const { world, step } = board2('. . > > A\n. > > B .\n> > C . .', {
      mode: 'versus',
      left: 25,
      settings: { length: 'quick' },
    });
    world.stage = 2;
    for (const player of range(3))
      Object.assign(world.players[player], { score: scores[player], gone: player === gone });
    step(seconds(3));
    expect([world.outcome, world.players.map(({ score }) => score)]).toEqual([Outcome.decided, expected]);
  });
});
