import { describe, expect, it } from 'vitest';
import { summaryOf } from '../../server/rooms/room-info.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';

/** Names someone to the host by their present connection. */
const as = (room, name, more = {}) => ({ sessionId: room.member(name).session, ...more });
const retractedFor = (room, name) =>
  room.told.sent.filter(({ type, session }) => type === 'retract' && session === room.member(name).session);

describe('the People list', () => {
  it('says who is playing, queueing, watching and reconnecting', () => {
    const room = evening();
    room.join('Eve', { watch: true });
    for (const name of ['Ann', 'Bo', 'Cy']) room.join(name);
    room.say('Cy', 'sit');
    room.say('Cy', 'away');
    room.drop('Bo');
    expect(room.say('Eve', 'people').people).toMatchObject([
      { name: 'Ann', role: 'playing', index: 0, status: 'present', host: true },
      { name: 'Bo', role: 'playing', index: 1, status: 'offline', host: false },
      { name: 'Cy', role: 'queueing', index: 0, status: 'away' },
      { name: 'Eve', role: 'watching' },
    ]);
  });

  it('is cut short in a crowd, is searched, and is sent to nobody who has not asked', () => {
    const room = evening({}, ['Ann']);
    for (const each of range(300)) room.join(`Fan ${each}`, { watch: true });
    expect([room.told.sent.filter(({ type }) => type !== 'profile'), room.told.broadcast]).toEqual([[], []]);
    expect(JSON.stringify(room.state)).not.toContain('Fan');
    expect(room.say('Ann', 'people')).toMatchObject({ people: { length: 100 }, matching: 301, total: 301 });
    expect(room.say('Ann', 'people', { search: 'fAN 299' }).people).toMatchObject([{ name: 'Fan 299' }]);
  });
});

describe('moderation', () => {
  it.each([
    ['rename', { name: 'X' }],
    ['mute', { muted: true }],
    ['remove', {}],
    ['readmit', {}],
    ['host', {}],
  ])('lets only the host %s', (type, payload) => {
    const room = evening({}, ['Ann', 'Bo']);
    expect(() => room.say('Bo', type, as(room, 'Ann', payload))).toThrow(because('notHost'));
  });

  it('renames someone, who is told, and who cannot undo it by a reload or by asking', () => {
    const room = evening({}, ['Ann']);
    room.join('Eve', { watch: true });
    room.say('Ann', 'rename', as(room, 'Eve', { name: 'Evelyn' }));
    expect(room.notices('Eve')).toMatchObject([{ code: 'renamed' }]);
    room.drop('Eve');
    expect(room.join('Eve', { watch: true }).name).toBe('Evelyn');
    expect(() => room.say('Eve', 'name', 'Eve')).toThrow(because('nameChosenByHost'));
  });

  it('mutes someone through a reload, a restart and a new tab, and takes their chat away', () => {
    const room = evening({}, ['Ann']);
    room.join('Eve', { watch: true });
    const { sessionId } = room.say('Eve', 'chat', 'spam');
    room.say('Ann', 'mute', { sessionId, muted: true });
    expect(retractedFor(room, 'Ann')).toMatchObject([{ sessionIds: [sessionId] }]);
    room.drop('Eve');
    room.restart();
    for (const name of ['Ann', 'Eve']) room.join(name);
    room.join('Tab', { formerKeys: ['Eve'] });
    for (const name of ['Eve', 'Tab']) expect(() => room.say(name, 'chat', 'more')).toThrow(because('youAreMuted'));
    expect(() => room.say('Eve', 'react', '🔥')).toThrow(because('youAreMuted'));
    room.say('Ann', 'mute', as(room, 'Eve', { muted: false }));
    expect(room.say('Eve', 'chat', 'sorry').text).toBe('sorry');
  });

  it('takes chat away from someone who was offline at the time, unless its author may chat again', () => {
    const room = evening({}, ['Ann', 'Bo']);
    const lineOf = (name) => room.join(name, { watch: true }) && room.say(name, 'chat', 'spam').sessionId;
    const [eve, fay, gus] = ['Eve', 'Fay', 'Gus'].map(lineOf);
    room.drop('Bo');
    room.say('Ann', 'remove', { sessionId: eve });
    for (const sessionId of [fay, gus]) room.say('Ann', 'mute', { sessionId, muted: true });
    room.say('Ann', 'mute', { sessionId: gus, muted: false });
    room.join('Bo');
    expect(retractedFor(room, 'Bo')).toMatchObject([{ sessionIds: [eve, fay] }]);
  });

  it('removes someone in the middle of a match', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.start();
    room.say('Ann', 'remove', as(room, 'Bo'));
    expect([room.seats, room.room.live.match.result.winners]).toEqual([['Ann', ''], [0]]);
  });

  it.each([true, false])('removes someone by a line from before a reload (back: %s)', (back) => {
    const room = evening({}, ['Ann']);
    room.join('Eve', { watch: true });
    const { sessionId } = room.say('Eve', 'chat', 'spam');
    room.drop('Eve');
    const now = back ? room.join('Eve', { watch: true }).session : sessionId;
    room.say('Ann', 'remove', { sessionId });
    expect(room.told.dismissed.at(-1)).toEqual({ session: now, code: CloseCode.removed });
    expect(retractedFor(room, 'Ann')[0].sessionIds).toContain(sessionId);
    expect(() => room.join('Eve')).toThrow(because('keptOut'));
  });

  it('keeps someone out however many tabs they open, until the host lets them back', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.say('Ann', 'remove', as(room, 'Bo'));
    const keys = ['Bo'];
    for (const tab of range(30)) {
      if (tab === 15) room.restart();
      expect(() => room.join(`tab${tab}`, { formerKeys: keys.slice(0, 4) })).toThrow(because('keptOut'));
      keys.unshift(`tab${tab}`);
    }
    room.join('Ann');
    room.join('Eve');
    expect(room.say('Eve', 'people').removed).toEqual([]);
    const [{ sessionId, name }] = room.say('Ann', 'people').removed;
    room.say('Ann', 'readmit', { sessionId });
    expect(room.join('Again', { name, formerKeys: keys.slice(0, 4) }).name).toBe('Bo');
  });

  it('never lets a host remove themselves, or shut their own browser out', () => {
    const room = evening({}, ['Ann']);
    const beforeReload = as(room, 'Ann');
    room.join('Ann');
    expect(() => room.say('Ann', 'remove', beforeReload)).toThrow(because('targetIsSelf'));
    room.join('Tab', { formerKeys: ['Ann'] });
    room.say('Ann', 'remove', as(room, 'Tab'));
    expect(() => room.join('Tab')).toThrow(because('keptOut'));
    expect(room.join('Third', { formerKeys: ['Tab', 'Ann'] }).name).toBe('Third');
  });
});

