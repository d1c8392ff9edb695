import { LENGTHS } from '../match/setup.ts';
import { type Format, teamResult, untilGameEnds } from './format.ts';

/** A team in one world, which wins or loses together. */
export const coop: Format<null> = {
  gameMode: 'coop',
  lengths: LENGTHS,
  takesLevels: true,
  worldPerSeat: false,
  singlePlayer: false,
  scoring: 'team',
  table: 'best',
  minPlayers: 1,
  ...untilGameEnds,
  result: teamResult,
};
