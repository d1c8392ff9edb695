// Shared worlds, in which one player's line stalls and the other's does not.
import { describe, expect, it } from 'vitest';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { NEUTRAL, pack, withoutLate } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { End, paddleY } from '../../shared/games/breakout/field.ts';
import { inFlight, SUBPIXELS } from '../../shared/games/breakout/world.ts';
import { games } from '../../shared/games/index.ts';
import { isStopped } from '../../shared/match/outcome.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { trafficOf } from '../bench/lag-match.ts';
import { lagPlayer, truthOf } from '../bench/lag-player.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { virtualRoom } from '../support/virtual.ts';

const GOOD = { lag: 60, jitter: 20 };
const STALLING = { ...GOOD, stall: 1000, stallEvery: 5000, stallFrom: 6000 };

function started(request, links = [GOOD, STALLING], options = [], among = fixtureGames) {
  const { room, connect, tick } = virtualRoom(among, { game: 'puppet', mode: 'coop', seed: 3, ...request });
  const players = links.map((link, seat) => connect(link, options[seat]));
  const watcher = connect(GOOD, { watch: true });
  for (const { member } of players) handleMessage(room, member, 'ready');
  return { room, live: room.live, connect, players, watcher, tick, run: (time) => range(seconds(time)).forEach(tick) };
}

/** Notes something about each of a client's frames. */
function notes(client, take) {
  const [taken, { onFrame }] = [[], client];
  client.onFrame = (frame) => {
    taken.push(take(frame));
    onFrame(frame);
  };
  return taken;
}

const changesOf = (values) => values.filter((value, index) => value !== values[index - 1]);
const differences = (values) => values.slice(1).map((value, index) => value - values[index]);

it('logs every input of a stalling player on the step where they saw it', () => {
  const { live, players, run } = started({});
  let count = 0;
  players[1].sample = () => ({ ...NEUTRAL, aim: 1 + (count++ % 600) });
  run(4);
  const shown = notes(players[1], ({ world }) => [stepsOf(world) - 1, world.players[1].input]);
  run(15);
  const taken = shown.filter(([step]) => step < live.log.ticks);
  expect(taken.map(([step]) => [step, withoutLate(live.log.at(step)[1])])).toEqual(taken);
  expect([taken.length > seconds(14), live.log.hasLateInputs]).toEqual([true, true]);
});

it('keeps the good line and a spectator at an even speed through a stall, and marks the partner once', () => {
  const { players, watcher, run } = started({});
  run(5.8);
  const times = [players[0], watcher].map((client) => notes(client, ({ time }) => time));
  const marks = notes(players[0], ({ world }) => world.players.map(({ late }) => late > 0).join());
  run(4.5);
  for (const speeds of times.map(differences)) expect(speeds.filter((speed) => Math.abs(speed - 1) > 0.21)).toEqual([]);
  expect(changesOf(marks)).toEqual(['false,false', 'false,true', 'false,false']);
});

it.each([
  ['that the server waits out', { game: 'shooter' }, 1000],
  ['beyond the window', { game: 'invaders' }, 2200],
  ['under rules that wait for nobody', { game: 'invaders', rules: 2 }, 1000],
])("confirms only the server's scores, and never an earlier step, through stalls %s", (_, request, stall) => {
  const links = [GOOD, { ...STALLING, stall, stallEvery: 4000 }];
  const { live, players, run } = started({ mode: 'versus', ...request }, links, [], games);
  const { game, setup } = live.match;
  const scoresOf = (world) => `${stepsOf(world)}: ${world.players.map(({ score }) => score)}`;
  for (const client of players) lagPlayer(client, game, setup);
  const shown = players.map((client) => notes(client, ({ confirmed }) => scoresOf(confirmed)));
  run(40);
  for (const steps of shown.map((all) => all.map((scores) => Number.parseInt(scores, 10))))
    expect(Math.min(...differences(steps))).toBe(0);
  const seen = shown.flat();
  run(3);
  const playback = new Playback(game, setup, live.log);
  const truth = new Set([scoresOf(playback.match.world)]);
  while (!playback.ended) {
    playback.step();
    truth.add(scoresOf(playback.match.world));
  }
  expect(seen.filter((scores) => !truth.has(scores))).toEqual([]);
});

