import { contestResult, type Format, untilGameEnds } from './format.ts';

/** One guest's run in a party: a fixed time in a world that has no game over. The party compares the runs. */
export const heat: Format<null> = {
  gameMode: 'heat',
  lengths: ['endless'],
  takesLevels: false,
  worldPerSeat: true,
  singlePlayer: false,
  scoring: 'team',
  table: 'none',
  minPlayers: 1,
  duration: 'required',
  ...untilGameEnds,
  // Counted in steps and not on the game's clock, which stops between waves: all runs must end together.
  afterTick: (_state, { setup, worlds: [world] }) => world.tick + world.held < (setup.duration ?? 0),
  result: contestResult,
};
