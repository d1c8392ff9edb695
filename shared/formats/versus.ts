import { Outcome } from '../match/outcome.ts';
import { contestResult, type Format, untilGameEnds } from './format.ts';

/** Rivals in one world. The game says who won; if it is cut short, the best score does. */
export const versus: Format<null> = {
  gameMode: 'versus',
  lengths: ['quick', 'standard'],
  takesLevels: false,
  worldPerSeat: false,
  singlePlayer: false,
  scoring: 'contest',
  table: 'latest',
  minPlayers: 2,
  ...untilGameEnds,
  result(context) {
    const [{ outcome, players }] = context.worlds;
    if (outcome !== Outcome.decided) return contestResult(context);
    return { outcome: 'decided', winners: players.flatMap(({ won }, seat) => (won ? seat : [])) };
  },
};
