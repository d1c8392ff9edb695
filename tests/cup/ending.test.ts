import { describe, expect, it } from 'vitest';
import { loadLevels } from '../../server/rooms/message-handlers.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { evening } from '../support/evening.ts';
import { levelSet } from '../support/level-set.ts';
import { cupFor } from './cup-for.ts';

const setUp = ({ game, mode, settings, seats, seeded, phase, queue, levels }) => ({
  ...{ game, mode, settings, seeded, phase, levels: levels.hash },
  seats: seats.map(({ name, skill, handicap }) => [name, skill, handicap]),
  queue: queue.map(({ name }) => name),
});

describe('the end', () => {
  it('tells someone who came from the queue why they are back in it', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy'], { games: ['snake'], queue: true }, { mode: 'versus', seats: 2 });
    room.match({ Ann: 1 });
    room.say('Ann', 'closeCup');
    expect(room.lastNotice('Cy')).toBe('The cup is over. You are number 1 in the queue.');
  });

  it('sends nobody to the queue for whom a seat is then added', () => {
    const request = { game: 'snake', mode: 'coop', seats: 2, autoSeats: true };
    const room = cupFor(['Ann', 'Bo'], { games: ['snake'] }, request);
    for (const name of ['Cy', 'Di', 'Ed']) room.join(name);
    room.match({ Ann: 1 });
    room.say('Ann', 'closeCup');
    expect([room.seats.toSorted(), room.queue]).toEqual([['Bo', 'Cy', 'Di', 'Ed'], ['Ann']]);
    expect([room.lastNotice('Ann'), room.lastNotice('Bo')]).toEqual([expect.stringMatching('number 1'), undefined]);
  });

  it('is not announced as still to come to someone who was offline for it', () => {
    const room = evening({ rotation: 'stay' }, ['Ann', 'Bo', 'Cy']);
    room.drop('Cy');
    room.say('Ann', 'cup');
    room.say('Ann', 'endCup');
    room.join('Cy');
    expect(room.notices('Cy')).toEqual([]);
  });

  it('can come early, with only finished matches counted, however often it is asked for', () => {
    const room = cupFor(['Ann', 'Bo']);
    room.match({ Bo: 1 });
    const { tally } = room.state;
    room.start();
    room.room.live.match.players[0].score = 5;
    room.say('Ann', 'endCup');
    room.say('Ann', 'endCup');
    expect(room.state.tally).toEqual(tally);
    expect([room.state.phase, room.cup().stage, ...room.table()]).toEqual(['lobby', 'podium', '1 Bo 100', '2 Ann 10']);
    expect(room.told.cups.map(({ results }) => results.heats)).toEqual([[{ game: 'snake' }]]);
  });

  it('saves nothing of a cup with no finished match, and moves nobody', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy'], {}, { mode: 'versus', seats: 2 });
    room.start();
    room.say('Ann', 'endCup');
    room.wait(5);
    expect([room.cup().stage, room.told.cups, setUp(room.state)]).toEqual(['', [], setUp(room.before)]);
  });

  it('leaves the room as it was: its game, seed, walls, bots, help and queue', () => {
    const request = { game: 'breakout', mode: 'coop', seats: 3, bots: 1, skill: 2, seed: 5 };
    const room = evening({ ...request, settings: { length: 'endless', difficulty: 'easy' } }, ['Ann', 'Bo', 'Cy']);
    loadLevels(room.room, 'hash', breakout.levels.read(Buffer.from(levelSet())));
    const before = setUp(room.state);
    room.say('Ann', 'cup', { games: ['breakout'], queue: true, bots: 2 });
    room.start();
    const { levels, seed, settings } = room.room.live.match.setup;
    expect([levels, seed === 5, settings.length, settings.difficulty]).toEqual([undefined, false, 'quick', 'easy']);
    room.room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    room.say('Ann', 'endCup');
    room.say('Ann', 'cup', { games: ['snake'] });
    room.say('Ann', 'endCup');
    expect(setUp(room.state)).toEqual(before);
  });

  it('starts again from nothing when all are ready, but not before the winner has been shown', () => {
    const room = cupFor(['Ann'], { games: ['snake'], bots: 2, skill: 0 });
    room.match({ Ann: 1 });
    room.say('Ann', 'ready');
    room.wait(6);
    expect(room.cup().stage).toBe('podium');
    room.say('Ann', 'ready');
    expect(room.cup()).toMatchObject({ stage: 'standings', played: 0, games: ['snake'], resultsId: '' });
    expect(room.table()).toEqual(['1 Ann 0', '1 Rookie Bot 2 0', '1 Rookie Bot 3 0']);
    room.match({ Ann: 1 });
    expect(new Set(room.told.cups.map(({ id }) => id)).size).toBe(2);
  });

  it('is the same after a restart at every stage', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy'], { games: ['snake', 'breakout'], bots: 1 }, { mode: 'coop' });
    function restart() {
      room.restart();
      room.wait(1);
      for (const name of ['Ann', 'Bo']) room.join(name);
      room.wait(0.25);
    }
    room.match({ Cy: 3, Ann: 2, Bo: 1 });
    room.leave('Cy');
    restart();
    room.start();
    restart();
    room.finish({ Ann: 2, Bo: 1 });
    restart();
    expect(room.cup().stage).toBe('results');
    room.wait(6);
    restart();
    expect(room.cup()).toMatchObject({ stage: 'podium', resultsId: room.told.cups[0].id });
    expect(room.table()).toEqual(['1 Ann 170', '2 Cy 100', '3 Bo 95', '4 Regular Bot 3 20']);
    expect(room.told.cups).toHaveLength(1);
    room.say('Ann', 'closeCup');
    expect([room.state.game, room.state.mode, room.seats]).toEqual(['puppet', 'coop', ['Ann', 'Bo', '']]);
  });
});
