import { describe, expect, it } from 'vitest';
import { pauseCommand, pauseOf } from '../../client/model/room/pause.ts';
import { praiseOf } from '../../client/model/room/praise.ts';
import { seatsOf } from '../../client/model/room/seats.ts';
import { nextStep, otherSteps } from '../../client/model/room/steps.ts';
import { verdictOf } from '../../client/model/room/verdict.ts';
import { evening } from '../support/evening.ts';
import { seenBy, take, waitOf } from './seen-by.ts';

/** Ann has just won a versus against Bo. */
function afterDuel() {
  const room = evening({}, ['Ann', 'Bo']);
  room.start();
  room.press('Ann', { y: 1 });
  room.wait(1);
  return room;
}

/** Ann has just finished alone, and `outcome` is what the state says of it. */
function afterSolo(outcome, difficulty = 'normal', seconds = 40) {
  const room = evening({ mode: 'solo', settings: { difficulty } }, ['Ann']);
  room.play('Ann');
  const seen = seenBy(room, 'Ann', { lastWorld: { ticks: seconds * 60 } });
  Object.assign(seen.info.match, { outcome, record: 'saved' });
  Object.assign(seen.info.match.entrants[0], { won: outcome === 'won', score: 750, rank: 1 });
  return seen;
}

describe('the next step', () => {
  it('leads from an empty seat to a match, and says what is awaited on the way', () => {
    const room = evening({}, ['Ann']);
    expect(waitOf(room, 'Ann')).toEqual({ kind: 'players', count: 1, more: true, invite: 'link' });
    room.join('Bo', { watch: true });
    for (const kind of ['takeSeat', 'ready']) {
      const step = nextStep(seenBy(room, 'Bo'));
      expect(step.kind).toBe(kind);
      take(room, 'Bo', step);
      room.wait(0.1);
    }
    expect(waitOf(room, 'Bo')).toEqual({ kind: 'ready', names: ['Ann'], seconds: 0 });
    expect(nextStep(seenBy(room, 'Bo')).kind).toBe('cancel');
    take(room, 'Ann', nextStep(seenBy(room, 'Ann')));
    room.wait(0.1);
    expect(room.state.phase).toBe('countdown');
  });

  it.each([
    ['comes back to', (room) => room.leave('Ann'), (room) => room.join('Ann')],
    ['gave up', (room) => room.say('Ann', 'stand'), (room) => room.say('Ann', 'sit')],
  ])('is to play again, with no wait, for someone who %s a game of their own', (_, leave, comeBack) => {
    const room = evening({ mode: 'solo' }, ['Ann']);
    room.start();
    leave(room);
    room.wait(1);
    comeBack(room);
    expect(room.queue).toEqual([]);
    expect(waitOf(room, 'Ann')).toBeUndefined();
    const step = nextStep(seenBy(room, 'Ann'));
    expect(step.kind).toBe('playAgain');
    take(room, 'Ann', step);
    room.wait(0.1);
    expect(room.state.phase).toBe('countdown');
  });

  it.each([
    ['lost', 40, 'normal', ['tryEasy']],
    ['lost', 40, 'easy', []],
    ['lost', 200, 'normal', []],
    ['won', 200, 'normal', ['tryHard']],
    ['won', 200, 'hard', []],
    ['failed', 5, 'normal', []],
  ])('after a match %s in %i s on %s, comes with %j', (outcome, seconds, difficulty, offers) => {
    expect(otherSteps(afterSolo(outcome, difficulty, seconds)).map(({ kind }) => kind)).toEqual(offers);
  });
});

