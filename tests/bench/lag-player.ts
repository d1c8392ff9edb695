// A bot that plays through a client's feed, seeing only what would be drawn, and takes notes for `bench lag`.
import { Follower } from '../../client/feeds/follower.ts';
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { seconds } from '../../shared/core/units.ts';
import { Bots, MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { Simulation } from '../../shared/match/simulation.ts';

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

/** `client` has the `feed`, `info` and decoded state of one connection. With `predict` off it sees only patches. */
export function lagPlayer(client, game, setup, { predict = true, botSeed = setup.seed } = {}) {
  const simulation = new Simulation(game, setup);
  const promise = PROMISES[game.id];
  const notes = { shown: [], facts: [], inputs: 0, late: 0, jump: 0 };
  let [bots, follower, stretch, world, me, sent, places] = [];

  client.onPatch = () => {
    if (client.info.phase === 'lobby') return;
    if (stretch !== client.info.match.stretch) {
      stretch = client.info.match.stretch;
      follower = new Follower(simulation, client.decoder.state.world);
      bots = new Bots(simulation, botSeed + stretch);
      [world, places] = [undefined, new Map()];
    }
    follower.absorb(client.decoder.state.world, ({ tick }, events) => {
      for (const event of events) notes.facts.push({ ...event, tick, stretch });
    });
  };

  client.sample = () => {
    if (!world || me < 0) return NEUTRAL;
    bots.watch(world);
    sent = bots.input(world, me, MIDDLE_SKILL);
    return unpack(sent);
  };

  client.onFrame = (frame) => {
    me = frame.me;
    world = predict ? frame.world : frame.confirmed;
    if (me < 0) return;
    if (sent !== undefined && !world.players[me].gone) {
      notes.inputs++;
      if (world.players[me].input !== sent) notes.late++;
      sent = undefined;
    }
    for (const { kind, subject, player } of frame.events) {
      if (kind === promise?.shown && player === me) notes.shown.push({ subject, me, tick: world.tick, stretch });
    }
    const before = places;
    places = new Map(game.bodies(frame.world, frame).map(({ id }) => [id, frame.at(id)]));
    for (const [id, { x, y }] of places) {
      const step = before.has(id) ? Math.hypot(x - before.get(id).x, y - before.get(id).y) : 0;
      if (step <= TELEPORT) notes.jump = Math.max(notes.jump, step);
      else notes.teleports = (notes.teleports ?? 0) + 1;
    }
  };

  function isOverturned({ subject, me, tick, stretch }) {
    const happened = (kind, after) =>
      notes.facts.some(
        (fact) =>
          fact.kind === kind &&
          fact.subject === subject &&
          fact.stretch === stretch &&
          (fact.player === me || fact.player < 0) &&
          fact.tick >= tick - SAME_MOMENT &&
          fact.tick <= tick + after,
      );
    return !happened(promise.shown, SAME_MOMENT) && (!promise.lost || happened(promise.lost, AFTERMATH));
  }

  /** Call at the end. What was shown in the last moments of a stretch never got its answer, and is left out. */
  return () => {
    const ends = new Map(notes.facts.map(({ stretch, tick }) => [stretch, tick]));
    const answered = notes.shown.filter(({ stretch, tick }) => tick <= ends.get(stretch));
    const { inputs, late, jump, teleports = 0 } = notes;
    return { inputs, late, jump, teleports, shown: answered.length, overturned: answered.filter(isOverturned).length };
  };
}
