// What people, and the server, do at random in the simulations of rooms.
import assert from 'node:assert/strict';
import { cupOf } from '../../server/contests/cup/cup.ts';
import { receiveInputs } from '../../server/rooms/message-handlers.ts';
import { stretchOf } from '../../server/rooms/room-info.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { between, chance, pick, roll } from '../../shared/core/random.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { ROTATIONS } from '../../shared/protocol/room.ts';

const NAMES = [...'ABCDEFG'];
/** A stock client, a browser, and a phone as a controller. */
const DEVICES = [{}, { paced: true }, { pad: true }];

export const isPresent = (member) => member.present;

/** All that a restart must keep. */
const lasting = ({ seating, config, tally, levels, inPlay, directors }) =>
  JSON.parse(
    JSON.stringify({
      places: [...seating.seats, ...seating.queue].map(({ member, slot, bot }) => [member?.nameOf(slot), slot, bot]),
      // A restart fills in what a configuration left to its defaults.
      config: { ...config, wantedSeats: undefined },
      tally: tally.lines,
      levels,
      match: inPlay && [inPlay.id, inPlay.match.hash(), inPlay.unranked, inPlay.savedSet],
      cups: directors
        .slice(1)
        .map((cup) => [cup.progress, cup.standings.map(({ entrant, points }) => [entrant.name, points])]),
    }),
  );

function restart(evening, luck) {
  const before = lasting(evening.room);
  const connected = evening.room.members.all().filter((member) => member.connected);
  evening.restart();
  assert.deepEqual(lasting(evening.room), before);
  for (const { key, paced, pad, cameToWatch } of connected)
    if (chance(luck, 85)) evening.join(key, { paced, pad, watch: cameToWatch });
}

/** From whoever's turn it is: on time, late, twice or too early. */
function sendBatch(evening, luck) {
  const { room } = evening;
  const { member } = room.inPlay?.entrants[room.inPlay.match.turn.seat] ?? {};
  if (!member?.paced) return;
  const step = Math.max(0, stepsOf(room.inPlay.match.world) + pick(luck, [0, 0, 0, -20, 30, 300]));
  const inputs = range(between(luck, 1, 200)).map(() => pack({ ...NEUTRAL, x: roll(luck, 3) - 1, fire: true }));
  receiveInputs(room, member, { stretch: stretchOf(room), step, inputs });
  evening.wait(between(luck, 1, 20) / 10);
}

export function randomAction(room, luck) {
  const name = pick(luck, NAMES);
  const member = room.member(name);
  if (!member?.connected) return room.join(name, { watch: chance(luck, 20), ...pick(luck, DEVICES) });
  const host = room.room.hostRole.host?.connected && chance(luck, 80) ? room.room.hostRole.host.key : name;
  const say = (type, payload?) => () => room.say(name, type, payload);
  const mode = pick(luck, ['solo', 'coop', 'versus', 'turns']);
  const slot = roll(luck, 3);
  return pick(luck, [
    say('addPlayer', { slot, name: 'Kit' }),
    say('addPlayer', { slot: slot + 1, name: 'Lee' }),
    say(pick(luck, ['removePlayer', 'unplugged']), { slot }),
    say('namePlayer', { slot: slot + 1, name: pick(luck, ['Kit', 'Lee']) }),
    ...['ready', 'sit', 'sit', 'stand', 'away', 'back', 'back', 'pause', 'resume', 'unready'].map((type) => say(type)),
    () => room.room.seating.people.filter(isPresent).map((each) => room.say(each.key, 'ready')),
    () => room.room.seating.people.filter(isPresent).map((each) => room.say(each.key, 'ready')),
    () => room.drop(name),
    () => room.leave(name),
    () => room.join(name, pick(luck, DEVICES)),
    () => chance(luck, 50) && restart(room, luck),
    () => sendBatch(room, luck),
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

export function randomCupAction(room, luck) {
  const { hostRole, inPlay } = room.room;
  if (!hostRole.host?.connected) return undefined;
  const say = (type, payload?) => () => room.say(hostRole.host.key, type, payload);
  const games = range(between(luck, 1, 3)).map(() => pick(luck, ['puppet', room.room.levels ? 'breakout' : 'puppet']));
  const start = say('cup', { games, queue: chance(luck, 50), bots: chance(luck, 30) ? roll(luck, 3) : undefined });
  if (!cupOf(room.room)) return start();
  if (chance(luck, 15)) return pick(luck, [start, say('endCup'), say('closeCup'), () => restart(room, luck)])();
  if (inPlay?.counts) return room.room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
  return room.start();
}

/** Takes a puppet's match a stage further: everyone gets ready, or someone scores and may end it. */
export function randomPlay(room, luck) {
  const { inPlay, seating } = room.room;
  if (!inPlay) {
    for (const { key } of seating.people.filter(isPresent)) room.say(key, 'ready');
    return room.wait(3.5);
  }
  const { member, slot } = inPlay.entrants[pick(luck, inPlay.match.activeSeats)] ?? {};
  if (!member?.connected) return room.wait(3);
  for (let shots = roll(luck, 4); shots > 0; shots--) room.press(member.key, { fire: true }, slot);
  if (chance(luck, 50)) room.press(member.key, { y: 1 }, slot);
  return room.wait(1);
}

/** Names change, and people are removed, let back, or come back in another tab. */
export function randomModeration(room, luck) {
  const { hostRole, people } = room.room;
  const key = pick(luck, NAMES);
  const member = room.member(key);
  if (!member?.connected) return room.join(key, pick(luck, DEVICES));
  const order = (type, payload) => () => hostRole.host?.connected && room.say(hostRole.host.key, type, payload);
  const [sessionId, name] = [member.session, `${pick(luck, NAMES)}${roll(luck, 3)}`];
  return pick(luck, [
    () => room.say(key, 'name', name),
    () => room.say(key, 'name', name),
    order('rename', { sessionId, name, slot: pick(luck, [0, 0, 1]) }),
    order('remove', { sessionId }),
    ...people.bans.list.map(({ session }) => order('readmit', { sessionId: session })),
    () => room.leave(key),
    () => restart(room, luck),
  ])();
}

export function randomArenaAction(room, luck) {
  const { hostRole, inPlay } = room.room;
  const key = pick(luck, NAMES);
  if (!room.member(key)?.connected) return room.join(key, { watch: chance(luck, 10) });
  const say = (type, payload?) => () => room.say(key, type, payload);
  const order = (type, payload?) => () => hostRole.host?.connected && room.say(hostRole.host.key, type, payload);
  const steer = () => room.press(key, { [pick(luck, ['x', 'y'])]: pick(luck, [-1, 1]), fire: chance(luck, 30) });
  const slot = between(luck, 1, 2);
  return pick(luck, [
    ...['sit', 'sit', 'stand', 'away', 'back'].map((type) => say(type)),
    say('addPlayer', { slot, name: 'Kit' }),
    say('removePlayer', { slot }),
    () => room.drop(key),
    ...range(3).map(() => (inPlay ? steer : order('start'))),
    ...range(6).map(() => () => room.wait(between(luck, 1, 40) / 10)),
    order('team', { seat: roll(luck, 6), team: roll(luck, 2) }),
  ])();
}
