import { minutes, seconds } from '../../shared/core/units.ts';

/** How long a room waits for things, in ticks. docs/games.md lists them. */
export const TIMEOUTS = {
  /** Before a bot plays for someone who dropped or hid the tab. */
  standIn: seconds(2),
  /** For which such a seat is kept in a match, and such a place in the queue. */
  seatInMatch: seconds(90),
  seatInLobby: minutes(10),
  /** In quick play, while a stranger waits in the other seat. */
  seatInQuickPlay: seconds(30),
  /** To press Ready while others wait: for someone just called up, and for someone who was already seated. */
  readyWhenCalled: seconds(15),
  readyWhenSeated: seconds(60),
  /** Before the host's role passes to someone who is there. */
  hostAbsent: seconds(15),
  hostIdle: minutes(2),
  /** For which results stand before seats change hands, or bots play again. */
  results: seconds(4),
  /** One pause, when others are playing or waiting, and when nobody is. */
  pauseWithOthers: seconds(20),
  pauseAlone: minutes(10),
  /** All of a solo match's pauses together, while others wait. */
  pausesWhileOthersWait: minutes(3),
  /** After a restart: from the first player's return until play resumes without the rest. */
  stragglers: seconds(10),
  /** Before a match between bots is stopped, once nobody watches. Long enough for a reload. */
  unwatched: seconds(3),
  /** In a cup: for which a match's results stand before the standings, and the podium while others wait. */
  cupResults: seconds(6),
  cupPodium: seconds(30),
  /** A party's practice, its standings, and the time that its guests have to get to the finale. */
  practice: seconds(10),
  standings: seconds(10),
  finalCall: seconds(10),
  /** From the end of the arena to the podium: time for an instant replay. */
  finalResults: seconds(9),
  /** Between the public arena's matches: an instant replay, and then time to read the results. */
  arenaResults: seconds(15),
  emptyRoom: minutes(10),
};

export type Timeouts = typeof TIMEOUTS;
