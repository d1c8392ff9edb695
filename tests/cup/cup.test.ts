import { describe, expect, it } from 'vitest';
import { verdictOf } from '../../client/model/room/verdict.ts';
import { seconds } from '../../shared/core/units.ts';
import { seenBy } from '../model/seen-by.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';
import { cupFor, GAMES } from './cup-for.ts';

describe('a cup', () => {
  it('plays each game, gives points by place, and saves its results once', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy']);
    expect(room.state).toMatchObject({ phase: 'lobby', game: 'snake', mode: 'versus', cup: { stage: 'standings' } });
    room.start();
    room.finish({ Ann: 30, Bo: 20, Cy: 10 });
    expect(room.state).toMatchObject({ phase: 'results', game: 'snake', cup: { stage: 'results', played: 1 } });
    room.say('Ann', 'ready');
    room.wait(6.5);
    expect(room.state).toMatchObject({ phase: 'lobby', game: 'shooter', seats: [{ ready: false }, {}, {}] });
    expect(room.table()).toEqual(['1 Ann 100', '2 Bo 55', '3 Cy 10']);

    room.match({ Cy: 9, Ann: 5, Bo: 1 });
    expect(room.cup().players).toMatchObject([
      { name: 'Ann', points: 155, gained: 55, climbed: 0, score: 5 },
      { name: 'Cy', points: 110, gained: 100, climbed: 1 },
      { name: 'Bo', points: 65, gained: 10, climbed: -1 },
    ]);
    expect([room.state.game, room.state.mode, room.told.cups]).toEqual(['breakout', 'turns', []]);
    room.match({ Ann: 7, Bo: 7, Cy: 2 });
    room.wait(60);
    expect([room.cup().stage, ...room.table()]).toEqual(['podium', '1 Ann 255', '2 Bo 165', '3 Cy 120']);
    expect(room.told.cups).toHaveLength(1);
    const { kind, heats, standings } = room.told.cups[0].results;
    expect([kind, heats.map(({ game }) => game)]).toEqual(['cup', GAMES]);
    expect(standings[0].heats).toEqual(
      room.told.finished.map(({ id }, at) => ({ replayId: id, score: [30, 5, 7][at], points: [100, 55, 100][at] })),
    );
  });

  it('puts the winner of a match first, whatever the scores', () => {
    const room = cupFor(['Ann', 'Bo'], { games: ['puppet', 'snake'] });
    room.start();
    room.press('Ann', { fire: true });
    room.press('Bo', { y: 1 });
    expect(room.cup().players).toMatchObject([
      { name: 'Bo', points: 100, score: 0 },
      { name: 'Ann', points: 10, score: 1 },
    ]);
  });

  it('keeps nobody for a tie-break between bots', () => {
    const room = cupFor(['Ann'], { games: ['snake'], bots: 2 });
    room.match(Object.fromEntries(room.cup().players.map(({ name }) => [name, name === 'Ann' ? 0 : 3])));
    expect(room.cup()).toMatchObject({
      stage: 'podium',
      tieBreak: false,
      players: [{ place: 1 }, { place: 1 }, { name: 'Ann' }],
    });
  });

  it('adds one match when first place is tied, and shares the cup if it still is', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy'], { games: ['snake', 'breakout'] });
    room.match({ Ann: 2, Bo: 1 });
    room.match({ Ann: 1, Bo: 2 });
    expect(room.cup()).toMatchObject({ stage: 'standings', tieBreak: true, games: ['snake', 'breakout', 'snake'] });
    room.match({ Ann: 1, Bo: 1 });
    expect([room.cup().stage, ...room.table()]).toEqual(['podium', '1 Ann 255', '1 Bo 255', '3 Cy 30']);
    expect(room.told.cups[0].results.heats.map(({ tieBreak }) => tieBreak)).toEqual([undefined, undefined, true]);
  });

  it('gives someone alone a bot, and takes in the queue when asked', () => {
    expect(cupFor(['Ann'], {}, { mode: 'solo', seats: 1 }).seats).toEqual(['Ann', 'bot']);
    const duel = { mode: 'versus', seats: 2 };
    expect(cupFor(['Ann', 'Bo', 'Cy'], {}, duel).seats).toEqual(['Ann', 'Bo']);
    const crowd = cupFor([...'ABCDEFGHI'], { queue: true }, duel);
    expect([crowd.seats.join(''), crowd.queue, crowd.state.mode]).toEqual(['ABCDEFGH', ['I'], 'turns']);
  });

  it('shortens the turns of a full room, and does not rank them', () => {
    const room = cupFor([...'ABCDEFGH'], { games: [...GAMES, 'invaders'] });
    room.start();
    expect(room.state).toMatchObject({ cup: { turnSeconds: 15 }, match: { unranked: 'short-turns' } });
    expect(room.room.live.match.world.stopAt).toBe(seconds(15));
  });

  it('counts each player at one device, with one Ready for them all', () => {
    const room = evening({ mode: 'turns', seats: 3 }, ['Ann', 'Bo']);
    room.say('Ann', 'addPlayer', { slot: 1, name: 'Kid' });
    room.say('Ann', 'cup', { games: GAMES });
    room.say('Bo', 'addPlayer', { slot: 1, name: 'Late' });
    room.say('Ann', 'addPlayer', { slot: 2, name: 'Later' });
    room.start();
    room.restart();
    expect(room.state.cup.players.map(({ name, slot, seat }) => [name, slot, seat])).toEqual([
      ['Ann', 0, 0],
      ['Bo', 0, 1],
      ['Kid', 1, 2],
    ]);
    expect([room.state.cup.stage, room.state.queue.length]).toEqual(['match', 2]);
  });

  it('refuses what it cannot do, with the reason', () => {
    const room = evening({}, ['Ann', 'Bo']);
    expect(() => room.say('Bo', 'cup')).toThrow(because('notHost'));
    expect(() => room.say('Ann', 'cup', { games: ['chess'] })).toThrow(because('unknownGame'));
    expect(() => room.say('Ann', 'cup', { bots: 7 })).toThrow(because('tooManyCupBots', { space: 6 }));
    room.say('Ann', 'cup');
    expect(() => room.say('Ann', 'cup')).toThrow(because('cupAlreadyOn'));
    expect(() => room.say('Ann', 'closeCup')).toThrow(because('cupNotOver'));
    expect(() => room.say('Bo', 'endCup')).toThrow(because('notHost'));
    for (const [type, payload] of [['configure', { game: 'snake' }], ['bot', { seat: 0, skill: 1 }], ['start']])
      expect(() => room.say('Ann', type, payload)).toThrow(because('waitForCup'));
  });

  it('skips a game that throws, and plays again one that was given up in its countdown', () => {
    const room = cupFor(['Ann', 'Bo'], { games: ['puppet', 'snake'] });
    room.start();
    room.press('Ann', { y: -1 });
    room.wait(6.5);
    for (const name of ['Ann', 'Bo']) room.say(name, 'ready');
    room.say('Bo', 'stand');
    room.say('Bo', 'sit');
    room.wait(6.5);
    expect(room.state).toMatchObject({ game: 'snake', cup: { stage: 'standings', played: 0, games: ['snake'] } });
  });

  it('is shared if its tie-break throws, and can be played again', () => {
    const room = cupFor(['Ann', 'Bo'], { games: ['puppet'] });
    room.match({});
    room.start();
    room.press('Ann', { y: -1 });
    room.wait(13);
    expect([room.cup().stage, ...room.table()]).toEqual(['podium', '1 Ann 100', '1 Bo 100']);
    for (const name of ['Ann', 'Bo']) room.say(name, 'ready');
    expect(room.cup()).toMatchObject({ stage: 'standings', games: ['puppet'] });
  });
});

