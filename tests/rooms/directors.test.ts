import { describe, expect, it } from 'vitest';
import { CONTESTS } from '../../server/contests/index.ts';
import { QUICK_PLAY } from '../../server/contests/quick-play/index.ts';
import { knowsRoom, rebuild, snapshotOf } from '../../server/rooms/snapshot.ts';
import { runAtOnce } from '../../shared/core/steps.ts';
import { MESSAGES } from '../../shared/protocol/requests.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';

const kindsIn = ({ room }) => snapshotOf(room).contests.map(({ kind }) => kind);

/** A contest that no other code knows: the first two whose keys begin with K play at once, and it counts their wins. */
const KNOCKOUT = {
  kind: 'knockout',
  restore: (room, { winners }) => ({
    hostless: true,
    forbidden: { pause: ['noPauseInFinal'] },
    hasPlaceFor: ({ key }) => key.startsWith('K'),
    review() {
      room.seating.callUp(false);
      return !room.live && winners.length === 0 && room.seating.people.length === 2;
    },
    matchFinished: ({ match }) => winners.push(...match.winners),
    save: () => ({ kind: 'knockout', winners }),
  }),
  open: (room) => KNOCKOUT.restore(room, { winners: [] }),
};

describe('a new kind of contest', () => {
  function knockout() {
    const room = evening();
    room.room.deps.contests = [...CONTESTS, KNOCKOUT];
    room.room.direct(KNOCKOUT.open(room.room));
    return room;
  }

  it('fills the seats, says what is allowed, takes the result and survives a restart', () => {
    const room = knockout();
    for (const name of ['Ann', 'Kim', 'Kit']) room.join(name);
    room.wait(3.1);
    expect([room.state.phase, room.seats, room.host]).toEqual(['playing', ['Kim', 'Kit'], undefined]);
    expect(() => room.say('Kim', 'pause')).toThrow(because('noPauseInFinal'));
    room.press('Kit', { y: 1 });
    room.restart();
    expect(room.room.director.save()).toEqual({ kind: 'knockout', winners: [1] });
  });

  it('keeps its room from a process that does not know it', () => {
    const { room } = knockout();
    const knows = (contests) => knowsRoom(snapshotOf(room), { ...room.deps, contests });
    expect([knows(room.deps.contests), knows(CONTESTS)]).toEqual([true, false]);
  });
});

it('leaves a cup to a process that has all of its games', () => {
  const room = evening({}, ['Ann', 'Bo']);
  room.say('Ann', 'cup', { games: ['snake', 'shooter'] });
  const { deps } = room.room;
  const without = (lost) => ({ ...deps, games: deps.games.filter(({ id }) => id !== lost) });
  const known = ['invaders', 'shooter', 'puppet'].map((lost) => knowsRoom(snapshotOf(room.room), without(lost)));
  expect(known).toEqual([true, false, false]);
});

it('gives a room back to quick play after a cup, also over a restart', () => {
  const room = evening({ contest: 'quickPlay', open: true }, ['Ann']);
  const standing = () => QUICK_PLAY.calls.quickStanding(room.room, 'puppet');
  room.say('Ann', 'cup');
  room.restart();
  room.join('Ann');
  expect([kindsIn(room), standing()]).toEqual([['quickPlay', 'cup'], 'gone']);
  room.say('Ann', 'endCup');
  expect([kindsIn(room), standing()]).toEqual([['quickPlay'], 'waiting']);
});

it("finds the contests in release 2's snapshots", () => {
  const { room } = evening();
  const { contests: _, ...rest } = snapshotOf(room);
  const kindsFrom = (old) =>
    kindsIn({ room: runAtOnce(rebuild({ ...rest, version: 2, ...old }, [], undefined, room.deps)) });
  expect([{ quickPlay: false }, { quickPlay: true }, { finalists: [] }].map(kindsFrom)).toEqual([
    [],
    ['quickPlay'],
    ['final'],
  ]);
});

it.each(Object.keys(MESSAGES))('has a handler for the message %s', (type) => {
  const room = evening({}, ['Ann']);
  expect(() => room.say('Ann', type)).not.toThrow('Nothing handles');
});
