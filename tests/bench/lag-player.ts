// A bot that plays through a client's feed, seeing only what would be drawn, and takes notes for the benchmarks.
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { seconds } from '../../shared/core/units.ts';
import { Bots, MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { Playback } from '../../shared/replay/playback.ts';

/** What each game shows a player ahead of the server, and what takes it back. Without `lost`, not confirming does. */
const PROMISES = {
  invaders: { shown: 'dodge', lost: 'hit' },
  breakout: { shown: 'return', lost: 'miss' },
  snake: { shown: 'turn' },
  shooter: { shown: 'dodge', lost: 'hit' },
};
const SAME_MOMENT = seconds(0.35);
const AFTERMATH = seconds(0.75);
/** A longer step between frames is a serve or a respawn, which is meant to be instant. */
const TELEPORT = 64;

/** What really happened, from the server's log: the events, and for each seat the steps at which its input changed. */
export function truthOf({ game, setup, log }, from?) {
  const playback = new Playback(game, setup, log);
  const { match } = playback;
  const [events, changes] = [[], []];
  if (from) match.load(from);
  while (!playback.ended) {
    const { world, turn } = match;
    const firstSeat = turn.seat;
    playback.step((event) => events.push({ ...event, tick: world.tick, firstSeat }));
    world.players.forEach(({ input, previous }, player) => {
      if (input !== previous) changes.push({ seat: firstSeat + player, step: stepsOf(world), input });
    });
  }
  return { events, changes, ends: match.worlds.map(({ tick }) => tick) };
}

/** Sets `client.sample` and `client.onFrame`. With `predict` off the bot sees only patches. Returns its report. */
export function lagPlayer(client, game, setup, { predict = true } = {}) {
  const simulation = new Simulation(game, setup);
  const promise = PROMISES[game.id];
  const counts = { inputs: 0, late: 0, jump: 0 };
  const shown = [];
  /** The input that each step was first drawn with. */
  const drawnWith = new Map();
  let [bots, stretch, world, me, seat, sent, places] = [];

  client.sample = () => {
    if (!world || me < 0 || stretch !== client.info.match.stretch) return NEUTRAL;
    bots.watch(world);
    sent = bots.input(world, me, MIDDLE_SKILL);
    return unpack(sent);
  };

  client.onFrame = (frame) => {
    if (stretch !== client.info.match.stretch) {
      stretch = client.info.match.stretch;
      [bots, places] = [new Bots(simulation, setup.seed + stretch), new Map()];
    }
    [me, world] = [frame.me, predict ? frame.world : frame.confirmed];
    if (me < 0) return;
    seat = frame.seats[me];
    if (sent !== undefined && !world.players[me].gone) {
      counts.inputs++;
      if (world.players[me].input !== sent) counts.late++;
      drawnWith.set(stepsOf(world), sent);
      sent = undefined;
    }
    for (const { kind, subject, player } of frame.events) {
      if (kind === promise.shown && player === me) shown.push({ subject, me, tick: world.tick });
    }
    const before = places;
    places = new Map(game.bodies(frame.world, frame).map(({ id }) => [id, frame.at(id)]));
    for (const [id, { x, y }] of places) {
      const step = before.has(id) ? Math.hypot(x - before.get(id).x, y - before.get(id).y) : 0;
      if (step <= TELEPORT) counts.jump = Math.max(counts.jump, step);
    }
  };

  return ({ events, changes, ends }) => {
    function isOverturned({ subject, me, tick }) {
      const about = events.filter(
        (fact) => fact.subject === subject && fact.firstSeat === seat - me && (fact.player === me || fact.player < 0),
      );
      const happened = (kind, after) =>
        about.some((fact) => fact.kind === kind && fact.tick >= tick - SAME_MOMENT && fact.tick <= tick + after);
      return !happened(promise.shown, SAME_MOMENT) && (!promise.lost || happened(promise.lost, AFTERMATH));
    }
    // What was shown in the last moment never got its answer.
    const answered = shown.filter(({ tick, me }) => tick <= ends[seat - me]);
    const mine = changes.filter((change) => change.seat === seat && drawnWith.has(change.step));
    const moved = mine.filter(({ step, input }) => drawnWith.get(step) !== input).length;
    return {
      ...counts,
      shown: answered.length,
      overturned: answered.filter(isOverturned).length,
      changes: mine.length,
      moved,
    };
  };
}
