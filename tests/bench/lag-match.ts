// Matches of `bench lag`, in virtual time.
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { seconds, TICK_RATE } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { virtualRoom } from '../support/virtual.ts';
import { lagPlayer, truthOf } from './lag-player.ts';

export const NO_LAG = { lag: 0 };

/** Bots play this much of a seed's match first, the same for every link, so that the samples cover all of its stages. */
const headStartOf = (seed) => seconds(10) * (Math.floor(seed / 2) % 10);

function skipAhead(live, ticks) {
  const scratch = new Match(live.match.game, live.match.setup);
  const [collector, inputs] = [new InputCollector(scratch), []];
  while (scratch.tick < ticks && !scratch.result) scratch.advance(inputs[inputs.push(collector.inputs(() => 2)) - 1]);
  if (scratch.result) return;
  for (const tick of inputs) {
    live.log.record(tick);
    live.match.advance(tick);
  }
}

/**
 * In co-op everyone has the lag. In versus and turns one player has, from alternate seats, and the other none.
 * Play lasts `sample` ticks from a point in the middle of the match; without one it is the whole match.
 */
export function playCell({ id, mode, seats, link, predict = true, from = 0, seeds, sample, headStart = true }) {
  const game = games.find((each) => each.id === id);
  return range(seeds).map((index) => {
    const seed = from + index;
    const settings = mode === 'turns' ? { length: 'quick' } : {};
    const { room, connect, tick } = virtualRoom(games, { game: id, mode, seats, seed, settings }, seed);
    const lagging = range(seats).filter((seat) => mode === 'coop' || seat === seed % seats);
    const clients = range(seats).map((seat) => connect(lagging.includes(seat) ? link : NO_LAG));
    for (const { member } of clients) handleMessage(room, member, 'ready');
    const { match, log } = room.live;
    const reports = clients.map((client, seat) =>
      lagPlayer(client, game, match.setup, { predict: predict || !lagging.includes(seat) }),
    );
    if (sample && headStart) skipAhead(room.live, headStartOf(seed));
    // The players take over on a countdown.
    room.live.resume();

    const [began, before, { bytes }] = [match.tick, match.scores, clients[lagging[0]]];
    while (!match.result && !(match.tick - began >= sample)) tick();
    const gained = match.scores.map((score, seat) => score - before[seat]);
    const truth = truthOf({ game, setup: match.setup, log });
    return {
      score: sum(lagging.map((seat) => gained[seat])),
      total: sum(gained),
      bytes: ((clients[lagging[0]].bytes - bytes) * TICK_RATE) / (match.tick - began),
      notes: lagging.map((seat) => reports[seat](truth)),
    };
  });
}
