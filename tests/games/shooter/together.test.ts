import { describe, expect, it } from 'vitest';
import { NEUTRAL, pack } from '../../../shared/core/input.ts';
import { range, sum } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { lanesOf } from '../../../shared/formats/index.ts';
import { bossHealth } from '../../../shared/games/shooter/boss.ts';
import { hunterX } from '../../../shared/games/shooter/hunters.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import { isFlying, type Shooter } from '../../../shared/games/shooter/world.ts';
import { Match } from '../../../shared/match/match.ts';
import { modesOf } from '../../../shared/match/modes.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { FIELD_1 } from '../../../shared/match/ruleset.ts';
import { setupFor } from '../../support/matches.ts';
import { shorten } from './short.ts';
import { FIRE, RULES } from './sky.ts';

describe.each(RULES)('co-op, under rules $rules', ({ sky }) => {
  it('brings a fallen ship back free when a teammate touches its beacon', () => {
    const { world, ship, ram, step } = sky('coop');
    ram(0);
    step(seconds(2));
    expect(isFlying(ship)).toBe(false);
    step(40, {}, { y: Math.sign(ship.y - world.players[1].y) });
    expect([isFlying(ship), world.lives]).toEqual([true, 3]);
  });

  it('brings it back after 8 s for a shared life', () => {
    const { world, ship, ram, step } = sky('coop');
    ram(0);
    step(seconds(8) - 1);
    expect([isFlying(ship), world.lives]).toEqual([false, 3]);
    step();
    expect([isFlying(ship), world.lives]).toEqual([true, 2]);
  });

  it('is lost when a beacon runs out on the last life', () => {
    const { world, ram, step } = sky('coop');
    world.lives = 1;
    ram(0);
    step(seconds(8));
    expect(world.outcome).toBe(Outcome.lost);
  });

  it('brings everyone back soon, for one life, if nobody is left to touch a beacon', () => {
    const { world, tuning, ram, step } = sky('coop', { seats: 3 });
    world.players[2].gone = true;
    ram(0, 1);
    step(tuning.ship.returnsAfter);
    expect([world.players.map(isFlying), world.lives]).toEqual([[true, true, false], 2]);
  });

  it('spends no life on the beacon of a player who has left', () => {
    const { world, ship, ram, step } = sky('coop');
    ram(0);
    ship.gone = true;
    step(seconds(9));
    expect(world.lives).toBe(3);
  });
});

describe.each(RULES)('versus, under rules $rules', ({ sky }) => {
  it('pays everyone who strikes an enemy on the tick that it dies', () => {
    const { world, ship, enemy, step } = sky('versus');
    world.players[1].y = ship.y;
    enemy(300, ship.y);
    step(30, FIRE, FIRE);
    expect(world.players.map(({ score }) => score)).toEqual([10, 10]);
  });

  it('gives three hearts each, and the last alive wins whatever the points', () => {
    const { world, ship, tuning, ram, step } = sky('versus');
    ship.score = 5000;
    for (const left of [2, 1, 0]) {
      ram(0);
      expect(world.players.map(({ hearts }) => hearts)).toEqual([left, 3]);
      step(tuning.ship.returnsAfter);
    }
    expect([world.outcome, world.winners]).toEqual([Outcome.decided, 0b10]);
  });

  it('goes by points when the last ships fall together', () => {
    const { world, ram } = sky('versus', { seats: 3 });
    world.players.forEach((ship, player) => {
      Object.assign(ship, { hearts: 1, score: [900, 20, 10][player] });
    });
    ram(0);
    ram(1, 2);
    expect(world.winners).toBe(0b010);
  });

  it.each([
    [[10, 20], 0b10],
    [[20, 20], 0b11],
  ])('goes by points at the end, even if the boss gets away: %o', (scores, winners) => {
    const { world, tuning, summonBoss, step } = sky('versus', { settings: { length: 'quick' } });
    world.players.forEach((ship, player) => {
      Object.assign(ship, { safeUntil: seconds(99), score: scores[player] });
    });
    summonBoss();
    step(tuning.boss.fleesAfter + tuning.boss.outro);
    expect([world.outcome, world.winners]).toEqual([Outcome.decided, winners]);
  });

  it('sends a hunter after the leading rival for a chain, flagged a second ahead, that harms nobody else', () => {
    const { world, tuning, kill, step, all } = sky('versus', { seats: 3 });
    const [, other, leader] = world.players;
    leader.score = 10;
    for (const _ of range(tuning.hunter.chain - 1)) kill();
    expect(all('hunt')).toEqual([]);
    kill();
    expect(all('hunt')).toMatchObject([{ subject: 2, player: 0 }]);
    const flagged = leader.huntedAt;
    leader.y += 40;
    Object.assign(other, { x: 120, y: leader.y });
    expect(hunterX(leader, tuning, flagged + seconds(1))).toBeGreaterThan(FIELD_1.width);
    step(seconds(4));
    expect(world.players.map(({ hearts }) => hearts)).toEqual([3, 3, 2]);
  });

  it('lets the prey step aside once the hunter is close', () => {
    const { world, ship, step } = sky('versus');
    step();
    Object.assign(ship, { huntedAt: world.tick, hunterY: ship.y });
    step(seconds(2.5));
    step(8, { y: 1 });
    step(seconds(2));
    expect([ship.hearts, ship.huntedAt]).toEqual([3, 0]);
  });

  it('rotates the starting rows, from match to match and from stage to stage', () => {
    const rows = (world: Shooter) => world.players.map(({ y }) => y);
    const { world, tuning, summonBoss, step } = sky('versus', { seats: 3, seed: 0 });
    expect(rows(world)).toEqual([120, 240, 360]);
    expect(new Set(range(30).map((seed) => sky('versus', { seats: 3, seed }).ship.y)).size).toBe(3);
    summonBoss();
    world.bossDamage = bossHealth(world, tuning);
    step(tuning.boss.outro + 1);
    expect(rows(world)).toEqual([240, 360, 120]);
  });
});

describe.each(RULES.flatMap((each) => modesOf(shooter.rules[each.rules]).map((mode) => ({ ...each, ...mode }))))(
  'a shortened $id match of rules $rules',
  ({ id: mode, minSeats, rules, sky }) => {
    it.each([true, false])('ends within 10 s of play, with fire held: %s', (fire) => {
      const setup = setupFor(shooter, mode, { rules, seats: minSeats, settings: { length: 'quick' } });
      const match = new Match(shooter, setup);
      const { config, tuning } = sky(mode, setup);
      for (const world of match.worlds) shorten(world as Shooter, { config, tuning, emit() {} });
      while (!match.result) match.advance(range(lanesOf(setup)).map(() => pack({ ...NEUTRAL, fire })));
      for (const world of match.worlds) expect(world.tick).toBeLessThan(seconds(10));
      expect(sum(match.scores) > 0).toBe(fire);
    });
  },
);
