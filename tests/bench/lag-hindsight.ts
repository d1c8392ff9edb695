// A cheat for `bench lag`: it holds its inputs back, and then plays with all that it has been sent of its rival.
import { Rollback } from '../../client/feeds/rollback.ts';
import { range } from '../../shared/core/maths.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { Bots, MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { stepsOf } from '../../shared/match/world.ts';

/**
 * Replaces a virtual client's feed. It plays `delay` ticks behind the clock, or `inBursts` catches up whenever it is
 * that far behind. The same bot as its rival's sees each
 * rival's piece as far in the future as their relayed inputs reach, and everything else as its rival would.
 */
export function playWithHindsight(client, room, { delay, inBursts }) {
  const { simulation, setup } = room.live.match;
  let [stretch, rollback, bots, step, clock, me, known] = [];
  client.feed = {
    absorb({ match }, { world, pace }) {
      if (match.stretch !== stretch) {
        ({ stretch } = match);
        rollback = new Rollback(simulation, world, () => {});
        bots = new Bots(simulation, setup.seed + stretch);
        me = match.entrants.findIndex(({ sessionId }) => sessionId === client.session);
        step = known = stepsOf(world);
      }
      rollback.addKeyframe(world);
      step = Math.max(step, stepsOf(world));
      clock = stepsOf(world) + pace.behind - client.now / TICK_MS;
    },
    relay([relayed, ...runs]) {
      for (const [player, first, inputs] of relayed === stretch ? runs : []) {
        rollback.addInputs(player, first, inputs);
        known = first + inputs.length;
      }
    },
    frame(now) {
      if (!(me >= 0)) return;
      // Its first batches are on time, so that the server waits for it.
      const present = clock + now / TICK_MS;
      const catchesUp = rollback.world.countdown > delay || (inBursts && present - step >= delay);
      for (; step < present - (catchesUp ? 0 : delay); step++) {
        rollback.seek(step);
        const { world } = rollback;
        const future = simulation.copy(world);
        for (const at of range(Math.max(0, known - step))) {
          const inputs = future.players.map(({ input }, player) => rollback.lanes[player]?.at(step + at) ?? input);
          simulation.step(future, inputs, undefined, []);
        }
        const players = world.players.map((own, player) => (player === me ? own : future.players[player]));
        bots.watch({ ...world, players });
        const input = bots.input(world, me, MIDDLE_SKILL);
        rollback.addInputs(me, step, [input]);
        client.up.send(now, { batch: { stretch, step, inputs: [input] } });
      }
    },
  };
}