describe('a program that declares itself', () => {
  it('is marked wherever players are shown, and stays so', () => {
    const room = evening();
    for (const name of ['Robo', 'Ann', 'Tin']) room.join(name, { bot: name !== 'Ann' });
    room.say('Tin', 'sit');
    room.restart();
    for (const name of ['Robo', 'Ann', 'Tin']) room.join(name);
    room.start();
    room.press('Robo', { y: 1 });
    const marks = [{ bot: true }, { bot: false }];
    const { seats, match, tally, queue } = room.state;
    expect([seats, match.entrants, tally, summaryOf(room.room).players]).toMatchObject([marks, marks, marks, marks]);
    const [line, { people }] = [room.say('Robo', 'chat', 'beep'), room.say('Ann', 'people')];
    expect([queue[0], line, people[0]]).toMatchObject([{ bot: true }, { bot: true }, { bot: true }]);
    expect(room.told.finished[0].unranked).toBe('bots');
  });

  it('stands in as host only if no person can', () => {
    const room = evening({ mode: 'turns', seats: 3 }, ['Ann']);
    room.join('Robo', { bot: true });
    room.join('Bo');
    room.leave('Ann');
    expect(room.host).toBe('Bo');
  });

  it('is not ranked when it takes a seat over in the middle of a match', () => {
    const room = evening({ mode: 'solo' }, ['Ann']);
    room.start();
    room.join('Ann', { bot: true });
    expect(room.state.match.unranked).toBe('bots');
  });
});

describe('chat', () => {
  it('carries every line of ten people while a hundred react, and sums the reactions', () => {
    const room = evening();
    for (const each of range(110)) room.join(`P${each}`, { watch: true });
    for (const each of range(100)) room.say(`P${each}`, 'react', each % 2 ? '🔥' : '👏');
    for (const each of range(10)) room.say(`P${100 + each}`, 'chat', 'hello');
    room.wait(1);
    const of = (kind) => room.told.broadcast.filter(({ type }) => type === kind);
    expect([of('chat').length, sum(of('react').map(({ count = 1 }) => count))]).toEqual([10, 100]);
    expect(of('react')).toHaveLength(22);
    expect(of('react')[0]).toEqual({ type: 'react', sessionId: 'P0#1', name: 'P0', text: '👏' });
  });

  it('limits each person, and a reload does not reset that', () => {
    const room = evening({}, ['Ann']);
    for (const _ of range(5)) room.say('Ann', 'chat', 'hi');
    room.join('Ann');
    expect(() => room.say('Ann', 'chat', 'hi')).toThrow(because('chatTooFast'));
    room.wait(2.1);
    expect(room.say('Ann', 'chat', 'hi').text).toBe('hi');
  });
});

describe("the host's role", () => {
  it.each([
    ['hiding the tab', (room) => room.say('Ann', 'away'), (room) => room.say('Ann', 'back')],
    ['dropping', (room) => room.drop('Ann'), (room) => room.join('Ann')],
    ['leaving', (room) => room.leave('Ann'), (room) => room.join('Ann', { watch: true })],
    [
      'leaving, in a new tab',
      (room) => room.leave('Ann'),
      (room) => room.join('Tab', { name: 'Ann', formerKeys: ['Ann'] }),
    ],
    [
      'leaving, and a restart',
      (room) => room.leave('Ann'),
      (room) => [room.restart(), room.join('Bo'), room.join('Ann')],
    ],
  ])('comes back after %s', (_what, go, come) => {
    const room = evening({}, ['Ann', 'Bo']);
    go(room);
    room.wait(16);
    expect([room.host, room.notices('Bo')]).toMatchObject(['Bo', [{ code: 'host' }]]);
    come(room);
    expect(room.host).toBe('Ann');
  });

  it('does not come back once it is handed over', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.say('Ann', 'host', as(room, 'Bo'));
    room.say('Ann', 'ready');
    room.wait(20);
    expect(room.host).toBe('Bo');
    expect(() => room.say('Ann', 'configure', { chat: false })).toThrow(because('notHost'));
    expect(room.state.owner).toBe(room.member('Bo').session);
  });
});
