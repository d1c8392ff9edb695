// When a match waits, and for how long. Nobody can hold one hostage.
import { Refusal } from '../core/refusal.ts';
import type { LiveMatch } from './live-match.ts';
import type { Timeouts } from './timeouts.ts';

const PAUSES_WITH_OTHERS = 2;
/** Keeps the log of a match that is paused over and over within what a replay may hold. */
const MAX_PAUSES = 1000;

/** The members in the match, each once. */
const membersOf = (live: LiveMatch) => [...new Set(live.entrants.flatMap(({ member }) => member ?? []))];

/** Ticks for which the match may still be paused while others wait for a seat. */
const allowance = (live: LiveMatch, timeouts: Timeouts): number =>
  (live.hasLongPauses ? timeouts.pauseAlone : timeouts.pausesWhileOthersWait) - live.keptWaiting;

/**
 * People at one device, or all in front of a big screen, can agree on a long pause. Its length is settled when it is
 * asked for: someone who joins the queue later does not shorten it.
 */
export function askToPause(
  live: LiveMatch,
  seats: number[],
  othersWait: boolean,
  timeouts: Timeouts,
  unplugged = false,
): void {
  if (live.pause) return;
  if (live.match.format.crowd) throw new Refusal('noPauseInArena');
  // Each of a device's players has pauses of their own.
  const [seat] = seats
    .filter((each) => live.isUp(each))
    .sort((a, b) => live.entrants[a].pauses - live.entrants[b].pauses);
  if (seat === undefined) throw new Refusal('notYourTurn');
  const entrant = live.entrants[seat];
  const ifAlone = !othersWait ? timeouts.pauseAlone : live.hasLongPauses ? allowance(live, timeouts) : 0;
  const members = membersOf(live);
  const together = members.length === 1 || members.every(({ onSofa }) => onSofa);
  const long = together && ifAlone > timeouts.pauseWithOthers;
  if (long ? live.breaks >= MAX_PAUSES : entrant.pauses >= PAUSES_WITH_OTHERS) throw new Refusal('noPausesLeft');
  if (!long) entrant.pauses++;
  const shared = long && members.length > 1;
  live.pause = { reason: 'asked', seat, left: long ? ifAlone : timeouts.pauseWithOthers, unplugged, shared };
}

export function askToResume(live: LiveMatch, seats: number[]): void {
  if (live.pause?.reason !== 'asked' && live.pause?.reason !== 'screen') return;
  if (!live.pause.shared && !seats.includes(live.pause.seat)) throw new Refusal('notYourPause');
  live.resume();
}

/** Waits for an absent player, unless the queue has waited enough. */
export function pauseForAbsence(live: LiveMatch, seat: number, timeouts: Timeouts): void {
  if (allowance(live, timeouts) > 0 && live.breaks < MAX_PAUSES) live.pause ??= { reason: 'absent', seat, left: 0 };
}

/**
 * Holds the match while `awaited`, if a pad is steering it. Where anyone has a screen of their own, there is a limit
 * on all such pauses together, and a crowd has none.
 */
export function pauseForScreen(live: LiveMatch, awaited: boolean, allOnSofa: boolean, timeouts: Timeouts): void {
  const seat = live.entrants.findIndex(({ member }, index) => member?.pad && live.isUp(index));
  const othersMayWait = !live.match.format.crowd && live.waitedForScreen < timeouts.pausesWhileOthersWait;
  const allowed = live.breaks < MAX_PAUSES && (allOnSofa || othersMayWait);
  const waits = awaited && seat >= 0 && allowed;
  if (waits) live.pause ??= { reason: 'screen', seat, left: 0, shared: true };
  if (live.pause?.reason !== 'screen') return;
  if (waits) live.waitedForScreen++;
  else live.resume();
}

/** Call once a tick. Ends a pause when it is over. */
export function updatePause(live: LiveMatch, othersWait: boolean, timeouts: Timeouts): void {
  const { pause } = live;
  if (!pause || pause.reason === 'screen') return;
  if (othersWait) live.keptWaiting++;
  const there = membersOf(live).map(({ present }) => present);
  if (pause.reason === 'asked') {
    if (--pause.left <= 0 || !live.entrants[pause.seat].member) live.resume();
  } else if (there.every(Boolean) || (pause.reason === 'absent' && allowance(live, timeouts) <= 0)) live.resume();
  else if (there.some(Boolean) && --pause.left <= 0) live.resume();
}
