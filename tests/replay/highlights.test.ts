import { describe, expect, it } from 'vitest';
import { openWithHighlights } from '../../client/features/highlights/open.ts';
import { cardOf } from '../../client/games/index.ts';
import { Rota } from '../../client/model/channel.ts';
import { seconds } from '../../shared/core/units.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { clipAt, highlightsOf, nextHighlight } from '../../shared/replay/highlights.ts';
import { fourGames } from '../support/fixture-games.ts';
import { recordBots, setupFor } from '../support/matches.ts';

const RATINGS = { cut: () => ({ kind: 'cutOff' }), save: () => ({ kind: 'save' }), dull: () => undefined };
const at = (second, kind, player = 0, firstSeat = 0) => ({ tick: seconds(second), firstSeat, event: { kind, player } });
const told = (story) =>
  highlightsOf({ events: [], leaders: [], ticks: seconds(100), ...story }, RATINGS).map(
    ({ kind, tick, seat, count }) => `${kind} at ${tick / seconds(1)} by ${seat} ×${count}`,
  );

describe("a match's highlights", () => {
  it("count one player's cut-offs in a row as one, which beats a save", () => {
    const events = [at(10, 'save', 0, 2), at(20, 'dull'), at(30, 'cut', 1), at(31, 'cut', 0), at(32, 'cut', 1)];
    expect(told({ events })).toEqual(['cutOff at 32 by 1 ×2', 'save at 10 by 2 ×1']);
  });

  it('lead with the decider, and have a change of a lead that had lasted', () => {
    const leaders = [
      [5, 0],
      [6, 1],
      [7, 0],
      [40, 0],
      [60, 1],
    ].map(([second, seat]) => ({ tick: seconds(second), seat }));
    const result = { outcome: 'decided', winners: [1] };
    expect(told({ leaders, result })).toEqual(['decider at 100 by 1 ×1', 'leadChange at 60 by 1 ×1']);
  });

  it('are few and varied, and a loss is none', () => {
    const events = [...[10, 20, 30, 40, 50, 60].map((second) => at(second, 'save')), at(80, 'cut')];
    const kinds = told({ events, ticks: seconds(300), result: { outcome: 'lost', winners: [] } }).map(
      (each) => each.split(' ')[0],
    );
    expect(kinds).toEqual(['save', 'cutOff', 'save', 'save']);
  });

  it('are jumped between, and end the clip that is made in them', () => {
    const highlights = [
      { from: 900, to: 1320 },
      { from: 100, to: 520 },
    ];
    expect([0, 100, 900].map((tick) => nextHighlight(highlights, tick, 1))).toEqual([100, 900, undefined]);
    expect([910, 1000].map((tick) => nextHighlight(highlights, tick, -1))).toEqual([100, 900]);
    expect([950, 0, 1990].map((tick) => clipAt(highlights, tick, 600, 2000))).toEqual([
      { from: 720, to: 1320 },
      { from: 0, to: 600 },
      { from: 1400, to: 2000 },
    ]);
  });
});

describe("the channel's rota", () => {
  const highlights = [5, 1, 3, 2, 4].map((tick) => ({ tick }));
  const round = (rota, ids) => rota.due(ids).map((id) => id + rota.take(id, highlights).map(({ tick }) => tick));

  it('shows a new match first, and then no more often than those that have been on all day', () => {
    const rota = new Rota();
    const old = [...'abcde'];
    for (let times = 0; times < 50; times++) round(rota, old);
    const shown = [1, 2, 3, 4].flatMap(() => round(rota, ['n', ...old]).map(([id]) => id));
    expect(shown.join('')).toBe('nabcdenabcde');
  });

  it('shows other moments of a match when it comes round again, and forgets one that has gone', () => {
    const rota = new Rota();
    expect([1, 2, 3].flatMap(() => round(rota, ['a']))).toEqual(['a1,5', 'a2,3', 'a4,5']);
    expect(rota.due(['b'])).toEqual(['b']);
  });
});

describe.each(fourGames.map((game) => [game.id, game]))('in %s', (id, game) => {
  async function highlightsIn(mode, longest?) {
    const file = recordBots(game, setupFor(game, mode, { settings: { length: 'quick' } }), 2, longest);
    const { feed, highlights } = await openWithHighlights(
      readReplay(Buffer.from(file), [game]),
      await cardOf(id).view(),
    );
    expect(feed.verdict.problem).toBeUndefined();
    return { highlights, kinds: highlights.map(({ kind }) => kind), feed };
  }

  it('a duel ends in its decider, unless it was broken off', async () => {
    const { highlights, feed } = await highlightsIn('versus');
    expect(highlights[0]).toMatchObject({ kind: 'decider', to: feed.ticks });
    expect((await highlightsIn('versus', seconds(5))).kinds).not.toContain('decider');
  });

  if (id === 'breakout')
    it("a duel has its goals, as their scorers'", async () => {
      const { highlights, feed } = await highlightsIn('versus');
      const { tick, seat } = highlights.find(({ kind }) => kind === 'goal');
      const [before, after] = [tick - 1, tick].map((at) => {
        feed.seek(at);
        return feed.match.scores[seat];
      });
      expect(after).toBe(before + 1);
    });

  it('co-op has moments of its own', async () => {
    const { kinds } = await highlightsIn('coop');
    expect(kinds.filter((kind) => kind !== 'victory').length).toBeGreaterThan(1);
  });
});
