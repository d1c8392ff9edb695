import { expect, it } from 'vitest';
import { LocalFeed } from '../../../client/feeds/local.ts';
import { view } from '../../../client/games/snake/arena/view.ts';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { Phase } from '../../../shared/games/snake/world.ts';
import { InputCollector } from '../../../shared/match/input-collector.ts';
import { Match } from '../../../shared/match/match.ts';
import { inLanguage } from '../../support/field-words.ts';
import { setupFor } from '../../support/matches.ts';
import { stubPen } from '../../support/pen.ts';
import { painterFor } from '../../support/screen.ts';

const PHONE = { width: 390, height: 480 };

/** A match of bots with names, played until `isReady`. */
function played(seats, isReady, choices = {}) {
  const match = new Match(snake, setupFor(snake, 'arena', { seats, ...choices }));
  const collector = new InputCollector(match);
  const events = [];
  while (!isReady(match.world))
    match.advance(
      collector.inputs(() => 0),
      (event) => events.push(event),
    );
  const roster = range(seats).map((seat) => ({ name: `P${seat}`, bot: seat > 2 }));
  const frameFor = (viewer) => ({ ...new LocalFeed(match, () => {}).frame(0), roster, ...viewer });
  function wordsFor(viewer) {
    const words = [];
    const pen = {
      ...stubPen({ text: (text, x, y) => words.push({ text: text.replace(/\p{Cf}/gu, ''), x, y }) }),
      field: PHONE,
    };
    inLanguage({}, () => view.draw(pen, frameFor(viewer)));
    return words;
  }
  return { match, events, frameFor, wordsFor };
}

it('tells a player who cut them off, and tells that player too', () => {
  const isCutOff = ({ phase, price, headOn }) => phase === Phase.dead && price > 0 && !headOn;
  const { match, wordsFor } = played(30, ({ players }) => players.some(isCutOff));
  const victim = match.world.players.findIndex(isCutOff);
  const { struck, price } = match.world.players[victim];
  const textsFor = (me) => wordsFor({ me }).map(({ text }) => text);
  expect(textsFor(victim)).toContain(`CUT OFF BY P${struck}`);
  expect(textsFor(struck)).toContain(`CUT OFF P${victim} +${price}`);
});

it('tells the room of the first cut-off', () => {
  const { match, wordsFor } = played(30, ({ players }) => players.some(({ price }) => price > 0));
  const victim = match.world.players.findLastIndex(({ price }) => price > 0);
  const { struck, price } = match.world.players[victim];
  expect(wordsFor({ me: -1 }).map(({ text }) => text)).toContain(`P${struck} CUT OFF P${victim} +${price}`);
});

it('tells a person who plays on the big screen why they crashed, and says nothing of a bot', () => {
  const isCutOff = ({ phase, price, headOn }) => phase === Phase.dead && price > 0 && !headOn;
  const { match, wordsFor } = played(30, ({ players }) => players.some(isCutOff));
  const victim = match.world.players.findIndex(isCutOff);
  const textsWith = (person) => {
    const roster = range(30).map((seat) => ({ name: `P${seat}`, bot: seat !== person, pad: true }));
    return wordsFor({ me: -1, roster }).map(({ text }) => text);
  };
  const cause = `CUT OFF BY P${match.world.players[victim].struck}`;
  expect(textsWith(victim)).toContain(cause);
  expect(textsWith(-1)).not.toContain(cause);
});

it('marks a new snake near the middle of its own screen, and names the few people on a shared one', () => {
  const { wordsFor } = played(200, ({ tick }) => tick > 0, { teams: range(200).map((seat) => seat % 8) });
  const you = wordsFor({ me: 77 }).find(({ text }) => text === 'YOU');
  expect(Math.hypot(you.x - PHONE.width / 2, you.y - PHONE.height / 2)).toBeLessThan(60);
  for (const viewer of [{ me: -1 }, { me: 1, follows: -1 }])
    expect(wordsFor(viewer).map(({ text }) => text)).toEqual(['P0', 'P1', 'P2']);
  const roster = range(200).map((seat) => ({ name: `P${seat}`, bot: false, pad: seat === 150 }));
  expect(wordsFor({ me: -1, roster }).map(({ text }) => text)).toEqual(['P150']);
});

it('lets no person’s name cover another’s on a shared screen', () => {
  const { wordsFor } = played(12, ({ tick }) => tick > 0);
  const roster = range(12).map((seat) => ({ name: `Long name ${seat}`, bot: false }));
  const names = wordsFor({ me: -1, roster });
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < 8 * a.text.length && Math.abs(a.y - b.y) < 8;
  expect(names).toHaveLength(12);
  expect(names.filter((name) => names.some((other) => overlap(name, other)))).toEqual([]);
});

it('plays a few sounds a second to a player in a crowd of 200, and fewer to the room', () => {
  const { events, frameFor } = played(200, ({ tick }) => tick === seconds(10));
  const soundsFor = (me) => {
    let count = 0;
    painterFor(view, { playSound: () => count++, vibrate() {} }).react({ ...frameFor({ me }), events }, 0);
    return count;
  };
  expect(events.length).toBeGreaterThan(1000);
  expect(soundsFor(5)).toBeGreaterThan(0);
  expect(soundsFor(5)).toBeLessThan(30);
  expect(soundsFor(-1)).toBeLessThan(5);
});
