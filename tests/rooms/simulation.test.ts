// Hundreds of random evenings. A failure names its seed, which replays it exactly.

import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { cupOf } from '../../server/contests/cup/cup.ts';
import { Refusal } from '../../server/core/refusal.ts';
import { infoOf } from '../../server/rooms/room-info.ts';
import { hasPerson, heldBy, nameOf } from '../../server/rooms/seat.ts';
import { TIMEOUTS } from '../../server/rooms/timeouts.ts';
import { range } from '../../shared/core/maths.ts';
import { chance, seededRng } from '../../shared/core/random.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { Match } from '../../shared/match/match.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { evening } from '../support/evening.ts';
import { puppet } from '../support/fixture-games.ts';
import { levelSet } from '../support/level-set.ts';
import { setupFor } from '../support/matches.ts';
import { isPresent, randomAction, randomCupAction } from './random-actions.ts';

const BATCHES = 4;
const RUNS = 200;
const STEPS = 60;
/** Enough to fill any room, since only a queue hurries an unready player. */
const NEWCOMERS = [...'STUVWXYZ'];
/** Twenty times as quick as the real ones, so that a short run meets every one of them. */
const timeouts = Object.fromEntries(Object.entries(TIMEOUTS).map(([name, ticks]) => [name, Math.ceil(ticks / 20)]));

const SAVED_WALLS = { hash: 'hash', savedId: 'saved', first: 0, set: breakout.levels.read(Buffer.from(levelSet())) };
const ANY_MATCH = new Match(puppet, setupFor(puppet));

function checkCup({ room, told }) {
  const [cup, { seating }] = [cupOf(room), room];
  assert.equal(new Set(told.cups.map(({ id }) => id)).size, told.cups.length, 'results were saved twice');
  if (!cup) return;
  const { played, resultsId } = cup.progress;
  assert.ok(!resultsId || told.cups.at(-1).id === resultsId, 'results were not saved');
  assert.ok(
    cup.players.every(({ results }) => results.length === played),
    'a match was not counted once',
  );
  seating.seats.forEach(({ member, slot }, seat) => {
    const { person } = cup.players.find((player) => player.seat === seat) ?? {};
    assert.ok(!member || (person?.member === member && person.slot === slot), "a seat is not its cup player's");
  });
}

/** A room keeps its walls through a cup, which does not play on them. */
function checkWalls(room) {
  const { levels, inPlay } = room;
  assert.equal(levels?.savedId, SAVED_WALLS.savedId, 'the walls were lost');
  if (!inPlay) return;
  const { levels: played, mode } = inPlay.match.setup;
  assert.equal(played !== undefined, !cupOf(room) && mode !== 'versus', 'a match is on the wrong walls');
  assert.equal(inPlay.savedSet, played && SAVED_WALLS.savedId, 'a match would go in the wrong table');
}

/** `played` are the ids of the matches that were seen to get past their countdown. */
function checkSavedOnce({ told }, played) {
  const saved = told.finished.map(({ id }) => id);
  assert.equal(new Set(saved).size, saved.length, 'a match was saved twice');
  assert.ok([...played].filter((id) => !saved.includes(id)).length <= told.failed.length, 'a match was lost');
  for (const heat of told.cups.flatMap(({ results }) => results.standings.flatMap(({ heats }) => heats)))
    assert.ok(!heat || saved.includes(heat.replayId), "a cup's match has no replay");
  for (const { match, log } of told.finished)
    assert.equal(new Playback(match.game, match.setup, log).finish().hash(), match.hash(), 'a log does not replay');
}

/** Once everyone has left, the room holds on to nobody. */
function checkItEmpties({ room }) {
  for (const member of room.members.all()) room.leave(member);
  assert.deepEqual([room.members.all(), room.seating.placed, room.hostRole.host], [[], [], undefined]);
  room.withMatch((live) => {
    assert.ok(
      live.entrants.every(({ bot }) => bot !== undefined),
      'a match goes on without its people',
    );
    live.apply({ kind: 'abort', seat: 0 });
  });
}

/** Each as their member's name, which is one letter, and their slot. */
const queueOf = ({ seating }) => seating.queue.map(({ member, slot }) => member.name + slot);

