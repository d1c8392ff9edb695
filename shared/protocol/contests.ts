import type { RoomInfo } from './state.ts';

/** The contests' parts of a room's state, while none is on. */
export const NO_CONTEST = {
  cup: {
    ...{ stage: '', games: [], played: 0, tieBreak: false, open: false },
    ...{ turnSeconds: 0, secondsLeft: 0, players: [], resultsId: '' },
    ...{ coop: false, rounds: [], par: 0 },
  },
} satisfies Partial<RoomInfo>;
