import { range } from '../../shared/core/maths.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { deliver } from '../../shared/match/deliveries.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { setupOf } from '../../shared/protocol/match-info.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { FINALE_GAMES } from '../../shared/protocol/party.ts';
import { keyOf } from '../support/arcade.ts';
import { setupFor } from '../support/matches.ts';
import { onCleanUp } from '../support/processes.ts';
import { lagPlayer } from './lag-player.ts';
import { liveClient } from './live-client.ts';

export const SCRIPTS = 6;
/** A close code that the server takes as a drop, and not as a goodbye. */
const UNANNOUNCED = 3000;

/** What a bot presses in a heat, worked out as it is needed. Many guests share one, so it sees no deliveries. */
function scriptFor({ game: id, rules, seed, twist }, duration, number, deliveries) {
  const game = games.find((each) => each.id === id);
  const match = new Match(
    game,
    setupFor(game, 'heat', { rules, seed, duration, deliveries, twist: twist || undefined }),
  );
  const [collector, inputs] = [new InputCollector(match, number), []];
  return {
    /** The score that it leads to with no network at all. */
    scoreWith(received) {
      const alone = new Match(game, match.setup);
      for (const [step, input] of inputs.entries()) {
        for (const delivery of received) if (delivery.step === step) deliver(alone.world, delivery);
        alone.advance([input]);
      }
      return alone.scores[0];
    },
    slice(from, to) {
      while (inputs.length < to) match.advance([inputs[inputs.push(collector.inputs(() => number % 3)[0]) - 1]]);
      return inputs.slice(from, to);
    },
  };
}

/** One machine cannot simulate a board for each guest, so all but one only take their seats. `bench arena` steers them all. */
async function playFinal({ server, number }, code, key) {
  const room = await server.join(code, { key, paced: true });
  if (number > 0) return;
  const game = games.find(({ id }) => id === FINALE_GAMES.arena);
  liveClient(room, game, (client) => {
    if (!client.sample && client.info.phase !== 'lobby') lagPlayer(client, game, setupOf(client.info));
  });
}

export function crowdAt(code) {
  const scripts = new Map();
  const guests = [];
  const traffic = { packets: 0, bytes: 0 };

  /** Asks for the heat's run, and sends from where the server has got to. */
  async function play(guest, room) {
    const { stretch, duration, steps, behind, setup, deliveries = [] } = await room.request('play');
    const name = `${stretch} ${duration} ${guest.number % SCRIPTS}`;
    if (!scripts.has(name))
      scripts.set(name, scriptFor(room.state, duration, guest.number % SCRIPTS, setup?.deliveries));
    // The clock's best estimate is the earliest, as an answer can only be late.
    const began = Math.min(
      performance.now() - (steps + behind) * TICK_MS,
      guest.run?.stretch === stretch ? guest.run.began : Infinity,
    );
    guest.run = { stretch, duration, began, sent: steps, script: scripts.get(name), deliveries };
    guest.runs[room.state.heat - 1] = guest.run;
  }

  async function connect(guest) {
    const key = keyOf(`Guest${guest.number}`);
    const room = await guest.server.join(code, { name: `Guest ${guest.number}`, key, paced: true });
    const { events } = room.connection;
    const receive = events.onmessage;
    const send = room.connection.send.bind(room.connection);
    room.connection.send = (data) => ++traffic.packets && send(data);
    events.onmessage = (event) => {
      traffic.packets++;
      traffic.bytes += event.data.byteLength;
      receive(event);
    };
    room.onMessage('standing', ({ guestId }) => (guest.id = guestId));
    room.onMessage('run', ({ steps, behind, stretch, deliveries }) => {
      if (guest.run?.stretch !== stretch) return;
      guest.run.began = Math.min(guest.run.began, performance.now() - (steps + behind) * TICK_MS);
      guest.run.deliveries = deliveries ?? guest.run.deliveries;
    });
    let [asked, called] = [0, ''];
    const follow = ({ stage, stretch, finalCode }) => {
      if (stage === 'heat' && asked !== stretch) play(guest, room).catch(() => {});
      if (stage === 'heat') asked = stretch;
      if (!finalCode || called === finalCode) return;
      called = finalCode;
      void playFinal(guest, finalCode, key);
    };
    guest.room = room;
    room.onStateChange(follow);
    follow(room.state);
  }

  const timer = setInterval(() => {
    const now = performance.now();
    for (const { run, room } of guests) {
      if (!run || !room?.connection.isOpen) continue;
      while (run.sent < run.duration) {
        const to = Math.min(run.sent + BATCH_TICKS, run.duration);
        if (run.began + to * TICK_MS > now) break;
        room.send('inputs', { stretch: run.stretch, step: run.sent, inputs: run.script.slice(run.sent, to) });
        run.sent = to;
      }
    }
  }, TICK_MS);
  onCleanUp(() => clearInterval(timer));

  return {
    guests,
    traffic,
    /** `server` is the rig, or a proxy to it. */
    add(server) {
      const guest = { server, number: guests.length, runs: [] };
      guests.push(guest);
      return connect(guest);
    },
    async growTo(server, count) {
      while (guests.length < count)
        await Promise.all(range(Math.min(10, count - guests.length)).map(() => this.add(server)));
    },
    /** Every connection is cut at once. Resolves to how many were then refused. */
    async dropAndRejoin() {
      for (const guest of guests) {
        guest.room.connection.close(UNANNOUNCED);
        guest.room = undefined;
      }
      return (await Promise.allSettled(guests.map(connect))).filter(({ status }) => status === 'rejected').length;
    },
    stop() {
      clearInterval(timer);
      for (const { room } of guests) room?.connection.close();
    },
  };
}
