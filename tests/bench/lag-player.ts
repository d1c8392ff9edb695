// A bot that plays through a client's feed, seeing only what would be drawn, and takes notes for the benchmarks.
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import { Bots, MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { Playback } from '../../shared/replay/playback.ts';

/**
 * What each game shows a player ahead of the server, and what takes it back: without `lost`, not confirming does. `harm`
 * is their own hit, death or lost ball.
 */
const PROMISES = {
  invaders: { shown: 'dodge', lost: 'hit', harm: 'hit' },
  breakout: { shown: 'return', lost: 'miss', harm: 'miss' },
  snake: { shown: 'turn', harm: 'crash' },
  shooter: { shown: 'dodge', lost: 'hit', harm: 'hit' },
};
const SAME_MOMENT = seconds(0.35);
const AFTERMATH = seconds(0.75);
const LONGEST_WAIT = seconds(3);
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
    playback.step((event) => events.push({ ...event, tick: world.tick, step: stepsOf(world), firstSeat }));
    world.players.forEach(({ input, previous }, player) => {
      if (input !== previous) changes.push({ seat: firstSeat + player, step: stepsOf(world), input });
    });
  }
  return { events, changes, ends: match.worlds.map(({ tick }) => tick) };
}

/** Sets `client.sample` and `client.onFrame`. Returns its report. */
export function lagPlayer(client, game, setup) {
  const simulation = new Simulation(game, setup);
  const promise = PROMISES[game.id];
  const counts = { inputs: 0, late: 0, jump: 0, setbacks: 0 };
  const [shown, harms] = [[], []];
  /** The input that each step was first drawn with. */
  const drawnWith = new Map();
  let [bots, stretch, world, me, seat, sent, places, scores] = [];

  client.sample = () => {
    if (!world || me < 0 || stretch !== client.info.match.stretch) return NEUTRAL;
    bots.watch(world);
    sent = bots.input(world, me, MIDDLE_SKILL);
    return unpack(sent);
  };

  client.onFrame = (frame) => {
    if (stretch !== client.info.match.stretch) {
      stretch = client.info.match.stretch;
      [bots, places, scores] = [new Bots(simulation, setup.seed + stretch), new Map(), []];
    }
    [me, world] = [frame.me, frame.world];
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
      if (kind === promise.harm && player === me) harms.push({ step: stepsOf(world), tick: world.tick });
    }
    frame.confirmed.players.forEach(({ score }, player) => {
      if (score < scores[player]) counts.setbacks++;
      scores[player] = score;
    });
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
    // A harm that was shown is matched with the nearest true one, as a correction may move it by a few steps.
    const trueHarms = events.filter((fact) => fact.kind === promise.harm && fact.firstSeat + fact.player === seat);
    const waits = trueHarms.flatMap((fact) => {
      const seen = harms.find(({ step }) => step >= fact.step - SAME_MOMENT && step <= fact.step + LONGEST_WAIT);
      return seen ? Math.max(0, seen.step - fact.step) * TICK_MS : [];
    });
    return {
      ...counts,
      waits,
      undone: harms.filter(
        ({ step, tick }) =>
          tick <= ends[0] &&
          !trueHarms.some((fact) => fact.step >= step - LONGEST_WAIT && fact.step <= step + SAME_MOMENT),
      ).length,
      shown: answered.length,
      overturned: answered.filter(isOverturned).length,
      changes: mine.length,
      moved,
    };
  };
}
