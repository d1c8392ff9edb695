import { LENGTHS } from '../match/setup.ts';
import { type Format, teamResult, untilGameEnds } from './format.ts';

/** One player against the game. */
export const solo: Format<null> = {
  gameMode: 'solo',
  lengths: LENGTHS,
  takesLevels: true,
  worldPerSeat: true,
  singlePlayer: true,
  scoring: 'team',
  table: 'best',
  minPlayers: 1,
  ...untilGameEnds,
  result: teamResult,
};
