import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { Publisher } from '../../server/rooms/publisher.ts';
import { rebuild, snapshotOf } from '../../server/rooms/snapshot.ts';
import { tickRoom } from '../../server/rooms/tick.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { runAtOnce } from '../../shared/core/steps.ts';
import { seconds } from '../../shared/core/units.ts';
import { fixtureGames } from './fixture-games.ts';
import { plainRoom } from './virtual.ts';

/** A plain room to drive by people's names. Each person's key is their name. */
export function evening(request = {}, names: string[] = [], { games = fixtureGames, ...options } = {}) {
  const made = plainRoom(games, { game: 'puppet', mode: 'versus', ...request }, options);
  const { told } = made;
  let { room } = made;
  let sessions = 0;
  const member = (name) => room.members.withKey(name);
  const it = {
    room,
    told,
    member,
    /** The room is rebuilt from what the journal would hold, with everyone offline. */
    restart() {
      const { log } = room.inPlay ?? {};
      const chunks = log ? [{ ticks: log.ticks, inputs: log.encode() }] : [];
      const { snapshot, set } = JSON.parse(JSON.stringify({ snapshot: snapshotOf(room), set: room.levels?.set }));
      room = runAtOnce(rebuild(snapshot, chunks, set, room.deps));
      it.room = room;
    },
    /** What clients are sent. */
    get state() {
      const publisher = new Publisher(room);
      publisher.write();
      return publisher.state.toJSON();
    },
    join: (name, more = {}) => room.join({ session: `${name}#${++sessions}`, key: name, name, ...more }),
    say: (name, type, payload?) => handleMessage(room, member(name), type, payload),
    /** What someone has been told of what happened to them. */
    notices: (name) => told.sent.filter(({ session, type }) => type === 'notice' && session.startsWith(`${name}#`)),
    drop: (name) => room.drop(member(name)),
    leave: (name) => room.leave(member(name)),
    wait(time) {
      for (let tick = 0; tick < seconds(time); tick++) tickRoom(room);
    },
    press(name, input, slot = 0) {
      const pressed = { ...NEUTRAL, ...input };
      const frame = slot === 0 ? pressed : { ...NEUTRAL, [`slot${slot}`]: pack(pressed) };
      for (const each of [frame, NEUTRAL]) room.inPlay?.inputs.receiveFrame(member(name), each);
      it.wait(0.1);
    },
    /** Everyone seated presses Ready, and the countdown runs out. */
    start() {
      for (const { key } of room.seating.people) it.say(key, 'ready');
      it.wait(3.1);
    },
    /** Plays a puppet match that `winner` ends, and lets the seats change. */
    play(winner) {
      it.start();
      it.press(winner, { y: 1 });
      it.wait(4.5);
    },
    get seats() {
      return room.seating.seats.map((seat) => seat.member?.name ?? (seat.bot === undefined ? '' : 'bot'));
    },
    get queue() {
      return room.seating.queue.map(({ member }) => member.name);
    },
    get host() {
      return room.hostRole.host?.name;
    },
  };
  for (const name of names) {
    it.join(name);
    it.say(name, 'sit');
  }
  return it;
}
