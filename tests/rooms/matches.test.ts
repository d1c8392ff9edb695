import { describe, expect, it } from 'vitest';
import { recordOf } from '../../server/persistence/match-record.ts';
import { loadLevels } from '../../server/rooms/message-handlers.ts';
import { rebuild, snapshotOf } from '../../server/rooms/snapshot.ts';
import { tickRoom } from '../../server/rooms/tick.ts';
import { runAtOnce } from '../../shared/core/steps.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { evening } from '../support/evening.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { levelSet } from '../support/level-set.ts';
import { because } from '../support/reasons.ts';

function playing(request = {}, names = ['Ann', 'Bo']) {
  const room = evening({ mode: names.length > 1 ? 'coop' : 'solo', ...request }, names);
  room.start();
  return Object.assign(room, { live: room.room.live });
}

const verdictOn = (live) => verify(readReplay(Buffer.from(recordOf(live, 0).replay), fixtureGames));

describe('someone who drops or hides the tab', () => {
  it('pauses a solo match, which resumes on a countdown and stays ranked', () => {
    const room = playing({}, ['Ann']);
    room.say('Ann', 'away');
    room.wait(60);
    const { tick } = room.live.match;
    expect([room.room.phase, tick]).toEqual(['paused', 186]);
    room.say('Ann', 'back');
    room.wait(2.9);
    expect(room.room.phase).toBe('countdown');
    room.wait(0.2);
    expect([room.room.phase, room.live.unranked]).toEqual(['playing', undefined]);
  });

  it('has a bot mind the seat after 2 s, and gets it back', () => {
    const room = playing();
    room.drop('Bo');
    room.wait(1.9);
    expect([room.live.entrants[1].minded, room.live.unranked]).toEqual([false, undefined]);
    room.wait(0.2);
    expect([room.live.entrants[1].minded, room.live.unranked]).toEqual([true, 'stand-in']);
    room.join('Bo');
    room.wait(0.1);
    room.press('Bo', { fire: true });
    expect(room.live.match.scores).toEqual([0, 1]);
  });

  it('loses the seat after 90 s, and the others play on', () => {
    const room = playing();
    room.drop('Bo');
    room.wait(89);
    expect(room.seats).toEqual(['Ann', 'Bo']);
    room.wait(2);
    expect([room.seats, room.room.phase]).toEqual([['Ann', ''], 'playing']);
    room.press('Ann', { y: 1 });
    expect(verdictOn(room.live).problem).toBeUndefined();
  });

  it('loses nothing by pressing Ready, going off to send the link, and returning during the countdown', () => {
    const room = evening({}, ['Ann']);
    for (const type of ['ready', 'away']) room.say('Ann', type);
    room.wait(180);
    room.join('Bo');
    room.say('Bo', 'ready');
    room.wait(2.5);
    room.say('Ann', 'back');
    room.wait(5);
    expect([room.seats, room.room.phase, room.room.live.unranked]).toEqual([['Ann', 'Bo'], 'playing', undefined]);
  });

  it('is not someone who merely sends nothing', () => {
    const room = playing();
    room.wait(120);
    expect([room.seats, room.live.unranked]).toEqual([['Ann', 'Bo'], undefined]);
  });

  it('cannot keep a queue waiting for long by coming and going', () => {
    const room = playing({ mode: 'solo' }, ['Ann', 'Bo']);
    for (const type of ['away', 'back', 'away', 'back', 'away']) {
      room.say('Ann', type);
      room.wait(type === 'away' ? 70 : 1);
    }
    expect(room.room.phase).toBe('playing');
  });
});

describe('pausing', () => {
  it('is long when alone', () => {
    const room = playing({}, ['Ann']);
    room.say('Ann', 'pause');
    room.say('Ann', 'away');
    room.wait(300);
    expect(room.room.phase).toBe('paused');
  });

  it('is twice for 20 s with others', () => {
    const room = playing();
    for (const _ of [1, 2]) {
      room.say('Bo', 'pause');
      room.wait(19);
      expect(room.room.phase).toBe('paused');
      room.wait(2);
      expect(room.room.phase).toBe('countdown');
    }
    expect(() => room.say('Bo', 'pause')).toThrow(because('noPausesLeft'));
  });

  it("is not for spectators, nor for someone else's turn", () => {
    const room = playing({ mode: 'turns' });
    room.join('Eve', { watch: true });
    expect(() => room.say('Eve', 'pause')).toThrow(because('notPlaying'));
    expect(() => room.say('Bo', 'pause')).toThrow(because('notYourTurn'));
  });
});

