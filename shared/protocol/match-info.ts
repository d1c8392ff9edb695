// What a client works out about the match from a room's state.
import { activeSeatsOf } from '../formats/index.ts';
import type { Settings, Setup } from '../match/setup.ts';
import type { RoomInfo } from './state.ts';

export const settingsOf = (info: RoomInfo): Settings =>
  Object.fromEntries(info.settings.map(({ name, value }) => [name, value])) as Settings;

/** The setup of the current or last match, less its levels and teams. */
export function setupOf(info: RoomInfo): Setup {
  const { rules, seed, entrants, starters } = info.match;
  const handicaps = entrants.map(({ handicap }) => handicap);
  return {
    ...{ game: info.game, rules, mode: info.mode, seats: starters, settings: settingsOf(info), seed },
    handicaps: handicaps.some(Boolean) ? handicaps : undefined,
  };
}

/** The seat of each player in `state.world`. */
export const seatsInWorld = ({ mode, match }: RoomInfo): number[] =>
  activeSeatsOf({ mode, seats: match.entrants.length }, match.firstSeat);
