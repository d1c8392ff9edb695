import { describe, expect, it } from 'vitest';
import { seconds } from '../../../shared/core/units.ts';
import { NONE } from '../../../shared/games/snake/grid.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { quotaOf } from '../../../shared/games/snake/rounds.ts';
import { upgrades } from '../../../shared/games/snake/upgrades.ts';
import { OFFER_TICKS } from '../../../shared/match/upgrades.ts';
import { table } from '../../support/matches.ts';
import { board3, keys } from './board.ts';

/** A game whose first stage has been cleared, at the end of its outro. */
function cleared(mode = 'solo', choices = {}, arrange = (_world) => {}) {
  const game = table(snake, mode, choices);
  game.world.eaten = quotaOf(game.world, game.tuning);
  arrange(game.world);
  game.step(1 + game.tuning.outroTime);
  return game;
}

const give = (world, ...kinds) => world.players[0].upgrades.push(...kinds.map((kind) => upgrades.kinds.indexOf(kind)));

describe('the offer', () => {
  it.each(['easy', 'hard'])('gives the middle one to all four who do nothing, on %s', (difficulty) => {
    const { world, step } = cleared('coop', { seats: 4, settings: { difficulty } });
    const [, middle] = world.offer;
    step(OFFER_TICKS);
    expect(world.players.map((each) => each.upgrades)).toEqual(Array(4).fill([middle]));
    expect(world).toMatchObject({ stage: 1, solidAt: 0 });
  });

  it('gives the one that is steered into', () => {
    const { world, step } = cleared();
    const [left] = world.offer;
    step(60, keys.left);
    step(seconds(2), keys.up);
    expect(world.players[0].upgrades).toEqual([left]);
  });

  it('costs neither a life nor length to run at the edge, past a board’s rocks', () => {
    const { world, step, events } = cleared('solo', { settings: { map: 'rooms' } }, (each) => {
      each.players[0].growth = 9;
    });
    step(OFFER_TICKS, keys.right);
    expect(events.filter(({ kind }) => kind === 'turn').length).toBeGreaterThan(1);
    expect(world).toMatchObject({ stage: 1, lives: 3, players: [{ length: 3, growth: 9, upgrades: [] }] });
  });

  it('is not made in turns', () => expect(cleared('turns').world).toMatchObject({ stage: 1, offer: [] }));
});

describe('upgrades', () => {
  function scoreWith(picture, ...kinds) {
    const { world, move } = board3(picture);
    give(world, ...kinds);
    move(2);
    return world.players[0].score;
  }

  it('magnet eats an apple beside the way, and further with two', () => {
    const aside = '> > A . . \n . . . . . \n . . . . . \n . . . o .';
    expect([scoreWith(aside, 'magnet'), scoreWith(aside, 'magnet', 'magnet')]).toEqual([0, 50]);
  });

  it('spice and crown raise a meal’s worth', () => {
    const ahead = '> > A o';
    expect([[], ['spice', 'spice'], ['crown']].map((kinds) => scoreWith(ahead, ...kinds))).toEqual([50, 70, 100]);
  });

  it('patience lengthens a chain, and brakes the grace', () => {
    const [plain, upgraded] = [[], ['patience', 'brakes']].map((kinds) => {
      const { world, step, alive } = board3('> > A o', { left: 26 });
      give(world, ...kinds);
      while (alive()[0]) step();
      return [world.players[0].chainEndsAt, world.tick];
    });
    expect([upgraded[0] - plain[0], upgraded[1] - plain[1]]).toEqual([96, 5]);
  });

  it('helmet, slim, seeds and gold count from the next stage', () => {
    const { world, tuning, step } = cleared('solo', {}, (each) => {
      give(each, 'helmet', 'slim', 'seeds', 'gold');
      each.players[0].growth = 20;
    });
    world.players[0].choosing = false;
    step();
    expect(world.players[0]).toMatchObject({ shields: 2, growth: 10 });
    world.players[0].movesAt += tuning.goldenEvery;
    step(tuning.roundWait + tuning.goldenEvery / 2);
    expect(world.apples.filter(({ cell }) => cell !== NONE)).toHaveLength(tuning.sharedApples + 2);
  });
});
