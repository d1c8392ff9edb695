import { describe, expect, it } from 'vitest';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';
import { cupFor, GAMES } from './cup-for.ts';

describe('people who come and go', () => {
  it('earn the points of a last turn that they played before leaving', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy'], { games: ['breakout'] });
    room.start();
    while (room.room.live.match.turn.seat === 0) room.wait(1);
    room.leave('Ann');
    room.finish({ Ann: 9, Bo: 2, Cy: 1 });
    expect(room.table()[0]).toBe('1 Ann 100');
  });

  it('are marked in the standings and the saved results if they are programs', () => {
    const room = cupFor(['Ann', 'Robo'], { games: ['snake'] });
    room.join('Robo', { bot: true });
    room.match({ Robo: 2, Ann: 1 });
    const marks = [{ bot: true }, { bot: false }];
    expect([room.cup().players, room.told.cups[0].results.standings]).toMatchObject([marks, marks]);
  });

  it('keeps the seats, tells a newcomer that they are next, and then seats them', () => {
    const room = cupFor(['Ann', 'Bo'], {}, { mode: 'versus' });
    room.join('Cy');
    expect(room.lastNotice('Cy')).toBe('A cup is on. When it ends, you are next.');
    for (const _game of GAMES) {
      expect([room.seats, room.queue]).toEqual([['Ann', 'Bo'], ['Cy']]);
      room.match({ Ann: 1 });
    }
    for (const name of ['Ann', 'Bo']) room.say(name, 'ready');
    room.wait(25);
    expect(room.cup().stage).toBe('podium');
    room.wait(6);
    expect([room.cup().stage, room.seats, room.queue]).toEqual(['', ['Cy', 'Bo'], ['Ann']]);
    expect(room.notices('Cy')).toHaveLength(1);
  });

  it('takes a latecomer in from the next match, while there is one to come and the seats are not locked', () => {
    const room = cupFor(['Ann', 'Bo'], { queue: true });
    room.start();
    room.join('Cy');
    room.restart();
    for (const name of ['Ann', 'Bo', 'Cy']) room.join(name);
    room.finish({ Ann: 1 });
    room.wait(6.5);
    expect([room.seats, room.table(), room.notices('Cy')]).toEqual([
      ['Ann', 'Bo', 'Cy'],
      ['1 Ann 100', '2 Bo 10', '3 Cy 0'],
      [],
    ]);
    room.say('Ann', 'configure', { locked: true });
    expect(room.cup().open).toBe(false);
    room.say('Ann', 'configure', { locked: false });
    room.join('Passer-by');
    room.leave('Passer-by');
    room.match({ Cy: 2, Ann: 1 });
    room.start();
    room.join('Di');
    expect(room.lastNotice('Di')).toMatch('A cup is on');
    room.finish({ Cy: 2, Bo: 1 });
    expect(room.told.cups[0].results.standings).toMatchObject([
      { name: 'Cy', points: 200, heats: [null, {}, {}] },
      { name: 'Ann' },
      { name: 'Bo' },
    ]);
  });

  it.each(['snake', 'breakout'])('gives no win in %s to any of a device that gives up', (game) => {
    const room = evening({ mode: 'turns', seats: 2 }, ['Ann']);
    room.say('Ann', 'addPlayer', { slot: 1, name: 'Kid' });
    room.say('Ann', 'cup', { games: [game, game] });
    room.start();
    room.say('Ann', 'stand');
    expect(room.state.cup.players.map(({ points }) => points)).toEqual([10, 10]);
  });

  it('puts whoever gives up last, and seats them for the next match if they ask', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy']);
    room.start();
    room.say('Ann', 'stand');
    room.say('Ann', 'sit');
    room.finish({ Ann: 50, Bo: 2, Cy: 1 });
    room.wait(6.5);
    expect([room.table(), room.seats]).toEqual([
      ['1 Bo 100', '2 Cy 55', '3 Ann 10'],
      ['Ann', 'Bo', 'Cy'],
    ]);
    room.say('Ann', 'endCup');
    expect(room.told.cups[0].results.standings.map(({ heats }) => heats[0].ending)).toEqual([
      'won',
      undefined,
      'gaveUp',
    ]);
  });

  it('keeps the help of someone who gives up, also over a restart', () => {
    const room = cupFor(['Ann', 'Bo'], { games: ['snake', 'snake'] });
    room.say('Bo', 'handicap', { seat: 1, handicap: 2 });
    room.start();
    room.say('Bo', 'stand');
    room.restart();
    for (const name of ['Ann', 'Bo']) room.join(name);
    room.say('Bo', 'sit');
    room.wait(6.5);
    room.start();
    expect([room.cup().played, room.room.inPlay.match.setup.handicaps]).toEqual([1, [0, 2]]);
  });

  it('goes on without a host who leaves, who has their points when they are back, even with the seats locked', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy'], { games: ['snake', 'breakout', 'shooter'] });
    room.match({ Ann: 3, Bo: 2, Cy: 1 });
    room.say('Ann', 'configure', { locked: true });
    expect(room.state.mode).toBe('turns');
    room.leave('Ann');
    expect([room.host, room.seats, room.state.mode]).toEqual(['Bo', ['Bo', 'Cy'], 'versus']);
    room.match({ Cy: 1 });
    for (const name of ['Di', 'Ann']) room.join(name);
    expect([room.seats, room.queue]).toEqual([['Ann', 'Bo', 'Cy'], []]);
    room.match({ Ann: 3, Bo: 2, Cy: 1 });
    expect(room.told.cups[0].results.standings[0]).toMatchObject({ name: 'Ann', points: 200, heats: [{}, null, {}] });
  });

  it('waits as long as it takes until half are ready, and then a minute', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy']);
    room.say('Ann', 'ready');
    room.wait(90);
    expect(room.cup()).toMatchObject({ stage: 'standings', secondsLeft: 0 });
    room.say('Bo', 'ready');
    room.wait(59);
    expect(room.cup()).toMatchObject({ stage: 'standings', secondsLeft: 1 });
    room.wait(1.5);
    expect([room.state.phase, room.seats]).toEqual(['countdown', ['Ann', 'Bo', 'Cy']]);
  });

  it('goes to the podium a minute after too few are left', () => {
    const room = cupFor(['Ann', 'Bo']);
    room.match({ Bo: 1 });
    room.leave('Bo');
    room.say('Ann', 'ready');
    room.wait(59);
    expect(room.cup().stage).toBe('standings');
    room.wait(2);
    expect([room.cup().stage, ...room.table()]).toEqual(['podium', '1 Bo 100', '2 Ann 10']);
  });

  it('follows a new name, also into the saved results, and drops someone who is removed', () => {
    const room = cupFor(['Ann', 'Bo', 'Rude'], { games: ['snake', 'shooter'] });
    room.match({ Rude: 3, Ann: 2, Bo: 1 });
    room.say('Ann', 'remove', { sessionId: room.member('Rude').session });
    room.match({ Ann: 1 });
    room.say('Bo', 'name', 'Bob');
    expect(room.table()).toEqual(['1 Ann 155', '2 Bob 20']);
    expect(room.told.cups[0].results.standings.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
    expect(Object.values(room.told.replayNames)).toEqual([
      ['Ann', 'Bob', 'Removed'],
      ['Ann', 'Bob'],
    ]);
  });

  it('takes a winner who is removed on the podium out of all that is saved, until they are let back', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy'], { games: ['snake'] });
    room.match({ Cy: 3, Ann: 2, Bo: 1 });
    const everywhere = () => [
      room.table(),
      room.told.cups[0].results.standings.map(({ place, name, points }) => `${place} ${name} ${points}`),
      ...Object.values(room.told.replayNames),
    ];
    const before = structuredClone(everywhere());
    const sessionId = room.member('Cy').session;
    room.say('Ann', 'remove', { sessionId });
    const table = ['1 Ann 55', '2 Bo 10'];
    expect(everywhere()).toEqual([table, table, ['Ann', 'Bo', 'Removed']]);
    room.say('Ann', 'readmit', { sessionId });
    expect(everywhere()).toEqual(before);
  });

  it('gives someone who is let back their points and tally, also in a tab that they opened meanwhile', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy']);
    room.match({ Cy: 3, Ann: 2, Bo: 1 });
    const sessionId = room.member('Cy').session;
    room.say('Ann', 'remove', { sessionId });
    expect(() => room.join('Cy', { key: 'tab2', formerKeys: ['Cy'] })).toThrow(because('keptOut'));
    room.say('Ann', 'readmit', { sessionId });
    room.join('Cy', { key: 'tab2' });
    expect(room.cup().players[0]).toMatchObject({ name: 'Cy', points: 100, seat: 2 });
    expect(room.room.tally.best(1)).toMatchObject([{ key: 'tab2', name: 'Cy', wins: 1 }]);
  });
});