it('gives a versus match to whoever stays', () => {
  const room = playing({ mode: 'versus' });
  room.press('Ann', { fire: true });
  room.leave('Ann');
  expect(room.live.match.result).toEqual({ outcome: 'decided', winners: [1] });
  expect(verdictOn(room.live)).toEqual({ scores: [1, 0], problem: undefined });
});

it('ends a match when its last person gives up, though a bot is left', () => {
  const room = playing({ mode: 'coop', bots: 1 }, ['Ann']);
  room.say('Ann', 'stand');
  expect([room.room.phase, verdictOn(room.live).problem]).toEqual(['results', undefined]);
});

it('saves nothing of a match that is given up during its countdown', () => {
  const room = evening({ mode: 'solo' }, ['Ann']);
  for (const type of ['ready', 'stand']) room.say('Ann', type);
  expect([room.room.phase, room.told.finished, room.room.tally.lines]).toEqual(['results', [], []]);
});

it('keeps a solo game paused through a restart, if its player had paused it', () => {
  const room = playing({}, ['Ann']);
  room.say('Ann', 'pause');
  const { log } = room.live;
  const again = runAtOnce(
    rebuild(snapshotOf(room.room), [{ ticks: log.ticks, inputs: log.encode() }], undefined, room.room.deps),
  );
  again.join({ session: 'back', key: 'Ann' });
  tickRoom(again);
  expect(again.phase).toBe('paused');
});

it('ends a match that throws, and can play another', () => {
  const room = playing();
  room.press('Ann', { y: -1 });
  expect([room.room.phase, room.told.failed.length, room.told.finished]).toEqual(['results', 1, []]);
  room.start();
  expect(room.room.phase).toBe('playing');
});

describe('taking turns', () => {
  const turns = (length, names = ['Ann', 'Bo', 'Cy']) =>
    playing({ mode: 'turns', seats: names.length, settings: { length } }, names);
  /** A countdown, 40 s and the outro. */
  const TURN = 3 + 40 + 74 / 60;

  it('gives each the same world for 40 s, lets only them play, and has the leader go first next round', () => {
    const room = turns('standard');
    const { match } = room.live;
    const order = [];
    while (!match.result) {
      order.push(match.turn.seat);
      room.press('Bo', { fire: true });
      room.wait(TURN - 0.1);
    }
    expect(order).toEqual([0, 1, 2, 1, 0, 2, 1, 0, 2]);
    expect([match.scores, match.result.winners]).toEqual([[0, 3, 0], [1]]);
    expect(new Set(match.worlds.map(({ tick, random }) => `${tick} ${random}`)).size).toBe(1);
  });

  it('ends a turn with a life, and an endless match when all are out', () => {
    const room = playing({ game: 'catch', mode: 'turns', settings: { length: 'endless' } });
    room.wait(120);
    const { result, turn, worlds } = room.live.match;
    expect([result.winners, turn.number, worlds.map(({ lives }) => lives)]).toEqual([[0, 1], 6, [0, 0]]);
  });

  it('plays one round when quick, and with more than four', () => {
    for (const room of [turns('quick'), turns('standard', [...'ABCDE'])]) {
      room.wait(TURN * 5);
      expect([room.room.phase, room.live.match.turn.round]).toEqual(['results', 1]);
    }
  });

  it('moves on exactly once when the player who is up leaves, and skips one who has left', () => {
    const room = turns('quick', ['Ann', 'Bo', 'Cy', 'Di']);
    room.leave('Bo');
    room.leave('Ann');
    room.wait(10);
    expect(room.live.match.turn).toMatchObject({ seat: 2, number: 2, waiting: [3] });
  });
});

