// What the live regions give a screen reader to say.
import { describe, expect, it } from 'vitest';
import { spokenResult } from '../../client/context/verdict-text.ts';
import { standingsText } from '../../client/field/standings-text.ts';
import { scorersOf } from '../../client/model/room/match.ts';
import { newsOf } from '../../client/pages/party/guest/news.ts';
import { evening } from '../support/evening.ts';
import { virtualParty } from '../support/virtual-party.ts';
import { seenBy } from './seen-by.ts';

const heard = (text) =>
  text
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\n', ' | ')
    .replace(/ +/g, ' ');

describe('in a room', () => {
  function annLeads() {
    const room = evening({}, ['Ann', 'Bo']);
    room.join('Eve', { watch: true });
    room.start();
    for (const [seat, score] of [30, 20].entries()) room.room.live.match.players[seat].score = score;
    return room;
  }

  it('says your score and place, and who leads if you do not', () => {
    const room = annLeads();
    const standings = (name) => {
      const seen = seenBy(room, name);
      return heard(standingsText(scorersOf(seen), [seen.entrant]));
    };
    expect(['Ann', 'Bo', 'Eve'].map(standings)).toEqual([
      'You have 30. 1st of 2.',
      'You have 20. Ann leads, with 30.',
      'Ann leads, with 30.',
    ]);
  });

  it('says the result and the scores, once there is one', () => {
    const room = annLeads();
    const result = (name) => heard(spokenResult(seenBy(room, name)));
    expect(result('Ann')).toBe('');
    room.press('Ann', { y: 1 });
    room.wait(1);
    expect(result('Ann')).toBe('You won! Ann: 30. Bo: 20.');
    expect(result('Eve')).toBe('Ann wins! Ann: 30. Bo: 20.');
  });
});

it('tells a party’s guest each stage and how they stand, but not the podium before it is revealed', () => {
  const party = virtualParty({ games: ['puppet', 'puppet'] }, ['Ann', 'Bo', 'Cy']);
  const news = (name, revealed = false) =>
    heard(newsOf({ info: party.state, me: party.heard(name, 'standing').at(-1) }, revealed));
  party.say('Org', 'start');
  party.playHeat({ Ann: 30, Bo: 20, Cy: 10 });
  party.wait(0.5);
  expect([news('Ann'), news('Bo')]).toEqual([
    'After heat 1 of 2 | 1st of 3 | 100 points',
    'After heat 1 of 2 | 2nd of 3 | 55 points | Ann leads, with 100.',
  ]);
  party.playHeat({ Ann: 30, Bo: 20, Cy: 10 });
  party.until('podium');
  party.wait(0.5);
  expect([news('Ann'), news('Ann', true)]).toEqual([
    'Results',
    'Results | You are the champion! | 1st of 3 | 200 points',
  ]);
  expect(news('Bo', true)).toBe('Results | And the winner is… Ann | 2nd of 3 | 110 points');
});
