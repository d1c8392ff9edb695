// Who won, and why?
import { sum } from '../../../shared/core/maths.ts';
import { entrantsAt, type Room, seatPlayed } from './room.ts';

export type Outcome =
  | { kind: 'stopped' | 'skipped' | 'gameOver' | 'victory' | 'youWon' | 'draw' }
  | { kind: 'wins'; name: string; seat: number }
  | { kind: 'teamWins'; team: number };

export type Why =
  | { kind: 'failed' | 'lastWall' | 'othersDrew' | 'othersLeft' | 'youLeft' | 'tieBreak' | 'outlasted' }
  | { kind: 'left' | 'beatenBy'; name: string };

export interface Verdict {
  outcome: Outcome;
  /** What the figures alone would not explain. */
  why: Why[];
  /** Whether it is good news for whoever reads it. */
  happy: boolean;
  /** Seats, best first. */
  ranking: number[];
  /** What decided a contest, if not the score. Its counts are by seat. */
  decider?: { label: string; counts: number[] };
}

type Ranked = Pick<Verdict, 'ranking' | 'decider'>;

function rank({ info: { match }, format, lastWorld }: Room): Ranked {
  const found = format.scoring === 'contest' ? lastWorld?.decider : undefined;
  const decider = found?.counts.length === match.entrants.length ? found : undefined;
  const merits = match.entrants.map(({ won, score }, seat) => ({
    seat,
    won,
    score,
    count: decider?.counts[seat] ?? 0,
  }));
  merits.sort((a, b) => Number(b.won) - Number(a.won) || b.count - a.count || b.score - a.score);
  return { ranking: merits.map(({ seat }) => seat), decider };
}

/** Whether someone gave the match up while they still had a part in it. */
export const hasLeft = ({ formerSessionId, finished }: Room['info']['match']['entrants'][number]): boolean =>
  formerSessionId !== '' && !finished;

/** Why a lone winner won, if they are not simply ahead. */
function whyWon({ info: { match } }: Room, { ranking: [first, ...rest], decider }: Ranked): Why[] {
  const { entrants } = match;
  const stayed = rest.filter((seat) => !hasLeft(entrants[seat]));
  if (stayed.length === 0)
    return [rest.length === 1 ? { kind: 'left', name: entrants[rest[0]].name } : { kind: 'othersLeft' }];
  const figureOf = (seat: number): number => decider?.counts[seat] ?? entrants[seat].score;
  const lead = figureOf(first) - Math.max(...stayed.map(figureOf));
  if (lead <= 0) return [{ kind: lead === 0 ? 'tieBreak' : 'outlasted' }];
  return rest
    .filter((seat) => figureOf(seat) >= figureOf(first))
    .map((seat) => ({ kind: 'left', name: entrants[seat].name }));
}

/** How the last match ended, as this device should hear it. A big screen is read by all, so it takes no side. */
export function verdictOf(room: Room): Verdict {
  const { info, device, sessionId, isShared } = room;
  const { outcome, entrants, skipped, draw } = info.match;
  const ranked = rank(room);
  const own = device === 'screen' ? [] : entrantsAt(info, sessionId);
  const played = device !== 'screen' && seatPlayed(room) >= 0;
  const happy = played ? own.some((seat) => entrants[seat].won) : outcome !== 'lost';
  const verdict = (result: Outcome, ...why: Why[]): Verdict => ({ ...ranked, happy, outcome: result, why });
  if (outcome === 'failed') return { ...verdict({ kind: 'stopped' }, { kind: 'failed' }), happy: false };
  if (skipped) return { ...verdict({ kind: 'skipped' }, { kind: 'lastWall' }), happy: false };
  if (outcome === 'won') return verdict({ kind: happy && played ? 'youWon' : 'victory' });
  const [seat] = ranked.ranking;
  if (outcome === 'lost' || !entrants[seat]?.won) return { ...verdict({ kind: 'gameOver' }), happy: false };
  if (draw)
    return {
      ...(happy ? verdict({ kind: 'draw' }) : verdict({ kind: 'gameOver' }, { kind: 'othersDrew' })),
      happy: false,
    };
  const { name, team } = entrants[seat];
  if (team >= 0) return verdict({ kind: 'teamWins', team });
  // Most of a crowd do not win, and for them it is no defeat.
  if (room.format.crowd && !happy) return verdict({ kind: 'wins', name, seat });
  const youLeft = played && room.entrant < 0 && !entrants[seatPlayed(room)].finished;
  const why: Why[] = youLeft ? [{ kind: 'youLeft' }] : whyWon(room, ranked);
  if (!played || isShared) return verdict({ kind: 'wins', name, seat }, ...why);
  return happy
    ? verdict({ kind: 'youWon' }, ...why)
    : verdict({ kind: 'gameOver' }, { kind: 'beatenBy', name }, ...why);
}

/** Whether the players at this device were against each other, so that the result is no one person's. */
export const playedEachOther = ({ info, format, sessionId }: Room): boolean =>
  format.scoring === 'contest' && entrantsAt(info, sessionId).length > 1;

/** A team's total, or in a contest this player's own. */
export function scoreOf(room: Room): number | undefined {
  const scores = room.info.match.entrants.map(({ score }) => score);
  return room.format.scoring === 'contest' ? scores[seatPlayed(room)] : sum(scores);
}

/** Whether it was a contest in one world, so that one moment can have decided it. */
export const wasDuel = ({ format }: Room): boolean => format.scoring === 'contest' && !format.worldPerSeat;
