import { describe, expect, it } from 'vitest';
import { beatsPar } from '../../client/model/room/cup.ts';
import { planCup } from '../../client/model/room/cup-plan.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { modesOf } from '../../shared/match/modes.ts';
import { parFor } from '../../shared/standings/cup-programme.ts';
import { seenBy } from '../model/seen-by.ts';
import { evening } from '../support/evening.ts';
import { fourGames } from '../support/fixture-games.ts';
import { latestRuleset, playBots, setupFor } from '../support/matches.ts';

const modesIn = (game) => modesOf(latestRuleset(game));

function teamOf(names, options = {}) {
  const room = evening({ mode: 'turns', seats: names.length }, names);
  room.say('Ann', 'cup', { games: ['snake', 'shooter'], coop: true, ...options });
  /** Plays a match in which the team scores this share of the par, all of it by the first seat. */
  function match(share) {
    const { par } = room.state.cup;
    room.start();
    room.room.withMatch((live) => {
      live.match.players[0].score = Math.floor(par * share);
      live.apply({ kind: 'abort', seat: 0 });
    });
    room.wait(6.5);
  }
  return Object.assign(room, { match, won: () => beatsPar(seenBy(room, 'Ann').info.cup) });
}

describe('a co-op cup', () => {
  it('plays co-op against the par for its size, gives everyone the same points, and needs no tie-break', () => {
    const room = teamOf(['Ann', 'Bo', 'Cy']);
    const snake = fourGames.find(({ id }) => id === 'snake');
    expect([room.state.mode, room.state.cup.par]).toEqual(['coop', parFor(modesIn(snake), 3)]);
    room.match(0.5);
    room.match(9);
    expect(room.state.cup).toMatchObject({ stage: 'podium', tieBreak: false });
    expect(room.state.cup.players.map(({ points }) => points)).toEqual([200, 200, 200]);
    expect(room.won()).toBe(true);
  });

  it('is lost by a point, and is co-op again when played again', () => {
    const room = teamOf(['Ann', 'Bo']);
    room.match(1);
    room.match(0.999);
    expect(room.won()).toBe(false);
    room.wait(6.5);
    for (const name of ['Ann', 'Bo']) room.say(name, 'ready', { ready: true });
    room.wait(0.1);
    expect(room.state.cup).toMatchObject({ coop: true, played: 0, rounds: [] });
  });

  it('refuses five, and is not offered to them', () => {
    const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
    expect(() => teamOf(names)).toThrow(/at most 4/);
    const games = fourGames.map((game) => ({ id: game.id, modes: modesIn(game) }));
    const planFor = (seats) =>
      planCup(seenBy(evening({ mode: 'turns', seats }, names), 'Ann'), games, { coop: true }).request.coop;
    expect([planFor(4), planFor(5)]).toEqual([true, false]);
  });
});

it.each(fourGames.map((game) => [game.id, game]))('has pars in %s that middle bots just beat', (_id, game) => {
  for (const seats of [2, 3, 4]) {
    const scoreOn = (seed) =>
      sum(playBots(game, setupFor(game, 'coop', { seats, seed, settings: { length: 'quick' } })).scores);
    const ratio = sum(range(3).map(scoreOn)) / 3 / parFor(modesIn(game), seats);
    expect(ratio, `${seats} seats`).toBeGreaterThan(1);
    expect(ratio, `${seats} seats`).toBeLessThan(1.6);
  }
});