it('plays a stalled player by the rules for latecomers as soon as they hear that they are one', () => {
  const { players, run } = started({ mode: 'versus' });
  const { state } = players[1].decoder;
  const frames = notes(players[1], ({ world }) => ({ told: state.pace.stalled.length, late: world.players[1].late }));
  run(8);
  expect(changesOf(frames.filter(({ told }) => told).map(({ late }) => late > 0))).toEqual([true]);
});

it('shows a spectator the end of a match before the page is told of it', () => {
  const { live, players, watcher, tick, run } = started({});
  run(9);
  players[0].sample = () => ({ ...NEUTRAL, y: 1 });
  const outcomes = notes(watcher, ({ world }) => world.outcome);
  while (watcher.info.phase !== 'results') tick();
  expect([watcher.feed.isPlayingOut, outcomes.at(-1)]).toEqual([true, 0]);
  run(2.5);
  expect([watcher.feed.isPlayingOut, outcomes.at(-1)]).toEqual([false, live.match.world.outcome]);
});

it('shows whoever is up next how the last turn ended, and then half of their own countdown', () => {
  const { live, players, tick, run } = started({ mode: 'turns', settings: { length: 'quick' } }, [GOOD, GOOD]);
  const seen = notes(players[1], ({ me, world }) =>
    me === 0 ? `up ${Math.ceil(world.countdown / 30)}` : isStopped(world),
  );
  while (live.match.turn.seat === 0) tick();
  run(4);
  expect(changesOf(seen)).toEqual([false, true, 'up 3', 'up 2', 'up 1', 'up 0']);
  expect(live.inputs.timeline.corrections).toBe(0);
});

it("shows the server's world to a screen that opens during a pause", () => {
  const { room, live, players, connect, run } = started({}, [GOOD, GOOD]);
  players[0].sample = () => ({ ...NEUTRAL, fire: true });
  run(5);
  handleMessage(room, players[1].member, 'pause');
  const scores = notes(connect(GOOD, { key: players[0].member.key }), ({ confirmed }) => confirmed.players[0].score);
  run(0.5);
  expect([scores.at(-1), scores.at(-1) > 0]).toEqual([live.match.scores[0], true]);
});

describe('someone who holds their inputs back', () => {
  /** How many steps beyond the server's world a client has been told of the first player's inputs. */
  function foresight(mode, whose) {
    const { live, players, watcher, run } = started({ mode }, [GOOD, GOOD]);
    const client = { player: players[1], watcher }[whose];
    let [count, known] = [0, 0];
    players[0].sample = () => ({ ...NEUTRAL, aim: 1 + (count++ % 600) });
    run(5);
    players[1].hidden = true;
    client.feed.relay = ([, [, step, inputs]]) => (known = step + inputs.length);
    run(1.3);
    return Math.max(0, known - live.match.tick);
  }

  it("is told of a rival's only 250 ms further, and of a teammate's all", () => {
    expect(foresight('versus', 'player')).toBe(seconds(0.25));
    expect(foresight('coop', 'player')).toBeGreaterThan(seconds(1));
  });

  it('is not waited for by a pad, whose screen shows everyone the present', () => {
    const { room, live, players, run } = started({ mode: 'versus' }, [GOOD, GOOD], [{ pad: true }]);
    run(5);
    players[1].hidden = true;
    run(1);
    expect(live.match.tick).toBe(room.now);
  });

  it.each([
    ['versus', false],
    ['coop', true],
  ])('for good, in %s, is waited for: %s', (mode, waited) => {
    const { room, live, players, run } = started({ mode }, [GOOD, GOOD]);
    run(4);
    const { up } = players[1];
    const { send } = up;
    up.send = (now, { batch: { clock: _clock, ...batch } }) => send(now + 1000, { batch });
    run(5);
    expect(room.now - live.match.tick > seconds(0.9)).toBe(waited);
  });

  it('learns nothing from a second tab', () => expect(foresight('versus', 'watcher')).toBe(0));
});

