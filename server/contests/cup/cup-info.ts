import { TICK_RATE } from '../../../shared/core/units.ts';
import type { CupInfo } from '../../../shared/protocol/cup.ts';
import type { Room } from '../../rooms/room.ts';
import { cupOf } from './cup.ts';

const NO_CUP: CupInfo = {
  ...{ stage: '', games: [], played: 0, tieBreak: false, open: false },
  ...{ turnSeconds: 0, secondsLeft: 0, players: [], resultsId: '' },
};

/** A room's cup, as its clients see it. */
export function cupInfoOf(room: Room): CupInfo {
  const cup = cupOf(room);
  if (!cup) return NO_CUP;
  const { games, played, tieBreak } = cup.progress;
  return {
    ...{ stage: cup.stage, games, played, tieBreak, open: cup.open },
    turnSeconds: (room.config.duration ?? 0) / TICK_RATE,
    secondsLeft: Math.max(0, Math.ceil((cup.timeLeft ?? 0) / TICK_RATE)),
    players: cup.standings.map(({ entrant: player, place, points, climbed }) => {
      const { person, name, seat } = player;
      const { score = 0, points: gained = 0 } = player.results.at(-1) ?? {};
      const who = { id: cup.players.indexOf(player), sessionId: person?.member.session ?? '', slot: person?.slot ?? 0 };
      return { ...who, bot: !person || person.member.program, name, seat, place, points, climbed, score, gained };
    }),
    resultsId: cup.savedId ?? '',
  };
}