describe('a verdict', () => {
  it('is told to the winner, the loser and a big screen, each in their own terms', () => {
    const room = afterDuel();
    expect(verdictOf(seenBy(room, 'Ann'))).toMatchObject({ outcome: { kind: 'youWon' }, happy: true });
    expect(verdictOf(seenBy(room, 'Bo'))).toMatchObject({ outcome: { kind: 'gameOver' }, happy: false });
    expect(verdictOf(seenBy(room, 'Bo')).why[0]).toEqual({ kind: 'beatenBy', name: 'Ann' });
    expect(verdictOf(seenBy(room, 'Bo', { device: 'screen' })).outcome).toEqual({ kind: 'wins', name: 'Ann', seat: 0 });
  });

  it('says when someone won because the other gave up', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.start();
    room.say('Bo', 'stand');
    room.wait(1);
    expect(verdictOf(seenBy(room, 'Ann')).why).toEqual([{ kind: 'left', name: 'Bo' }]);
    expect(verdictOf(seenBy(room, 'Bo')).why.at(-1)).toEqual({ kind: 'youLeft' });
  });

  it.each([
    [[2, 1], []],
    [[1, 1], [{ kind: 'tieBreak' }]],
    [[0, 1], [{ kind: 'outlasted' }]],
  ])('explains a win at %j with %j', (counts, why) => {
    const lastWorld = { ticks: 1, decider: { label: '', counts } };
    expect(verdictOf(seenBy(afterDuel(), 'Ann', { lastWorld })).why).toEqual(why);
  });
});

it('tells a stand-in so, and tags them apart from the host', () => {
  const room = evening({}, ['Ann', 'Bo']);
  room.say('Ann', 'away');
  room.wait(16);
  expect(seatsOf(seenBy(room, 'Bo')).map(({ role }) => role)).toEqual(['host', 'standIn']);
  expect(room.notices('Bo').at(-1).reason).toBe('standingIn');
});

describe('praise', () => {
  it('has confetti for the winner and a big screen, and not for the loser or a spectator', () => {
    const room = afterDuel();
    room.join('Cy', { watch: true });
    const seen = [
      seenBy(room, 'Ann'),
      seenBy(room, 'Cy', { device: 'screen' }),
      seenBy(room, 'Bo'),
      seenBy(room, 'Cy'),
    ];
    expect(seen.map((each) => praiseOf(each).confetti)).toEqual([true, true, false, false]);
  });

  it('is not given for a first loss', () => {
    const first = { score: 750, isNew: true, isFirst: true };
    expect(praiseOf(afterSolo('lost'), first)).toEqual({ medal: undefined, confetti: false, beatBest: false, rank: 0 });
  });

  it.each([
    ['won', undefined, 'gold'],
    ['lost', { score: 750, isNew: true, isFirst: false }, 'silver'],
    ['lost', { score: 1000, isNew: false }, 'bronze'],
    ['lost', { score: 1001, isNew: false }, undefined],
  ])('for a game %s with the best %j is %s', (outcome, best, metal) => {
    expect(praiseOf(afterSolo(outcome), best).medal?.metal).toBe(metal);
  });

  it.each([
    [2, 2, undefined],
    [2, 3, 'silver'],
    [3, 3, undefined],
    [3, 4, 'bronze'],
  ])('for place %i of %i is %s', (place, seats, metal) => {
    const names = ['Ann', 'Bo', 'Cy', 'Di'].slice(0, seats);
    const room = evening({ seats }, names);
    room.play('Ann');
    const seen = seenBy(room, names[place - 1]);
    for (const [seat, entrant] of seen.info.match.entrants.entries()) entrant.score = 10 - seat;
    expect(praiseOf(seen).medal?.metal).toBe(metal);
  });
});

it('lets only whoever paused resume, and tells the other who it was', () => {
  const room = evening({}, ['Ann', 'Bo']);
  room.start();
  room.say('Ann', pauseCommand(seenBy(room, 'Ann')));
  room.wait(0.1);
  expect(pauseOf(seenBy(room, 'Bo'))).toMatchObject({ reason: { kind: 'asked', name: 'Ann' }, canResume: false });
  expect(['Ann', 'Bo'].map((name) => pauseCommand(seenBy(room, name)))).toEqual(['resume', undefined]);
});