it('waits for nobody and patches every two ticks while a stock client is seated, and loses no input of a browser', () => {
  const { room, live, players, watcher, run } = started({}, [GOOD, GOOD], [{}, { paced: false }]);
  let count = 0;
  players[0].sample = () => ({ ...NEUTRAL, aim: 1 + (count++ % 600) });
  players[1].sample = () => ({ ...NEUTRAL, x: 1 });
  run(5);
  const [{ packetsReceived }, { corrections }] = [watcher, live.inputs.timeline];
  run(10);
  expect([live.match.tick, watcher.packetsReceived - packetsReceived]).toEqual([room.now, 300]);
  expect(live.inputs.timeline.corrections).toBe(corrections);
  expect(live.match.world.players[1].input).toBe(pack({ ...NEUTRAL, x: 1 }));
});

it('patches five times a second until a spectator comes who does not simulate', () => {
  const { connect, watcher, run } = started({}, [GOOD, GOOD]);
  const patchesIn = (time) => {
    const before = watcher.packetsReceived;
    run(time);
    return watcher.packetsReceived - before;
  };
  run(4);
  expect(patchesIn(4)).toBe(20);
  connect(GOOD, { watch: true, paced: false });
  expect(patchesIn(4)).toBe(120);
});

it('sends few packets for keys, and twenty a second each way for pointers', () => {
  expect(trafficOf('invaders', (tick) => ({ x: Math.floor(tick / 15) % 2 })).packets).toBeLessThan(22);
  expect(trafficOf('invaders', (tick) => ({ aim: 1 + (tick % 360) })).packets).toBeLessThan(46);
});

it('puts a client right whose world has gone wrong', () => {
  const { players, run } = started({}, [GOOD, GOOD]);
  run(5);
  const { rollback } = players[0].feed.current.feed;
  const { x } = rollback.confirmed.players[1];
  rollback.confirmed.players[1].x += 100;
  run(0.5);
  expect(rollback.world.players[1].x).toBe(x);
});

it.each(['invaders', 'shooter', 'snake'])("shows one's own death at once during a partner's stall in %s", (id) => {
  const game = games.find((each) => each.id === id);
  const request = { game: id, settings: { difficulty: 'hard' } };
  const { live, players, tick } = started(request, [GOOD, { ...STALLING, stall: 1300, stallEvery: 1500 }], [], games);
  const report = lagPlayer(players[0], game, live.match.setup);
  // An idle ship is soonest hit in the middle, which no bunker covers.
  players[0].sample = () => ({ ...NEUTRAL, aim: id === 'invaders' ? 180 : 0 });
  while (!live.over && live.match.tick < seconds(40)) tick();
  const { waits } = report(truthOf({ game, setup: live.match.setup, log: live.log }));
  expect(waits.length).toBeGreaterThan(0);
  expect(Math.max(...waits)).toBeLessThan(50);
});

it("guesses that a rival saves the ball while one's own line stalls, and only then", () => {
  const { live, players, run } = started({ game: 'breakout', mode: 'versus' }, [STALLING, GOOD], [], games);
  const { game, setup, simulation } = live.match;
  // The rival stands still, and misses nearly every ball.
  lagPlayer(players[0], game, setup);
  const { state } = players[0].decoder;
  const behindRival = paddleY(1, simulation) - 2 * simulation.tuning.paddleHeight;
  const frames = notes(players[0], ({ world, confirmed }) => {
    const isSpared = ({ down, y, since }) => down && y < behindRival * SUBPIXELS && since > confirmed.tick;
    if (confirmed.floors & End.top || !world.balls.filter(inFlight).some(isSpared)) return [];
    if (state.pace.stalled.includes(0)) return 'told of the stall';
    return stepsOf(world) - stepsOf(confirmed) > seconds(0.2) ? 'no news' : 'good line';
  });
  run(90);
  expect(new Set(frames.flat())).toEqual(new Set(['no news', 'told of the stall']));
});
