import { describe, expect, it } from 'vitest';
import { alertOf, countdownOf, scorersOf, skipVoteOf, turnOf } from '../../client/model/room/match.ts';
import { loadLevels } from '../../server/rooms/message-handlers.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { evening } from '../support/evening.ts';
import { levelSet } from '../support/level-set.ts';
import { seenBy } from './seen-by.ts';

function playing(request, names) {
  const room = evening(request, names);
  room.join('Eve', { watch: true });
  room.start();
  return room;
}

const notes = (room, name, more?) => scorersOf(seenBy(room, name, more)).map(({ note }) => note);

describe('the note beside a name', () => {
  it('says "you" to a player, and to nobody who watches or shares a screen', () => {
    const room = playing({}, ['Ann', 'Bo']);
    expect(notes(room, 'Bo')).toEqual([undefined, 'you']);
    expect(notes(room, 'Eve')).toEqual([undefined, undefined]);
    expect(notes(room, 'Bo', { device: 'screen' })).toEqual([undefined, undefined]);
  });

  it('says who is next in turns', () => {
    const room = playing({ game: 'invaders', mode: 'turns', seats: 3 }, ['Ann', 'Bo', 'Cy']);
    expect(notes(room, 'Bo')).toEqual([undefined, 'youNext', undefined]);
    expect(notes(room, 'Cy')).toEqual([undefined, 'next', 'you']);
  });

  it('tells someone whom a bot stands in for from someone who has lost their connection', () => {
    const room = playing({ game: 'invaders', mode: 'coop', seats: 3 }, ['Ann', 'Bo', 'Cy']);
    room.say('Bo', 'away', { away: true });
    room.drop('Cy');
    room.wait(2);
    expect(notes(room, 'Ann')).toEqual(['you', 'botPlaying', 'reconnecting']);
  });
});

it('has the scores so far for someone who has not drawn the field', () => {
  const room = playing({ game: 'invaders', mode: 'solo' }, ['Ann']);
  for (let shot = 0; shot < 40; shot++) room.press('Ann', { fire: true });
  const [{ score }] = room.room.live.match.world.players;
  expect(score).toBeGreaterThan(0);
  expect(scorersOf(seenBy(room, 'Eve'))[0].score).toBe(score);
});

describe('a countdown', () => {
  it('tells a player their number only if they have company, and a spectator nothing', () => {
    const room = playing({}, ['Ann', 'Bo']);
    expect(countdownOf(seenBy(room, 'Bo'))).toEqual({
      call: { kind: 'yourSeat', seat: 1, player: 2 },
      help: 'controls',
    });
    expect(countdownOf(seenBy(room, 'Bo', { device: 'screen' }))).toEqual({ help: 'whoIsWho' });
    expect(countdownOf(seenBy(room, 'Eve'))).toEqual({});
    expect(countdownOf(seenBy(playing({ mode: 'solo' }, ['Ann']), 'Ann'))).toEqual({ help: 'controls' });
  });

  it('says whose turn it is, and shows the controls only to them', () => {
    const room = playing({ game: 'invaders', mode: 'turns' }, ['Ann', 'Bo']);
    expect(countdownOf(seenBy(room, 'Ann'))).toMatchObject({ call: { kind: 'yourTurn', round: 1 }, help: 'controls' });
    expect(countdownOf(seenBy(room, 'Bo'))).toMatchObject({
      call: { kind: 'theirTurn', name: 'Ann' },
      help: undefined,
    });
  });
});

it('puts a vote to skip to the other players, until it has passed', () => {
  const room = evening({ game: 'breakout', mode: 'coop' }, ['Ann', 'Bo']);
  loadLevels(room.room, 'hash', breakout.levels.read(Buffer.from(levelSet())));
  room.join('Eve', { watch: true });
  room.start();
  const votes = () => ['Ann', 'Bo', 'Eve'].map((name) => skipVoteOf(seenBy(room, name)));
  room.wait(3);
  room.say('Ann', 'skip');
  expect(votes()).toEqual([{ kind: 'agreed', name: 'Ann' }, { kind: 'asked', name: 'Ann' }, undefined]);
  room.say('Bo', 'skip');
  room.wait(4);
  expect(votes()).toEqual([undefined, undefined, undefined]);
});

it('tells a player who is sitting a turn out when they play, and who is up', () => {
  const room = playing({ game: 'invaders', mode: 'turns', seats: 3 }, ['Ann', 'Bo', 'Cy']);
  expect(['Ann', 'Bo', 'Cy', 'Eve'].map((name) => turnOf(seenBy(room, name)))).toEqual([
    undefined,
    { kind: 'next', name: 'Ann' },
    { kind: 'later', name: 'Ann' },
    undefined,
  ]);
});

describe('the alert for someone who may be in another tab', () => {
  const alert = (room, name, more?) => alertOf(seenBy(room, name), { fromQueue: false, hidden: false, ...more });

  function countingDown(request, names) {
    const room = evening(request, names);
    room.join('Eve', { watch: true });
    for (const name of names) room.say(name, 'ready');
    return room;
  }

  it('calls whoever is up in turns, and warns whoever is next', () => {
    const room = countingDown({ game: 'invaders', mode: 'turns', seats: 3 }, ['Ann', 'Bo', 'Cy']);
    expect(['Ann', 'Bo', 'Cy', 'Eve'].map((name) => alert(room, name))).toEqual(['up', 'next', undefined, undefined]);
  });

  it('calls a player to any other countdown only if their tab is hidden', () => {
    const room = countingDown({}, ['Ann', 'Bo']);
    expect([alert(room, 'Ann'), alert(room, 'Ann', { hidden: true })]).toEqual([undefined, 'up']);
  });

  it('calls someone to the lobby if they queued for their seat, or company came while they were away', () => {
    const room = evening({}, ['Ann']);
    room.say('Ann', 'away');
    expect(alert(room, 'Ann')).toBeUndefined();
    room.join('Bo');
    expect([alert(room, 'Ann'), alert(room, 'Bo'), alert(room, 'Bo', { fromQueue: true })]).toEqual([
      'up',
      undefined,
      'up',
    ]);
  });
});
