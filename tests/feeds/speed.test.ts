import { describe, expect, it } from 'vitest';
import { recordOf, replayOf } from '../../server/persistence/match-record.ts';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { NEUTRAL } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { virtualRoom } from '../support/virtual.ts';

function started(mode, speeds) {
  const { room, connect, tick } = virtualRoom(fixtureGames, { game: 'invaders', mode });
  const players = speeds.map(() => connect({ lag: 40, jitter: 0 }));
  const say = (type, payload?) => handleMessage(room, players[0].member, type, payload);
  for (const [index, { member }] of players.entries()) handleMessage(room, member, 'speed', speeds[index]);
  for (const { member } of players) handleMessage(room, member, 'ready');
  const { live } = room;
  /** How many ticks the clock gains in that time. */
  function run(time) {
    const before = live.inputs.timeline.clock;
    range(seconds(time)).forEach(tick);
    return live.inputs.timeline.clock - before;
  }
  return { live, player: players[0], say, run };
}

describe('a game alone', () => {
  it.each([50, 90])('runs at %i percent, with every input on its step, unranked, and its replay verifies', (speed) => {
    const { live, player, run } = started('solo', [speed]);
    let samples = 0;
    player.sample = () => ({ ...NEUTRAL, fire: samples++ % 2 === 0 });
    expect(run(20)).toBe((seconds(20) * speed) / 100);
    expect(Math.abs(samples - live.inputs.timeline.clock)).toBeLessThan(10);
    expect(live.inputs.timeline.corrections).toBe(0);
    expect(player.info.match).toMatchObject({ speed, unranked: 'speed', nextUnranked: 'speed' });
    live.cancel();
    expect(recordOf(live, 0).board).toBeFalsy();
    expect(live.match.scores[0]).toBeGreaterThan(0);
    const { problem, scores } = verify(readReplay(Buffer.from(replayOf(live, 0)), fixtureGames));
    expect(problem ?? scores).toEqual(live.match.scores);
  });

  it('changes speed at a pause, and once slowed is never ranked', () => {
    const { live, say, run } = started('solo', [100]);
    const goOnAt = (speed) => {
      say('pause');
      say('speed', speed);
      say('resume');
      return [run(4), live.unranked];
    };
    run(4);
    expect(goOnAt(100)).toEqual([240, undefined]);
    expect(goOnAt(50)).toEqual([120, 'speed']);
    expect(goOnAt(100)).toEqual([240, 'speed']);
  });
});

it.each(['coop', 'turns'])('nobody slows a game of %s', (mode) => {
  const { live, run } = started(mode, [50, 50]);
  expect([run(2), live.unranked]).toEqual([120, undefined]);
});
