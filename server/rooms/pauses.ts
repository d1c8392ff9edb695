// When a match waits, and for how long. Nobody can hold one hostage.
import { Refusal } from '../refusal.ts';
import type { LiveMatch } from './live-match.ts';
import { isPresent } from './members.ts';
import type { Timeouts } from './timeouts.ts';

const PAUSES_WITH_OTHERS = 2;
/** Keeps the log of a match that is paused over and over within what a replay may hold. */
const MAX_PAUSES = 1000;

const people = (live: LiveMatch) => live.entrants.flatMap(({ member }) => member ?? []);

export function askToPause(live: LiveMatch, seat: number, othersWait: boolean, timeouts: Timeouts): void {
  if (live.pause) return;
  if (!live.isUp(seat)) throw new Refusal('not_now', 'You can pause only your own turn.');
  const entrant = live.entrants[seat];
  const alone = people(live).length === 1 && !othersWait;
  if (alone ? live.breaks >= MAX_PAUSES : entrant.pauses >= PAUSES_WITH_OTHERS) {
    throw new Refusal('not_now', 'You have no pauses left in this match.');
  }
  if (!alone) entrant.pauses++;
  live.pause = { reason: 'asked', seat, left: alone ? timeouts.pauseAlone : timeouts.pauseWithOthers };
}

export function askToResume(live: LiveMatch, seat: number): void {
  if (live.pause?.reason !== 'asked') return;
  if (live.pause.seat !== seat) throw new Refusal('not_allowed', 'Only whoever paused can resume early.');
  live.resume();
}

/** Call once a tick. Starts and ends the pauses that nobody asks for, and lets bots mind and hand back seats. */
export function updatePauses(live: LiveMatch, now: number, othersWait: boolean, timeouts: Timeouts): void {
  const solo = live.match.format.singlePlayer;
  for (const entrant of live.entrants) {
    const { member } = entrant;
    entrant.minded = !solo && member !== undefined && !isPresent(member) && now - member.seenAt >= timeouts.standIn;
  }
  const { pause } = live;
  const patient = live.keptWaiting < timeouts.pausesWhileOthersWait && live.breaks < MAX_PAUSES;
  if (!pause) {
    const [{ member }] = live.entrants;
    if (solo && patient && member && !isPresent(member)) live.pause = { reason: 'absent', seat: 0, left: 0 };
    return;
  }
  if (othersWait) live.keptWaiting++;
  const there = people(live).map(isPresent);
  if (pause.reason === 'asked') {
    pause.left = Math.min(pause.left - 1, othersWait ? timeouts.pauseWithOthers : Infinity);
    if (pause.left <= 0 || !live.entrants[pause.seat].member) live.resume();
  } else if (there.every(Boolean) || (pause.reason === 'absent' && !patient)) live.resume();
  else if (there.some(Boolean) && --pause.left <= 0) live.resume();
}
