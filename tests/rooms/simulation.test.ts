// Thousands of random evenings. A failure names its seed, which replays it exactly.

import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { Refusal } from '../../server/refusal.ts';
import { infoOf } from '../../server/rooms/room-info.ts';
import { hasPerson, heldBy, nameOf } from '../../server/rooms/seat.ts';
import { TIMEOUTS } from '../../server/rooms/timeouts.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, pick, roll, seededRng } from '../../shared/core/random.ts';
import { Match } from '../../shared/match/match.ts';
import { ROTATIONS } from '../../shared/protocol/room.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { evening } from '../support/evening.ts';
import { puppet } from '../support/fixture-games.ts';
import { setupFor } from '../support/matches.ts';

const RUNS = 2000;
const STEPS = 60;
const NAMES = [...'ABCDEFG'];
/** Twenty times as quick as the real ones, so that a short run meets every one of them. */
const timeouts = Object.fromEntries(Object.entries(TIMEOUTS).map(([name, ticks]) => [name, Math.ceil(ticks / 20)]));

const isPresent = (member) => member.present;
const ANY_MATCH = new Match(puppet, setupFor(puppet));

function randomAction(room, luck) {
  const name = pick(luck, NAMES);
  const member = room.member(name);
  if (!member?.connected) return room.join(name, { watch: chance(luck, 20) });
  const host = room.room.hostRole.host?.connected && chance(luck, 80) ? room.host : name;
  const say = (type, payload?) => () => room.say(name, type, payload);
  const mode = pick(luck, ['solo', 'coop', 'versus', 'turns']);
  const slot = roll(luck, 3);
  return pick(luck, [
    say('addPlayer', { slot, name: 'Kit' }),
    say('addPlayer', { slot: slot + 1, name: 'Lee' }),
    say(pick(luck, ['removePlayer', 'unplugged']), { slot }),
    say('namePlayer', { slot: slot + 1, name: pick(luck, ['Kit', 'Lee']) }),
    ...['ready', 'sit', 'sit', 'stand', 'away', 'back', 'back', 'pause', 'resume', 'unready'].map((type) => say(type)),
    () => room.room.seating.people.filter(isPresent).map((each) => room.say(each.name, 'ready')),
    () => room.room.seating.people.filter(isPresent).map((each) => room.say(each.name, 'ready')),
    () => room.drop(name),
    () => room.leave(name),
    () => room.join(name),
    () => room.press(name, { y: chance(luck, 95) ? 1 : -1, fire: chance(luck, 50) }, slot),
    () => room.wait(between(luck, 1, 40) / 10),
    () => room.wait(between(luck, 1, 10) / 10),
    () => room.say(host, 'start'),
    () =>
      room.say(host, 'configure', {
        mode,
        seats: mode === 'solo' ? 1 : between(luck, 2, 4),
        bots: chance(luck, 20) ? 1 : undefined,
      }),
    () => room.say(host, 'configure', { rotation: pick(luck, ROTATIONS), locked: chance(luck, 20) }),
    () => room.say(host, 'bot', { seat: roll(luck, 4), skill: chance(luck, 70) ? 1 : null }),
    () => room.say(host, 'host', { sessionId: member.session }),
    () => room.say(host, 'configure', { mode, autoSeats: true }),
    () => chance(luck, 20) && room.say(host, 'remove', { sessionId: member.session, slot }),
  ])();
}

function randomCupAction(room, luck) {
  const { hostRole, series, inPlay } = room.room;
  if (!hostRole.host?.connected) return undefined;
  const say = (type, payload?) => () => room.say(room.host, type, payload);
  const games = range(between(luck, 1, 3)).map(() => 'puppet');
  const start = say('cup', { games, queue: chance(luck, 50), bots: chance(luck, 30) ? roll(luck, 3) : undefined });
  if (!series) return start();
  if (chance(luck, 15)) return pick(luck, [start, say('endCup'), say('closeCup'), () => room.restart()])();
  if (inPlay?.counts) return room.room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
  return room.start();
}

function checkCup({ room: { series: cup, seating }, told }) {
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
  room.configure({ locked: false });
  // An unready player is hurried only by a queue, so there must be one for every seat that the room has or owes.
  const seats = room.config.seats + room.seating.queue.filter(({ owedSeat }) => owedSeat).length;
  const newcomers = 'STUVWXYZ'.slice(-Math.max(4, seats));
  for (const name of newcomers) evening.join(name);
  const eager = () => room.inPlay?.entrants.some(({ name }) => newcomers.includes(name));
  for (let turn = 0; !eager() || !isPresent(room.hostRole.host); turn++) {
    assert.ok(turn < 400, 'the room has stalled');
    for (const name of newcomers)
      evening.say(name, room.seating.people.includes(evening.member(name)) ? 'ready' : 'sit');
    // A puppet never ends by itself, as a real game does.
    if (!eager() && room.phase === 'playing' && room.inPlay.counts)
      room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    evening.wait(0.25);
  }
}

it(`holds its invariants through ${RUNS} random runs`, () => {
  let [finished, cups, shared] = [0, 0, 0];
  for (const seed of range(RUNS)) {
    const luck = seededRng(seed);
    const hasCups = seed % 4 === 0;
    const room = evening({}, [], { seed, timeouts });
    try {
      for (let step = 0; step < STEPS; step++) {
        const [queue, begun] = [queueOf(room.room), room.room.matchesBegun];
        const [seated, told] = [room.seats, room.told.sent.length];
        try {
          (hasCups && chance(luck, 30) ? randomCupAction : randomAction)(room, luck);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        checkCup(room);
        // Within one long wait someone may be called up, play or miss the call, and queue again.
        const requeued = room.told.sent.slice(told).filter(({ code }) => code === 'queued');
        checkInvariants(room, room.room.matchesBegun === begun ? queue : [], [
          ...seated,
          ...requeued.map(({ session }) => session[0]),
        ]);
      }
      checkItGoesOn(room);
      for (const { match, log } of room.told.finished) {
        assert.equal(new Playback(match.game, match.setup, log).finish().hash(), match.hash(), 'a log does not replay');
      }
      finished += room.told.finished.length;
      shared += room.told.finished.filter(({ entrants }) => entrants.some(({ slot }) => slot > 0)).length;
      cups += room.told.cups.length;
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  expect(finished).toBeGreaterThan(RUNS / 4);
  expect(shared).toBeGreaterThan(RUNS / 20);
  expect(cups).toBeGreaterThan(RUNS / 10);
});
