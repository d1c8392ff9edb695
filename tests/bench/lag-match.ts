// Matches of `bench lag`, in virtual time.

import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { scramble } from '../../shared/core/random.ts';
import { seconds, TICK_RATE } from '../../shared/core/units.ts';
import { FORMATS, lanesOf } from '../../shared/formats/index.ts';
import { games } from '../../shared/games/index.ts';
import { MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { Log } from '../../shared/replay/log.ts';
import { virtualRoom } from '../support/virtual.ts';
import { lagPlayer, truthOf } from './lag-player.ts';

export const NO_LAG = { lag: 0 };

/**
 * Bots play this much of a seed's match first, the same for every link: 10 to 130 s, in an order that spreads even a few
 * seeds over a match's stages.
 */
const headStartOf = (seed) => seconds(10) * (1 + ((Math.floor(seed / 2) * 5 + 7) % 13));

/** Stalls begin at another moment for each seed, so that they do not all fall in the countdown or on one serve. */
const stallFromOf = (seed, { stallEvery = 1 }) => scramble(seed + 1) % stallEvery;

/** By setup. Every link needs the same one, and playing it takes longer than the sample does. */
const headStarts = new Map();

/** If the match is over by then, it is half as long. */
function playHeadStart({ game, setup }, ticks = headStartOf(setup.seed)) {
  const match = new Match(game, setup);
  const [collector, log] = [new InputCollector(match), new Log(lanesOf(setup))];
  while (match.tick < ticks && !match.result) {
    log.record(collector.inputs(() => 2));
    match.advance(log.at(match.tick));
  }
  if (match.result) return playHeadStart({ game, setup }, ticks / 2);
  return { inputs: log.encode(), progress: match.save() };
}

function skipAhead({ match, log }) {
  const key = JSON.stringify(match.setup);
  if (!headStarts.has(key)) headStarts.set(key, playHeadStart(match));
  const { inputs, progress } = headStarts.get(key);
  log.append(inputs, progress.tick);
  match.load(progress);
}

/**
 * In co-op everyone has the lag. In versus and turns one player has, from alternate seats, and the other is the
 * same bot inside the server.
 * Play lasts `sample` ticks from a point in the middle of the match; without one it is the whole match.
 */
export function playCell({
  id,
  mode,
  seats,
  link,
  predict = true,
  from = 0,
  seeds,
  sample,
  headStart = true,
  notes = true,
}) {
  const game = games.find((each) => each.id === id);
  return range(seeds).map((index) => {
    const seed = from + index;
    const settings = mode === 'turns' ? { length: 'quick' } : {};
    const { room, connect, tick } = virtualRoom(games, { game: id, mode, seats, seed, settings }, seed);
    const lagging = range(seats).filter((seat) => FORMATS[mode].scoring === 'team' || seat === seed % seats);
    for (const seat of range(seats)) if (!lagging.includes(seat)) room.seating.seats[seat].bot = MIDDLE_SKILL;
    const clients = lagging.map(() => connect({ ...link, stallFrom: stallFromOf(seed, link) }, { paced: predict }));
    for (const { member } of clients) handleMessage(room, member, 'ready');
    const { match, log } = room.live;
    const reports = clients.map((client) => lagPlayer(client, game, match.setup, { predict }));
    if (sample && headStart) skipAhead(room.live);
    // The players take over on a countdown.
    room.live.resume();

    const start = match.save();
    const [began, before, { bytes }] = [match.tick, match.scores, clients[0]];
    while (!match.result && !(match.tick - began >= sample)) tick();
    const gained = match.scores.map((score, seat) => score - before[seat]);
    const truth = notes && truthOf({ game, setup: match.setup, log }, start);
    return {
      score: sum(lagging.map((seat) => gained[seat])),
      total: sum(gained),
      bytes: ((clients[0].bytes - bytes) * TICK_RATE) / (match.tick - began),
      notes: notes && reports.map((report) => report(truth)),
    };
  });
}
