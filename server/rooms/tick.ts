// All that a room does by itself as time passes, so that an evening needs no organiser.
import { seconds } from '../../shared/core/units.ts';
import { NO_COSTS, type Situation, situationInMatch } from './absence.ts';
import { tell, tellQueued, type WhyUnseated } from './notices.ts';
import { pauseForAbsence, updatePause } from './pauses.ts';
import { updateProfiles } from './profiles.ts';
import type { Room } from './room.ts';
import { countDownToRotation } from './rotation.ts';
import { hasPerson, type Participant } from './seat.ts';

/** How often the queue, the host's role and the time to press Ready are looked at. */
const UPKEEP_EVERY = seconds(0.25);
/** Someone who misses a call goes to the back of the queue. After this many, they leave it. */
const MAX_MISSED_CALLS = 2;

function takePlace(room: Room, { member, slot }: Participant, why: WhyUnseated): void {
  tell(room.people, { member, slot }, why);
  if (member.connected) room.stand(member, slot);
  else room.leave(member);
}

const situationOf = ({ director, inPlay, othersWait }: Room, seat: number): Situation =>
  director.situation ?? (inPlay ? situationInMatch(inPlay, seat, othersWait) : 'lobby');

function chargeAbsentSeat(room: Room, index: number): void {
  const seat = room.seating.seats[index];
  if (!hasPerson(seat)) return;
  const { timeouts } = room.deps;
  const { member, absence } = seat;
  const costs = member.present ? NO_COSTS : absence.advance(member.presence, situationOf(room, index), 1, timeouts);
  const live = room.inPlay;
  if (live) live.entrants[index].minded = costs.includes('standIn');
  if (live && costs.includes('pause')) pauseForAbsence(live, index, timeouts);
  if (costs.includes('losePlace')) takePlace(room, seat, 'awayTooLong');
}

function chargeAbsentQueuers(room: Room): void {
  for (const place of room.seating.queue.filter(({ member }) => !member.present)) {
    const costs = place.absence.advance(place.member.presence, 'queueing', UPKEEP_EVERY, room.deps.timeouts);
    if (costs.includes('losePlace')) takePlace(room, place, 'awayTooLong');
  }
}

function passOverTheUnready(room: Room): void {
  const { seating } = room;
  const late = seating.seats.filter(hasPerson).filter((seat) => {
    const left = room.director.timeToReady?.(seat);
    seat.stalled = left === undefined ? 0 : seat.stalled + UPKEEP_EVERY;
    return left !== undefined && left <= UPKEEP_EVERY;
  });
  for (const seat of late) {
    if (!seating.seats.includes(seat)) continue;
    if (!seat.member.connected) takePlace(room, seat, 'awayTooLong');
    else if (!room.othersWaitFor(seat.member)) takePlace(room, seat, 'othersReady');
    else if (++seat.missedCalls >= MAX_MISSED_CALLS) takePlace(room, seat, 'missedCallTwice');
    else seating.sendToQueue(seat);
  }
  if (late.length > 0) room.review();
  for (const seat of late) tellQueued(room, seat, 'missedCall');
}

function advanceMatch(room: Room, saveSteps: boolean): void {
  const { seating, deps } = room;
  room.withMatch((live) => {
    if (room.unwatchedLeft < 0 && seating.people.length === 0) return live.apply({ kind: 'abort', seat: 0 });
    if (live.pause) updatePause(live, room.othersWait, deps.timeouts);
    room.screenWait.hold(live);
    if (live.pause) live.settle();
    else live.advance(saveSteps);
  });
}

export function tickRoom(room: Room, saveSteps = false): void {
  const attended = room.members.connected > 0;
  room.now++;
  room.emptyFor = attended ? 0 : room.emptyFor + 1;
  // Strangers may see a match between bots to its end. They start no other, and keep no room open.
  const watched = attended || room.strangers.size > 0;
  room.unwatchedLeft = watched ? room.deps.timeouts.unwatched : room.unwatchedLeft - 1;
  room.screenWait.tick();
  for (let seat = 0; seat < room.seating.seats.length; seat++) chargeAbsentSeat(room, seat);
  advanceMatch(room, saveSteps);
  if (room.settling > 0 && attended) countDownToRotation(room);
  if (room.now % UPKEEP_EVERY !== 0) return;
  room.people.chat.flush();
  chargeAbsentQueuers(room);
  passOverTheUnready(room);
  room.review(UPKEEP_EVERY);
  updateProfiles(room);
}
