import { expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { minutes, seconds } from '../../shared/core/units.ts';
import { modesOf } from '../../shared/match/modes.ts';
import { readReplay, writeReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { programmeFor, suitsCup } from '../../shared/standings/cup-programme.ts';
import { evening } from '../support/evening.ts';
import { fourGames as games } from '../support/fixture-games.ts';
import { latestRuleset } from '../support/matches.ts';

const modes = games.map((game) => modesOf(latestRuleset(game)));
const byGame = (players) =>
  Object.fromEntries(programmeFor(modes, players).modes.map((mode, at) => [games[at].id, mode]));

it('plays each game all at once where that many can, and otherwise in turns', () => {
  expect(byGame(2)).toEqual({ invaders: 'versus', breakout: 'versus', snake: 'versus', shooter: 'versus' });
  expect(byGame(4)).toEqual({ invaders: 'turns', breakout: 'turns', snake: 'versus', shooter: 'versus' });
  expect(byGame(5)).toEqual({ invaders: 'turns', breakout: 'turns', snake: 'turns', shooter: 'turns' });
});

it('shortens turns so that no number of players takes much over ten minutes', () => {
  const programmes = range(7).map((more) => programmeFor(modes, 2 + more));
  expect(programmes.map(({ turn }) => turn && turn / seconds(1))).toEqual([
    undefined,
    undefined,
    undefined,
    22,
    18,
    15,
    15,
  ]);
  expect(Math.max(...programmes.map(({ ticks }) => ticks))).toBeLessThan(minutes(12));
});

it('leaves out a game that could not go on when someone left', () => {
  expect(suitsCup([{ id: 'versus', minSeats: 4, maxSeats: 4 }], 4)).toBe(false);
  expect(suitsCup([{ id: 'coop', minSeats: 2, maxSeats: 4 }], 2)).toBe(false);
  expect(suitsCup([{ id: 'versus', minSeats: 2, maxSeats: 4 }], 4)).toBe(true);
});

it.each([1, 7])('plays the real games to a podium with %i bots, and every replay verifies', (bots) => {
  const room = evening({ game: 'snake', mode: 'solo' }, ['Ann'], { games });
  room.say('Ann', 'cup', { bots });
  for (let second = 0; room.room.director.stage !== 'podium'; second++) {
    expect(second).toBeLessThan(12 * 60);
    if (room.room.phase === 'lobby') room.say('Ann', 'ready');
    room.wait(1);
  }
  const { finished, cups } = room.told;
  expect(finished.slice(0, 4).map(({ match }) => match.game.id)).toEqual(games.map(({ id }) => id));
  expect(cups[0].results.standings.at(-1).name).toBe('Ann');
  for (const { match, log, entrants } of finished) {
    const file = writeReplay(
      match,
      log,
      entrants.map(({ name }) => name),
      '2030-01-01T00:00:00Z',
    );
    expect(verify(readReplay(Buffer.from(file), games)).problem).toBeUndefined();
  }
});
