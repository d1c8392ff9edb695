// What docs/adding-a-game.md promises a new game, with no line about it in the server or the pages.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cards } from '../../client/games/index.ts';
import { card as catchCard } from '../../examples/catch/card.ts';
import { catchGame } from '../../examples/catch/game.ts';
import { view } from '../../examples/catch/view.ts';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { evening } from '../support/evening.ts';
import { latestRuleset, recordBots, setupFor } from '../support/matches.ts';
import { virtualParty } from '../support/virtual-party.ts';
import { watch } from '../support/watch.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

it('has a card for each game, in the same order', () => {
  expect(cards.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
});

it.each([...new Set([...cards, catchCard])])('says on the card of $id what each of its modes is', async (card) => {
  const { game } = await card.view();
  expect(card.id).toBe(game.id);
  expect(Object.keys(card.text.modes).sort()).toEqual(Object.keys(latestRuleset(game).modes).sort());
});

describe('the example game', () => {
  it('is quoted by the guide as it is', () => {
    const steps = read('docs/adding-a-game.md').split('## 1.')[1];
    const quoted = [...steps.matchAll(/```ts\n(.*?)```/gs)].flatMap(([, code]) => code.split('\n'));
    const source = read('examples/catch/game.ts').split('\n');
    expect(quoted.length).toBeGreaterThan(20);
    expect(quoted.filter((line) => !source.includes(line))).toEqual([]);
  });

  it.each(Object.keys(latestRuleset(catchGame).modes))('is shown by its view, to the end of a match of %s', (mode) => {
    const replay = readReplay(Buffer.from(recordBots(catchGame, setupFor(catchGame, mode), 0)), [catchGame]);
    expect(watch(view, replay).kinds).toContain('catch');
  });

  it("is played in a party's heat", () => {
    const party = virtualParty({ games: ['catch'], bots: 3 });
    party.say('Org', 'start');
    party.until('podium');
    expect(party.told.finished.map(({ score }) => score > 0)).toEqual([true, true, true]);
  });

  it('is steered by two players at one device, and by a pad', () => {
    const room = evening({ game: 'catch', mode: 'coop', seats: 3 }, ['Ann'], { games: [catchGame] });
    room.say('Ann', 'addPlayer', { slot: 1 });
    room.join('Bo', { pad: true });
    room.start();
    const places = () => room.state.world.players.map(({ x }) => x);
    const before = places();
    room.press('Ann', { x: 1 }, 1);
    room.press('Bo', { x: -1 });
    expect(places().map((x, seat) => Math.sign(x - before[seat]))).toEqual([0, 1, -1]);
  });

  it.each([
    [1, 'versus'],
    [5, 'turns'],
  ])('is in a cup with %i bots, as %s', (bots, mode) => {
    const room = evening({ game: 'catch', mode: 'solo' }, ['Ann'], { games: [catchGame] });
    room.say('Ann', 'cup', { bots });
    room.start();
    expect(room.state).toMatchObject({ phase: 'playing', game: 'catch', mode });
    for (let second = 0; room.room.inPlay && second < 600; second++) room.wait(1);
    expect(room.state.cup.played).toBe(1);
    expect(room.state.cup.players.at(-1).name).toBe('Ann');
  });
});