function checkInvariants({ room }, queueBefore, seatedBefore) {
  const queue = queueOf(room);
  const { seating, members, hostRole, inPlay } = room;
  const placed = [...seating.seats, ...seating.queue].flatMap(({ member }) => member ?? []);
  const names = [...seating.seats, ...seating.queue].filter(hasPerson).map(nameOf);
  assert.equal(new Set(names).size, placed.length, 'someone holds two places, or two share a name');
  assert.equal(seating.seats.length, room.config.seats);
  assert.ok(
    seating.seats.every(({ member, bot }) => !member || bot === undefined),
    'a seat is held twice',
  );
  assert.ok(
    [...placed, ...(hostRole.host ? [hostRole.host] : [])].every((each) => members.withKey(each.key) === each),
    'a ghost',
  );
  assert.ok(hostRole.host || !placed.some(isPresent), 'nobody is host');
  const stayed = (list, other) => list.filter((name) => other.includes(name) && !seatedBefore.includes(name[0]));
  assert.deepEqual(stayed(queue, queueBefore), stayed(queueBefore, queue), 'the queue changed its order');
  inPlay?.entrants.forEach(({ member, slot }, seat) => {
    assert.ok(!member || heldBy(member, slot)(seating.seats[seat]), 'a player has lost their seat');
  });
  const { spectators } = infoOf(room, room.live?.match ?? ANY_MATCH);
  assert.equal(spectators, members.all().filter((each) => each.connected && !seating.people.includes(each)).length);
}

/** Eager newcomers must get a match and a present host, whatever state the others have left things in. */
function checkItGoesOn(evening) {
  const { room } = evening;
  room.config = { ...room.config, locked: false };
  for (const name of NEWCOMERS) evening.join(name);
  const eager = () => room.inPlay?.entrants.some(({ name }) => NEWCOMERS.includes(name));
  for (let turn = 0; !eager() || !isPresent(room.hostRole.host); turn++) {
    assert.ok(turn < 400, 'the room has stalled');
    for (const name of NEWCOMERS)
      evening.say(name, room.seating.people.includes(evening.member(name)) ? 'ready' : 'sit');
    // A puppet never ends by itself, as a real game does.
    if (!eager() && room.phase === 'playing' && room.inPlay.counts)
      room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    evening.wait(0.25);
  }
}

/** One evening. It adds what it met to `seen`. */
function simulate(seed, seen) {
  const luck = seededRng(seed);
  const [hasCups, hasWalls] = [seed % 4 === 0, seed % 10 === 0];
  const room = evening(hasWalls ? { game: 'breakout', mode: 'coop' } : {}, [], { seed, timeouts });
  if (hasWalls) room.room.levels = SAVED_WALLS;
  const played = new Set();
  for (let step = 0; step < STEPS; step++) {
    const [before, queue, begun] = [room.room, queueOf(room.room), room.room.matchesBegun];
    const [seated, told] = [room.seats, room.told.sent.length];
    try {
      (hasCups && chance(luck, 30) ? randomCupAction : randomAction)(room, luck);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const { inPlay } = room.room;
    if (inPlay?.counts) played.add(inPlay.id);
    if (inPlay && room.room !== before) seen.add('a restart in a match');
    if (inPlay?.inputs.timeline.lanes.some(({ awaited }) => awaited)) seen.add('a paced world');
    if (inPlay?.inputs.hasPads) seen.add('a pad');
    if (hasWalls) checkWalls(room.room);
    checkCup(room);
    // Within one long wait someone may be called up, play or miss the call, and queue again.
    const requeued = room.told.sent.slice(told).filter(({ code }) => code === 'queued');
    checkInvariants(room, room.room.matchesBegun === begun ? queue : [], [
      ...seated,
      ...requeued.map(({ session }) => session[0]),
    ]);
  }
  checkItGoesOn(room);
  checkItEmpties(room);
  checkSavedOnce(room, played);
  const { finished, cups } = room.told;
  if (finished.some(({ entrants }) => entrants.some(({ slot }) => slot > 0))) seen.add('local players');
  if (finished.some(({ savedSet }) => savedSet)) seen.add('saved walls');
  if (cups.length > 0) seen.add('a cup');
}

it.each(range(BATCHES).map((batch) => batch * RUNS))(`holds its invariants for ${RUNS} seeds from %i`, (first) => {
  const seen = new Set();
  for (let seed = first; seed < first + RUNS; seed++) {
    try {
      simulate(seed, seen);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  expect(seen).toEqual(
    new Set(['a cup', 'local players', 'a pad', 'a paced world', 'saved walls', 'a restart in a match']),
  );
});