describe('loaded levels', () => {
  function loaded(request, names) {
    const room = evening({ game: 'breakout', ...request }, names);
    loadLevels(room.room, 'hash', breakout.levels.read(Buffer.from(levelSet())));
    return room;
  }

  it.each(['coop', 'turns'])('are played in %s from the chosen one, less those with nothing to break', (mode) => {
    const room = loaded({ mode }, ['Ann', 'Bo']);
    room.say('Ann', 'levels', { first: 1 });
    room.start();
    expect(room.room.live.match.setup.levels.list.map(({ name }) => name)).toEqual(['Walled in', '<b>Last</b>']);
    expect(room.room.live.unranked).toBe('levels');
  });

  it('are skipped once most players agree, and the replay holds those still to come too', () => {
    const room = loaded({ mode: 'coop' }, ['Ann', 'Bo']);
    room.start();
    const { live } = room.room;
    room.wait(3);
    room.say('Ann', 'skip');
    room.wait(4);
    expect(live.match.world.stage).toBe(0);
    room.say('Bo', 'skip');
    room.wait(4);
    expect(live.match.world.stage).toBe(1);
    for (const name of ['Ann', 'Bo']) room.leave(name);
    expect(JSON.parse(recordOf(live, 0).replay).levels).toMatchObject({ count: 3, list: { length: 3 } });
    expect(verdictOn(live).problem).toBeUndefined();
  });

  it.each([1, 2])('give no win under rules %i when the last is skipped', (rules) => {
    const room = loaded({ mode: 'solo', rules }, ['Ann']);
    room.say('Ann', 'levels', { first: 3 });
    room.start();
    room.wait(4);
    room.say('Ann', 'skip');
    room.wait(1);
    expect(room.state).toMatchObject({
      phase: 'results',
      match: { rules, skipped: true, entrants: [{ won: false }] },
      tally: [{ played: 1, wins: 0 }],
    });
    expect(verdictOn(room.room.live).problem).toBeUndefined();
  });

  it('are refused, with the cause, if none has anything to break', () => {
    const { levels } = breakout.levels.read(Buffer.from(levelSet()));
    const { room } = evening({ game: 'breakout' }, ['Ann']);
    expect(() => loadLevels(room, 'hash', { levels: [levels[2]], warnings: [] })).toThrow(because('nothingToBreak'));
  });
});

it("gives everyone the day's seed, a table of its own, and a rank; a chosen seed gets none", () => {
  const [one, other] = [1, 2].map((seed) => evening({ game: 'catch', mode: 'solo', daily: true }, ['Ann'], { seed }));
  const chosen = evening({ game: 'catch', mode: 'solo', seed: 5 }, ['Ann']);
  for (const room of [one, other, chosen]) room.start();
  expect(one.room.live.match.setup.seed).toBe(other.room.live.match.setup.seed);
  expect(recordOf(one.room.live, 0).board).toBe('catch solo 1 1 difficulty=normal length=standard daily=2030-01-01');
  expect([chosen.room.live.match.setup.seed, recordOf(chosen.room.live, 0).board]).toEqual([5, '']);
});

it('puts a daily challenge that ends after midnight in the table of the day that it began', () => {
  const night = evening({ game: 'catch', mode: 'solo', daily: true }, ['Ann']);
  night.start();
  const nextDay = new Date('2030-01-02');
  night.room.deps.generators.now = () => nextDay;
  night.say('Ann', 'stand');
  expect(recordOf(night.room.live, nextDay.getTime()).board).toMatch(/daily=2030-01-01$/);
});

it.each(['invaders', 'breakout', 'snake', 'shooter'])(
  'rebuilds a room in the middle of %s from its snapshot and log',
  (game) => {
    const room = evening({ game, mode: 'coop', seats: 3, bots: 1, rotation: 'winner' }, ['Ann', 'Bo', 'Cy', 'Di']);
    room.start();
    room.press('Ann', { fire: true, x: 1 });
    room.wait(3);
    const { log, match } = room.room.live;
    const saved = JSON.stringify(snapshotOf(room.room));
    const again = runAtOnce(
      rebuild(JSON.parse(saved), [{ ticks: log.ticks, inputs: log.encode() }], undefined, room.room.deps),
    );
    expect(JSON.stringify(snapshotOf(again))).toBe(saved);
    expect([again.phase, again.live.match.world]).toEqual(['paused', match.world]);
  },
);
