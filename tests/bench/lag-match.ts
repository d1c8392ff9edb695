// Matches of `bench lag`, in virtual time.

import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { NEUTRAL } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { scramble } from '../../shared/core/random.ts';
import { seconds, TICK_RATE } from '../../shared/core/units.ts';
import { lanesOf } from '../../shared/formats/index.ts';
import { games } from '../../shared/games/index.ts';
import { MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { Log } from '../../shared/replay/log.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { virtualRoom } from '../support/virtual.ts';
import { playWithHindsight } from './lag-hindsight.ts';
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

/** The line of whoever plays beside someone who stalls. */
export const GOOD_LINK = { lag: 60, jitter: 20 };

/** Who plays beside the seat that has the lag: people on the same line or on a good one, or the same bot in the server. */
const PARTNERS = { same: (link) => link, good: () => GOOD_LINK, bot: () => undefined };

/**
 * One player has the lag, from alternate seats. With `hindsight` that player holds their inputs back on purpose.
 * Play lasts `sample` ticks from a point in the middle of the match; without one it is the whole match.
 */
export function playCell({
  id,
  mode,
  seats,
  link,
  partner,
  hindsight,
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
    const [lagging, lagged] = [seed % seats, { ...link, stallFrom: stallFromOf(seed, link) }];
    const links = range(seats).map((seat) => (seat === lagging ? lagged : PARTNERS[partner](lagged)));
    for (const seat of range(seats)) if (!links[seat]) room.seating.seats[seat].bot = MIDDLE_SKILL;
    const clients = links.map((each) => each && connect(each));
    for (const client of clients) if (client) handleMessage(room, client.member, 'ready');
    const { match, log } = room.live;
    const reports = clients.map((client) => client && lagPlayer(client, game, match.setup));
    if (hindsight) playWithHindsight(clients[lagging], room, hindsight);
    if (sample && headStart) skipAhead(room.live);
    // The players take over on a countdown.
    room.live.resume();

    const start = match.save();
    const [began, before, { bytes }] = [match.tick, match.scores, clients[lagging]];
    while (!match.result && !(match.tick - began >= sample)) tick();
    // After a stall the world takes many steps at once, so the sample's end is found in the log.
    const end = new Playback(game, match.setup, log);
    end.match.load(start);
    while (!end.ended && !(end.match.tick - began >= sample)) end.step();
    const gained = end.match.scores.map((score, seat) => score - before[seat]);
    const truth = notes && truthOf({ game, setup: match.setup, log }, start);
    const told = notes ? reports.map((report) => report?.(truth)) : [];
    return {
      score: gained[lagging],
      others: sum(gained) - gained[lagging],
      total: sum(gained),
      bytes: ((clients[lagging].bytes - bytes) * TICK_RATE) / (match.tick - began),
      notes: told.filter((each, seat) => each && (seat === lagging || partner === 'same')),
      partnerNotes: told.filter((each, seat) => each && seat !== lagging),
    };
  });
}

const TRAFFIC_SECONDS = 20;

/** What each of two players sends and is sent in a second, with keys or pointers that keep to a pattern. */
export function trafficOf(id, pattern) {
  const { room, connect, tick } = virtualRoom(games, {
    game: id,
    mode: 'coop',
    seed: 1,
    settings: { length: 'endless' },
  });
  const clients = range(2).map((seat) => {
    let ticks = 7 * seat;
    return Object.assign(connect(GOOD_LINK), { sample: () => ({ ...NEUTRAL, ...pattern(ticks++) }) });
  });
  for (const { member } of clients) handleMessage(room, member, 'ready');
  range(seconds(4)).forEach(tick);
  const [before, began] = [{ ...clients[0] }, room.now];
  while (room.inPlay && room.now - began < seconds(TRAFFIC_SECONDS)) tick();
  const rate = (field) => ((clients[0][field] - before[field]) * TICK_RATE) / (room.now - began);
  return { packets: rate('packetsSent') + rate('packetsReceived'), bytes: rate('bytes') };
}
