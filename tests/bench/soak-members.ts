// The people of `bench soak`, who come, go and misbehave until they are told to stop.
import { setTimeout as sleep } from 'node:timers/promises';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, pick, roll, seededRng } from '../../shared/core/random.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { keyOf } from '../support/arcade.ts';

/** Enough to last until their next action. */
const BATCH = 48;
/** The players of a room: a browser that two people share, a phone controller, and a stock client. */
const DEVICES = [{ paced: true, shared: true }, { pad: true }, {}];

export const GUEST_NAME = 'Guest';

export function soakMembers(servers) {
  const luck = seededRng(1);
  const running = [];
  const crowd = { joins: 0, misdeeds: 0, playing: true, going: true };

  const randomInput = () => ({ x: between(luck, -1, 1), y: between(luck, -1, 1), fire: chance(luck, 50) });

  function sendBatch(room, stretch, step) {
    room.send('inputs', { stretch, step, inputs: Array(BATCH).fill(pack({ ...NEUTRAL, ...randomInput() })) });
  }

  function misbehave(room) {
    crowd.misdeeds++;
    pick(luck, [
      () => room.connection.close(),
      () => room.leave(),
      () => room.connection.send(Uint8Array.from(range(8), () => roll(luck, 256))),
      () => room.send('configure', { seats: 99 }),
      () => range(50).map(() => room.send('chat', 'spam')),
      () => room.send('x'.repeat(100)),
      () => room.send('inputs', { stretch: 0, step: -1, inputs: 'none' }),
    ])();
  }

  /** Someone who joins again, through any server, whenever their connection ends. */
  function add(code, options, { onState = () => {}, act = () => {}, unruly = false }) {
    async function stay() {
      while (crowd.going) {
        const room = await pick(luck, servers)
          .join(code, options)
          .catch(() => sleep(300));
        if (!room) continue;
        crowd.joins++;
        room.onStateChange(onState);
        onState(room.state);
        while (crowd.going && room.connection.isOpen) {
          await sleep(between(luck, 200, 800));
          if (room.connection.isOpen) act(room);
          if (room.connection.isOpen && unruly && chance(luck, 4)) misbehave(room);
        }
      }
    }
    running.push(stay());
  }

  function play(room, { paced, shared }, cupGames) {
    const { match, world, cup } = room.state;
    room.hold({ ...randomInput(), slot1: shared ? pack({ ...NEUTRAL, ...randomInput() }) : 0 }, 10);
    if (shared && crowd.playing) room.send('addPlayer', { slot: 1 });
    // Only the host's counts, and the role moves about.
    if (cupGames && !crowd.playing) room.send('endCup');
    else if (cupGames && cup.stage === '') room.send('cup', { games: cupGames, queue: true });
    if (paced && world) sendBatch(room, match.stretch, stepsOf(world));
    const messages = ['ready', 'ready', 'ready', 'sit', 'back', 'back', chance(luck, 10) ? 'away' : 'resume'];
    room.send(crowd.playing ? pick(luck, messages) : 'stand');
  }

  function playHeat(party) {
    if (party.state.stage !== 'heat') return;
    party.request('play').then(
      ({ stretch, steps }) => party.connection.isOpen && sendBatch(party, stretch, steps),
      () => {},
    );
  }

  return Object.assign(crowd, {
    /** The big screen never leaves, and so sees every match end. With `cupGames` the room plays cups. */
    fillRoom(code, onState, cupGames) {
      add(code, { key: keyOf('screen'), watch: true, screen: true }, { onState });
      DEVICES.forEach((device, index) => {
        const options = { key: keyOf(`member${index}`), paced: device.paced, pad: device.pad };
        add(code, options, { act: (room) => play(room, device, cupGames), unruly: true });
      });
    },
    fillParty(code, organiserKey, guests, onState) {
      const startAgain = (party) => {
        const { stage, resultsId } = party.state;
        if (!crowd.playing) party.send('end');
        else if (stage === 'lobby' || resultsId) party.send('start');
      };
      add(code, { key: organiserKey, watch: true }, { onState, act: startAgain });
      for (const index of range(guests)) {
        const name = `${GUEST_NAME} ${index}`;
        add(code, { name, key: keyOf(name), paced: true }, { act: playHeat, unruly: true });
      }
    },
    async stop() {
      crowd.going = false;
      await Promise.all(running);
    },
  });
}
