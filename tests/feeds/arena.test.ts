// A crowd's browsers work its world out from relayed inputs.
import { describe, expect, it, vi } from 'vitest';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { LATE, NEUTRAL, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { CROWD_WINDOW } from '../../shared/protocol/pacing.ts';
import { virtualRoom } from '../support/virtual.ts';

const LINK = { lag: 150, jitter: 30 };
const WAYS = [{ x: 1 }, { y: 1 }, { x: -1 }, { y: -1 }];

function circling(client) {
  let ticks = 0;
  return Object.assign(client, { sample: () => ({ ...NEUTRAL, ...WAYS[Math.floor(ticks++ / 25) % 4] }) });
}

function arena(link = LINK) {
  const { room, publisher, connect, tick } = virtualRoom(games, { game: 'snake', mode: 'arena' });
  const [ann, bo] = [LINK, link].map((each) => circling(connect(each)));
  const asked = vi.spyOn(publisher, 'sendWorld');
  const run = (time: number) => range(seconds(time)).forEach(tick);
  handleMessage(room, ann.member, 'start');
  run(4);
  const { log, match } = room.live;
  const missingSince = (step: number, seat: number) =>
    log
      .lane(seat)
      .slice(step)
      .filter((input) => input >= LATE).length;
  return { room, connect, run, ann, bo, asked, log, match, missingSince };
}

describe("an arena's netcode", () => {
  it('sends a browser the world once, and keeps it right through joins and leaves', () => {
    const { room, connect, run, ann, asked, match, missingSince } = arena();
    const others = range(8).map(() => {
      run(0.25);
      return circling(connect(LINK));
    });
    run(2);
    handleMessage(room, others[3].member, 'stand');
    run(2);
    expect(asked).toHaveBeenCalledTimes(10);
    expect(ann.decoder.state.world).toBeUndefined();
    expect(missingSince(seconds(3), 0)).toBe(0);
    expect(ann.feed.frame(ann.now).seats).toEqual(range(10));
    expect(ann.feed.latestWorld().world.players.map(({ gone }) => gone)).toEqual(match.players.map(({ gone }) => gone));
  });

  it('lets someone who joins steer within a second', () => {
    const { room, connect, run, match, missingSince } = arena();
    const cy = circling(connect(LINK));
    const from = match.tick + seconds(1);
    run(4);
    expect(missingSince(from, room.live.seatsOf(cy.member)[0])).toBe(0);
  });

  it('asks for the world again when its own has gone wrong', () => {
    const { room, run, ann, asked, match } = arena();
    match.players[0].score += 12_345;
    run(1.5);
    room.withMatch((live) => live.cancel());
    run(2);
    expect(asked).toHaveBeenCalledTimes(4);
    expect(ann.feed.frame(ann.now).confirmed).toEqual(match.simulation.copy(match.world));
  });

  it('goes on without someone who stalls, and logs only their inputs as missing', () => {
    const { room, run, match, missingSince } = arena({ lag: 60, stall: 1000, stallEvery: 60_000, stallFrom: 5000 });
    const from = match.tick;
    run(1.8);
    expect(room.live.inputs.timeline.clock - match.tick).toBeLessThanOrEqual(CROWD_WINDOW);
    run(3);
    expect(missingSince(from, 0)).toBe(0);
    expect(missingSince(from, 1)).toBeGreaterThan(seconds(0.6));
    expect(missingSince(from, 1)).toBeLessThan(seconds(1.3));
  });

  it('gives a stock client the state, and its input the next step, without slowing the others', () => {
    const { room, connect, run, ann, match, log, missingSince } = arena();
    const cy = connect({ lag: 0 }, { paced: false });
    const [[seat], from, packets] = [room.live.seatsOf(cy.member), match.tick, ann.packetsReceived];
    run(1);
    const pressedAt = match.tick;
    cy.sample = () => ({ ...NEUTRAL, x: 1 });
    run(1);
    expect(log.lane(seat).indexOf(pack({ ...NEUTRAL, x: 1 }), from) - pressedAt).toBeLessThanOrEqual(2);
    expect(missingSince(from, seat)).toBe(0);
    expect(match.tick - stepsOf(cy.decoder.state.world)).toBeLessThan(seconds(0.5));
    expect(ann.packetsReceived - packets).toBeLessThanOrEqual(21);
  });

  it("relays a pad's inputs to the big screen at once", () => {
    const { room, connect, run } = arena();
    const [screen, pad] = [connect({ lag: 0 }, { screen: true, watch: true }), connect({ lag: 0 }, { pad: true })];
    const [seat] = room.live.seatsOf(pad.member);
    for (const _ of range(15)) {
      pad.sendFrame(NEUTRAL);
      run(0.1);
    }
    pad.sendFrame({ ...NEUTRAL, y: 1 });
    run(0.05);
    expect(screen.feed.frame(screen.now).world.players[seat].input).toBe(pack({ ...NEUTRAL, y: 1 }));
  });

  it('gives browsers the state again in another mode', () => {
    const { room, run, ann, bo } = arena();
    room.withMatch((live) => live.cancel());
    for (const mode of ['coop', 'arena', 'versus']) {
      handleMessage(room, ann.member, 'configure', { mode });
      run(0.5);
    }
    for (const { member } of [ann, bo]) handleMessage(room, member, 'ready');
    run(4);
    room.withMatch((live) => live.cancel());
    run(1);
    const { simulation, world } = room.live.match;
    expect(simulation.copy(ann.decoder.state.world)).toEqual(simulation.copy(world));
  });
});
