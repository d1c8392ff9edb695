import { describe, expect, it } from 'vitest';
import { seconds } from '../../../shared/core/units.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { addPrize } from '../../../shared/games/snake/prizes.ts';
import { MELON, MOUSE, TEAM } from '../../../shared/games/snake/tuning-3.ts';
import { PrizeKind } from '../../../shared/games/snake/world.ts';
import { InputCollector } from '../../../shared/match/input-collector.ts';
import { Match } from '../../../shared/match/match.ts';
import { setupFor } from '../../support/matches.ts';
import { board3, grid } from './board.ts';

/** Two snakes that head right, in rows 10 and 11 unless the picture parts them. Their heads are in column 12. */
function pair(picture = '> > A \n > > B', choices = {}) {
  const game = board3(picture, { mode: 'coop', ...choices });
  const put = (kind, x, y, more = {}) => {
    addPrize(game.world, kind, grid.cellAt(x, y), TEAM.life, more);
    return game.world.prizes.at(-1);
  };
  return { ...game, put, scores: () => game.world.players.map(({ score }) => score) };
}

describe('a caged melon', () => {
  it('feeds both the one who pressed its plate and the one who ate it', () => {
    const game = pair();
    game.put(PrizeKind.melon, 15, 11, { plate: grid.cellAt(13, 10) });
    game.move(3);
    expect(game.scores()).toEqual([TEAM.points, TEAM.points]);
    expect(game.world).toMatchObject({ eaten: 2 + TEAM.quota, prizes: [] });
  });

  it('is worth less to a snake that pressed the plate itself', () => {
    const game = pair();
    game.put(PrizeKind.melon, 15, 10, { plate: grid.cellAt(13, 10) });
    game.move(3);
    expect(game.scores()).toEqual([TEAM.lonePoints, 0]);
    expect(game.kinds()).not.toContain('together');
  });

  it('neither feeds nor harms once its cage has shut again', () => {
    const game = pair();
    const melon = game.put(PrizeKind.melon, 15, 11, { plate: grid.cellAt(12, 10) });
    game.step();
    expect(melon.heldUntil).toBe(game.world.tick + MELON.staysOpen);
    Object.assign(melon, { plate: 0, heldUntil: game.world.tick });
    game.move(4);
    expect([game.scores(), game.alive()]).toEqual([
      [0, 0],
      [true, true],
    ]);
    expect(game.kinds()).toContain('rattle');
  });
});

describe('a mouse', () => {
  const APART = `> > A ${'\n .'.repeat(12)} \n > > B`;

  it('outruns one snake', () => {
    const game = pair(APART);
    const mouse = game.put(PrizeKind.mouse, 15, 10);
    game.move(6);
    expect(mouse.hops).toBeGreaterThan(5);
    expect(game.scores()).toEqual([0, 0]);
  });

  it('can be caught alone once it is tired', () => {
    const game = pair(APART);
    game.put(PrizeKind.mouse, 15, 10, { hops: MOUSE.maxHops });
    game.move(3);
    expect(game.scores()).toEqual([TEAM.lonePoints, 0]);
  });

  it('freezes between two, and feeds both', () => {
    const game = pair();
    game.put(PrizeKind.mouse, 15, 10);
    game.move(3);
    expect(game.scores()).toEqual([TEAM.points, TEAM.points]);
  });
});

describe('an egg', () => {
  /** A crashes into the right wall, with B a few cells behind it. */
  function crashed() {
    const game = pair('> > B . . . . . . > > A', { left: 18 });
    const { lives } = game.world;
    while (game.alive()[0]) game.step();
    expect(game.world).toMatchObject({ lives: lives - 1, prizes: [{ kind: PrizeKind.egg, owner: 0 }] });
    return { ...game, lives };
  }

  it('gives the life back, and ends the wait, when a partner touches it', () => {
    const game = crashed();
    game.move(5);
    expect(game.alive()).toEqual([true, true]);
    expect(game.world).toMatchObject({ lives: game.lives, prizes: [] });
  });

  it('is not hatched by a guess at a partner', () => {
    const { world, simulation, stepTime, lives } = crashed();
    for (let tick = 0; tick < 5 * stepTime; tick++) simulation.step(world, [0, 0], undefined, [0]);
    expect(world.lives).toBe(lives - 1);
  });
});

it.each([2, 3, 4])('has %i bots open cages and corner mice', (seats) => {
  const match = new Match(snake, setupFor(snake, 'coop', { seats }));
  const [collector, shared] = [new InputCollector(match), new Set()];
  const listen = ({ kind, value }) => kind === 'together' && shared.add(value);
  while (shared.size < 2 && match.tick < seconds(60))
    match.advance(
      collector.inputs(() => 2),
      listen,
    );
  expect(shared).toEqual(new Set([PrizeKind.melon, PrizeKind.mouse]));
});