describe('what a screen can say', () => {
  const whyWon = (room) => verdictOf(seenBy(room, 'Ann', { device: 'screen' })).why;

  it.each([
    ['outlasted', (room) => [room.press('Ann', { fire: true }), room.press('Bo', { y: 1 })]],
    ['tieBreak', (room) => room.press('Bo', { y: 1 })],
    ['left', (room) => [room.say('Ann', 'stand'), room.say('Ann', 'sit')]],
  ])('includes why a match was won: %s', (kind, play) => {
    const room = cupFor(['Ann', 'Bo'], { games: ['puppet', 'snake'] });
    room.start();
    play(room);
    expect([room.cup().stage, room.table()[0], whyWon(room)]).toMatchObject(['results', '1 Bo 100', [{ kind }]]);
    room.restart();
    room.join('Ann');
    expect(whyWon(room)).toMatchObject([{ kind }]);
  });

  it('includes that a tie-break decided the cup, but not one that was called off', () => {
    const [played, calledOff] = [0, 1].map(() => cupFor(['Ann', 'Bo'], { games: ['snake'] }));
    for (const room of [played, calledOff]) room.match({});
    played.match({ Bo: 1 });
    calledOff.say('Ann', 'endCup');
    expect(played.cup()).toMatchObject({ stage: 'podium', tieBreak: true, players: [{ place: 1 }, { place: 2 }] });
    expect(calledOff.cup()).toMatchObject({ stage: 'podium', tieBreak: false });
  });
});
