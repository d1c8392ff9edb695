// A rules number fixes all that decides an outcome, so a new one can change anything and break nothing.

import { describe, expect, it } from 'vitest';
import { catchGame } from '../../examples/catch/game.ts';
import { newConfig } from '../../server/rooms/config.ts';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { Publisher } from '../../server/rooms/publisher.ts';
import { rebuild, snapshotOf } from '../../server/rooms/snapshot.ts';
import { tickRoom } from '../../server/rooms/tick.ts';
import { runAtOnce } from '../../shared/core/steps.ts';
import { seconds } from '../../shared/core/units.ts';
import { Match } from '../../shared/match/match.ts';
import { replaceStages, setting } from '../../shared/match/ruleset.ts';
import { readReplay, writeReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { plainRoom } from '../support/virtual.ts';

const first = catchGame.rules[1];
const startOnTheLeft = (world, { config }) => {
  world.lives = config.settings.lives === 'many' ? 9 : 1;
  world.players[0].x = 0;
};
/** Adds a setting, changes `start` and shortens a turn. */
const second = {
  ...first,
  settings: { ...first.settings, lives: setting('many', 'one') },
  timings: { ...first.timings, turn: seconds(5) },
  modes: { ...first.modes, solo: { ...first.modes.solo, start: [...first.modes.solo.start, startOnTheLeft] } },
};
const before = catchGame;
const after = { ...catchGame, rules: { 1: first, 2: second } };

const problemOf = (file, game) => verify(readReplay(Buffer.from(file), [game])).problem;

describe.each(['solo', 'turns'])('after rules 2 is added, in %s', (mode) => {
  const old = recordBots(before, setupFor(before, mode, { settings: { length: 'quick' } }));

  it('replays of both numbers verify', () => {
    const recent = recordBots(after, setupFor(after, mode, { settings: { length: 'quick' } }));
    expect(JSON.parse(recent)).toMatchObject({ rules: 2, settings: { lives: 'many' } });
    expect([problemOf(old, after), problemOf(recent, after)]).toEqual([undefined, undefined]);
  });

  it('the same change to rules 1 itself would break its replays', () => {
    const edited = { ...catchGame, rules: { 1: { ...second, settings: first.settings } } };
    expect(problemOf(old, edited)).toBeDefined();
  });
});

it('plays a new match with the new start and the shorter turn', () => {
  const worlds = [1, 2].map((rules) => new Match(after, setupFor(after, 'turns', { rules })).world);
  expect(worlds.map(({ lives, stopAt }) => [lives, stopAt])).toEqual([
    [3, seconds(40)],
    [9, seconds(5)],
  ]);
});

it('resumes a journalled match under rules 1, and plays the next under rules 2', () => {
  const { room } = plainRoom([before], { game: 'catch', mode: 'turns', bots: 1, settings: { length: 'quick' } });
  handleMessage(room, room.join({ session: 'a', key: 'Ann' }), 'ready');
  for (let tick = 0; tick < seconds(4); tick++) tickRoom(room);
  const { log, match } = room.live;
  const stored = JSON.parse(JSON.stringify(snapshotOf(room)));

  const { deps } = plainRoom([after], { game: 'catch', mode: 'solo' }).room;
  const resumed = runAtOnce(rebuild(stored, [{ ticks: log.ticks, inputs: log.encode() }], undefined, deps));
  expect(resumed.live.match.worlds).toEqual(match.worlds);
  const ann = resumed.join({ session: 'b', key: 'Ann' });
  const publisher = new Publisher(resumed);
  publisher.write();
  // Clients predict by what they are told, so that must be the match's own setup.
  expect([publisher.state.match.rules, publisher.state.settings.length]).toEqual([1, 2]);
  while (resumed.inPlay) tickRoom(resumed);
  const { live } = resumed;
  expect(
    problemOf(writeReplay(live.match, live.log, ['Ann', 'Bot'], new Date(0).toISOString()), before),
  ).toBeUndefined();

  handleMessage(resumed, ann, 'ready');
  expect(resumed.inPlay.match.setup).toMatchObject({ rules: 2, settings: { length: 'quick', lives: 'many' } });
});

it("checks a room's settings against the rules that it asks for", () => {
  const request = { game: 'catch', mode: 'solo', settings: { lives: 'one' } };
  expect(newConfig(request, [after]).settings.lives).toBe('one');
  expect(() => newConfig({ ...request, rules: 1 }, [after])).toThrow(
    'settings.lives: catch has only length and difficulty',
  );
  expect(() => newConfig({ ...request, rules: 3 }, [after])).toThrow('rules: catch has 1 and 2');
});

it('builds later stage lists from earlier ones', () => {
  expect(replaceStages(['a', 'b', 'c'], ['a', 'x', 'y'], ['c'])).toEqual(['x', 'y', 'b']);
  expect(() => replaceStages(['a'], ['z', 'x'])).toThrow('not in the list');
});
