import { describe, expect, it } from 'vitest';
import { verdictOf } from '../../client/model/room/verdict.ts';
import { loadLevels } from '../../server/rooms/message-handlers.ts';
import { seconds } from '../../shared/core/units.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { seenBy } from '../model/seen-by.ts';
import { evening } from '../support/evening.ts';
import { levelSet } from '../support/level-set.ts';
import { because } from '../support/reasons.ts';

const GAMES = ['snake', 'shooter', 'breakout'];

/** A room in which the first of `names` has started a cup. */
function cupFor(names, options = {}, request = {}) {
  const room = evening({ game: 'puppet', mode: 'turns', seats: Math.max(2, names.length), ...request }, names);
  const before = room.state;
  room.say(names[0], 'cup', { games: GAMES, ...options });
  /** Ends the match in play with these scores, by name. */
  function finish(scores) {
    room.room.withMatch((live) => {
      for (const [seat, { name }] of live.entrants.entries()) live.match.players[seat].score = scores[name] ?? 0;
      live.apply({ kind: 'abort', seat: 0 });
    });
  }
  return Object.assign(room, {
    before,
    finish,
    /** A whole match, from Ready to the standings. */
    match(scores) {
      room.start();
      finish(scores);
      room.wait(6.5);
    },
    cup: () => room.state.cup,
    table: () => room.state.cup.players.map(({ place, name, points }) => `${place} ${name} ${points}`),
    lastNotice: (name) => room.notices(name).at(-1)?.message,
  });
}

const setUp = ({ game, mode, settings, seats, seeded, phase, queue, levels }) => ({
  ...{ game, mode, settings, seeded, phase, levels: levels.hash },
  seats: seats.map(({ name, skill, handicap }) => [name, skill, handicap]),
  queue: queue.map(({ name }) => name),
});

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
