// Seeded matches over lines that delay, stall and drop, with every kind of client in them.

import { describe, expect, it } from 'vitest';
import { replayOf } from '../../server/persistence/match-record.ts';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { rebuild, snapshotOf } from '../../server/rooms/snapshot.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, pick, seededRng } from '../../shared/core/random.ts';
import { runAtOnce } from '../../shared/core/steps.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { latestRuleset } from '../support/matches.ts';
import { virtualRoom } from '../support/virtual.ts';

const SEEDS = 4;

function randomLink(luck) {
  const lag = between(luck, 0, 250);
  const stalls = { stall: between(luck, 100, 2500), stallEvery: between(luck, 3000, 9000) };
  return {
    lag,
    jitter: between(luck, 0, lag >> 2),
    ...(chance(luck, 70) && stalls),
    stallFrom: between(luck, 0, 5000),
  };
}

function pressKeys(client, luck) {
  const held = [];
  client.sample = (slot) => {
    if (!held[slot] || chance(luck, 8))
      held[slot] = { x: between(luck, -1, 1), y: between(luck, -1, 1), fire: chance(luck, 50), aim: 0 };
    return held[slot];
  };
  return client;
}

const SEATS = { coop: 4, versus: 2, arena: 10 };

describe.each(games)('$id', (game) => {
  const cases = range(SEEDS).flatMap((seed) => [
    { seed, mode: seed % 2 ? 'versus' : 'coop', rules: seed % 8 === 2 ? 2 : undefined },
    ...(latestRuleset(game).modes.arena ? [{ seed, mode: 'arena' }] : []),
  ]);
  it.each(cases)("ends with every client on the server's world, and a true replay ($mode $seed)", (request) => {
    const { seed, mode } = request;
    const luck = seededRng(seed, game.id.length);
    const [seats, isArena] = [SEATS[mode], mode === 'arena'];
    const { room, connect, drop, tick } = virtualRoom(games, { game: game.id, seats, ...request }, seed);
    const join = (options) =>
      pressKeys(connect(randomLink(luck), { hertz: pick(luck, [30, 60, 144]), ...options }), luck);
    const clients = [join({ key: 'Ann' }), join({ key: 'Bo', paced: seed % 8 !== 3 })];
    if (seats > 2) handleMessage(room, clients[0].member, 'addPlayer', { slot: 1 });
    if (seats === 4) room.seating.seats[3].bot = 1;
    for (const { member } of clients) handleMessage(room, member, 'ready');
    if (isArena) handleMessage(room, clients[0].member, 'start');
    clients.push(join({ key: 'Cy', watch: true }));
    const { live } = room;
    const run = (time) => range(seconds(time)).forEach(tick);

    const mishaps = [
      function reload(index) {
        const { member, paced } = clients[index];
        if (chance(luck, 70)) drop(clients[index]);
        run(between(luck, 0, 30) / 10);
        clients[index] = join({ key: member.key, paced, watch: member.cameToWatch });
      },
      function hideTab(index) {
        clients[index].hidden = true;
        handleMessage(room, clients[index].member, 'away');
        run(between(luck, 1, 40) / 10);
        clients[index].hidden = false;
        handleMessage(room, clients[index].member, 'back');
      },
      function pause(index) {
        if (isArena || index > 1 || live.entrants[index].pauses > 0) return;
        handleMessage(room, clients[index].member, 'pause');
        run(0.5);
        handleMessage(room, clients[index].member, 'resume');
      },
    ];
    function comeAndGo() {
      handleMessage(room, clients[1].member, 'stand');
      clients.push(join({ key: `Guest ${clients.length}`, paced: chance(luck, 70) }));
      run(between(luck, 0, 10) / 10);
      handleMessage(room, clients[1].member, 'sit');
    }
    for (let count = 0; count < 5 && !live.over; count++) {
      run(between(luck, 10, 60) / 10);
      if (!live.over) pick(luck, mishaps)(between(luck, 0, 2));
      if (isArena) comeAndGo();
    }
    run(4);
    // What the journal holds leads to the same world, as after a kill or a takeover.
    if (!live.over) {
      const chunks = [{ ticks: live.log.ticks, inputs: live.log.encode() }];
      const rebuilt = runAtOnce(rebuild(JSON.parse(JSON.stringify(snapshotOf(room))), chunks, undefined, room.deps));
      expect(rebuilt.live.match.save()).toEqual(live.match.save());
    }
    room.withMatch(() => live.cancel());
    run(6);

    const { simulation, world } = live.match;
    for (const { feed, paced, now, decoder } of clients) {
      const frame = paced && feed.frame(now);
      const worlds = frame ? [frame.world, frame.confirmed] : [simulation.copy(decoder.state.world)];
      for (const shown of worlds) expect(shown).toEqual(simulation.copy(world));
    }
    expect(new Set(range(live.log.ticks).map((step) => live.log.at(step)[0])).size).toBeGreaterThan(3);
    expect(verify(readReplay(Buffer.from(replayOf(live, 0)), games)).problem).toBeUndefined();
  });
});
