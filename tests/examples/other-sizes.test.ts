// The field's size comes from the ruleset, and the number of seats from the mode. Nothing else assumes either.

import { describe, expect, it } from 'vitest';
import { LocalFeed } from '../../client/feeds/local.ts';
import { view as catchView } from '../../examples/catch/view.ts';
import { receiveInputs } from '../../server/rooms/message-handlers.ts';
import { stretchOf } from '../../server/rooms/room-info.ts';
import { NEUTRAL, pack, unpack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { gridOf } from '../../shared/games/snake/grid.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { mapsFor } from '../../shared/games/snake/maps.ts';
import { latestRules } from '../../shared/match/game.ts';
import { Match } from '../../shared/match/match.ts';
import { FIELD_1 } from '../../shared/match/ruleset.ts';
import { seats } from '../../shared/match/setup.ts';
import { inputOf, stepsOf } from '../../shared/match/world.ts';
import { readReplay, writeReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { evening } from '../support/evening.ts';
import { catchWith, fourGames } from '../support/fixture-games.ts';
import { latestRuleset, playBots, recordBots, setupFor, table } from '../support/matches.ts';
import { because } from '../support/reasons.ts';
import { painterFor, quadsOf, unguardedView } from '../support/screen.ts';
import { watch } from '../support/watch.ts';

const FIELD = { width: 1000, height: 1400 };
const SEATS = 40;

/** The game with its latest rules changed. */
const changed = (game, change) => ({ ...game, rules: { [latestRules(game)]: { ...latestRuleset(game), ...change } } });

/** Catch, in which a pointer scores the furthest right that it has aimed. */
const aimed = catchWith((world) => {
  for (const basket of world.players) basket.score = Math.max(basket.score, inputOf(basket).aim);
});
const { modes } = latestRuleset(aimed);
const large = changed(aimed, {
  field: FIELD,
  modes: { ...modes, versus: { ...modes.versus, seats: seats(2, SEATS) } },
});

const roomOf = (request, names) => evening({ game: 'catch', ...request }, names, { games: [large] });
const replayOf = (file, game) => readReplay(Buffer.from(file), [game]);

describe('a game with 40 seats on a field of 1000×1400', () => {
  const names = range(SEATS).map((seat) => `P${seat}`);

  it('is won from its last seat, through a restart, and its replay verifies and is drawn', () => {
    const room = roomOf({ mode: 'versus', seats: SEATS, settings: { length: 'quick' } }, names);
    room.start();
    room.press('P33', { aim: 900 });
    room.press('P39', { aim: 1200 });
    room.restart();
    for (const name of names) room.join(name);
    for (let second = 0; room.room.inPlay && second < 60; second++) room.wait(1);
    expect(room.state.match.entrants.filter(({ won }) => won).map(({ name }) => name)).toEqual(['P39']);
    const { match, log } = room.room.live;
    expect(Math.max(...range(log.ticks).map((tick) => unpack(log.at(tick)[39]).aim))).toBe(FIELD.width);

    const file = writeReplay(match, log, names, new Date(0).toISOString());
    const replay = replayOf(file, large);
    expect(verify(replay, watch(catchView, replay).playback).problem).toBeUndefined();
    expect(() => replayOf(file, changed(large, { field: FIELD_1 }))).toThrow(because('damagedInputs'));
  });

  it('has no more seats than its mode says', () => {
    expect(() => roomOf({ mode: 'versus', seats: SEATS + 1 }, [])).toThrow('seats: catch versus takes 2 to 40');
  });

  it("takes a paced player's aim up to the field's width, and refuses more", () => {
    const room = roomOf({ mode: 'solo' }, []);
    const ann = room.join('Ann', { paced: true });
    room.say('Ann', 'sit');
    room.start();
    const send = (aim) =>
      receiveInputs(room.room, ann, {
        stretch: stretchOf(room.room),
        step: stepsOf(room.room.live.match.world),
        inputs: Array(256).fill(pack({ ...NEUTRAL, aim })),
      });
    expect(() => send(1001)).toThrow(because('aimBeyondField', { width: 1000 }));
    send(1000);
    room.wait(3);
    expect(room.room.live.match.scores[0]).toBeGreaterThanOrEqual(1000);
  });

  it('is drawn to its edges, also by a painter that has just drawn another field', () => {
    const painter = painterFor(catchView);
    const [usual, larger] = [aimed, large].map((game) => {
      painter.paint(new LocalFeed(new Match(game, setupFor(game)), () => {}).frame(0), 0, 0);
      return ['x', 'y'].map((axis) => Math.max(...quadsOf(painter).map((quad) => quad[axis])));
    });
    expect(usual).toEqual([expect.closeTo(FIELD_1.width, -2), expect.closeTo(FIELD_1.height, -2)]);
    expect(larger).toEqual([expect.closeTo(FIELD.width, -2), expect.closeTo(FIELD.height, -2)]);
  });
});

describe.each(fourGames)('$id on a field half as large again', (usual) => {
  const game = changed(usual, { field: { width: 960, height: 720 } });

  it('spreads a team over it', () => {
    const reachOf = (each) => {
      const { world, simulation } = table(each, 'coop', { seats: 4 });
      return Math.max(...each.bodies(world, simulation).map(({ x, y }) => x + y));
    };
    expect(reachOf(game) / reachOf(usual)).toBeGreaterThan(1.15);
  });

  it('is played and drawn', async () => {
    const replay = replayOf(recordBots(game, setupFor(game, 'coop'), 2, seconds(30)), game);
    watch(await unguardedView(game.id), replay);
    expect(Math.min(...replay.scores)).toBeGreaterThan(0);
  });
});

it('plays Snake on a board of any side', () => {
  const { tuning } = latestRuleset(snake);
  const grid = gridOf(60, FIELD_1);
  const board = { grid, maps: mapsFor(grid, 'open'), home: grid.cellAt(12, 12) };
  const game = changed(snake, { tuning: (config) => ({ ...tuning(config), ...board }) });
  const [player] = playBots(game, setupFor(game, 'heat'), 2).players;
  expect(player.meals).toBeGreaterThan(5);
  expect(table(game, 'coop').world.players.map(({ x, y }) => [x, y])).toEqual([
    [12, 12],
    [47, 47],
  ]);
});
