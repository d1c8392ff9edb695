import { describe, expect, it } from 'vitest';
import { handleMessage, loadLevels } from '../../server/rooms/message-handlers.ts';
import { NEUTRAL } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { lagPlayer } from '../bench/lag-player.ts';
import { fixtureGames, fourGames } from '../support/fixture-games.ts';
import { levelSet } from '../support/level-set.ts';
import { virtualRoom } from '../support/virtual.ts';

const LAG = { lag: 150, jitter: 30 };

function started(request, links = [LAG, LAG], options = {}) {
  const { room, connect, tick } = virtualRoom(fixtureGames, { mode: 'coop', seed: 3, ...request });
  const players = links.map((link) => connect(link, options));
  const begin = () => players.map(({ member }) => handleMessage(room, member, 'ready'));
  const run = (time) => range(seconds(time)).forEach(tick);
  return { room, connect, players, begin, run };
}

/** Collects the events that a client plays, beside whatever else it does with its frames. */
function eventsOf(client) {
  const [events, onFrame] = [[], client.onFrame];
  client.onFrame = (frame) => {
    events.push(...frame.events);
    onFrame(frame);
  };
  return events;
}

function trueEvents({ match, log }, from = 0) {
  const playback = new Playback(match.game, match.setup, log);
  const events = [];
  playback.seek(from);
  while (!playback.ended) playback.step((event) => events.push(event));
  return events;
}

describe.each(fourGames)('$id', (game) => {
  it('shows a late spectator every true event from then on, once, and none from before', () => {
    const { room, connect, players, begin, run } = started({ game: game.id });
    begin();
    for (const player of players) lagPlayer(player, game, room.live.match.setup);
    run(8);
    const joinedAt = room.live.match.tick;
    const seen = eventsOf(connect(LAG, { watch: true }));
    run(10);
    handleMessage(room, players[0].member, 'pause');
    run(3);
    expect(seen.length).toBeGreaterThan(5);
    expect(seen).toEqual(trueEvents(room.live, joinedAt));
  });

  it('plays a player each event once, though ticks are simulated many times over', () => {
    const { room, players, begin, run } = started({ game: game.id });
    begin();
    lagPlayer(players[0], game, room.live.match.setup);
    const seen = eventsOf(players[0]);
    const keysOf = (events) => events.map(({ kind, subject }) => `${kind} ${subject}`);
    // A predicted event is shown before it is true, and a confirmed one after.
    run(20);
    const earlier = keysOf(trueEvents(room.live));
    run(0.5);
    const shown = keysOf(seen);
    run(1);
    const later = keysOf(trueEvents(room.live));
    const count = (keys, key) => keys.filter((each) => each === key).length;
    expect(earlier.length).toBeGreaterThan(5);
    expect(earlier.filter((key) => count(shown, key) < count(earlier, key))).toEqual([]);
    expect(shown.filter((key) => count(shown, key) > count(later, key))).toEqual([]);
  });
});

it.each([30, 60, 144])('at %i Hz moves your own basket at once, at one speed, and never back', (hertz) => {
  const { players, begin, run } = started({ game: 'puppet' }, [LAG, LAG], { hertz });
  const [me] = players;
  const places = [];
  begin();
  run(5);
  me.sample = () => ({ ...NEUTRAL, x: 1 });
  me.onFrame = (frame) => places.push(frame.at(0).x);
  run(1);
  const steps = places.slice(1).map((x, frame) => x - places[frame]);
  const moving = steps.slice(Math.ceil(hertz / 30));
  expect(places[Math.ceil(hertz / 30)]).toBeGreaterThan(213);
  for (const step of moving) expect((step * hertz) / 360).toBeCloseTo(1, 1);
});

it("eases another player's correction, where the prediction itself jumps", () => {
  const { players, begin, run } = started({ game: 'puppet' });
  const [drawn, predicted] = [[], []];
  begin();
  run(5);
  players[0].onFrame = (frame) => drawn.push(frame.at(1).x) && predicted.push(frame.world.players[1].x);
  players[1].sample = () => ({ ...NEUTRAL, x: -1 });
  run(0.7);
  players[1].sample = () => NEUTRAL;
  run(1.5);
  const largestStep = (places) => Math.max(...places.slice(1).map((x, frame) => Math.abs(x - places[frame])));
  expect(largestStep(predicted)).toBeGreaterThan(50);
  expect(largestStep(drawn)).toBeLessThan(16);
  expect(drawn.at(-1)).toBeCloseTo(predicted.at(-1), 1);
});

it('shows a spectator the present, in silence, after five minutes in a hidden tab', () => {
  const { room, connect, run } = started(
    { game: 'catch', mode: 'versus', bots: 2, settings: { length: 'standard' } },
    [],
  );
  const watcher = connect(LAG, { watch: true });
  const { frame } = watcher.feed;
  run(5);
  watcher.feed.frame = () => undefined;
  run(300);
  watcher.feed.frame = frame;
  const frames = [];
  watcher.onFrame = ({ world, events }) => frames.push({ behind: room.live.match.world.tick - world.tick, events });
  run(0.05);
  expect(frames[0].behind).toBeLessThan(seconds(0.6));
  expect(frames[0].events).toEqual([]);
});

it('gives a late joiner, a rematch and a new game the same state as the server has', () => {
  const { room, connect, players, begin, run } = started({ game: 'breakout', settings: { length: 'endless' } });
  loadLevels(room, 'hash', breakout.levels.read(Buffer.from(levelSet())));
  const clients = [...players];
  for (const game of ['breakout', 'breakout', 'snake', 'invaders']) {
    if (game !== room.config.game) handleMessage(room, players[0].member, 'configure', { game });
    begin();
    run(5);
    clients.push(connect(LAG, { watch: true }));
    handleMessage(room, players[0].member, 'pause');
    run(1);
    const { world, simulation, setup } = room.live.match;
    for (const client of clients) {
      expect(simulation.copy(client.decoder.state.world)).toEqual(simulation.copy(world));
      expect(client.feed.frame(client.now).config.levels?.list).toEqual(setup.levels?.list.slice(0, 2));
    }
    room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    run(1);
  }
});
