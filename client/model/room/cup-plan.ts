// What would a cup that started now be like?

import { clamp, range } from '../../../shared/core/maths.ts';
import { minutes } from '../../../shared/core/units.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import { MIDDLE_SKILL } from '../../../shared/match/bots.ts';
import type { Skill } from '../../../shared/match/game.ts';
import type { RoomMode } from '../../../shared/match/setup.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import {
  MAX_CUP_GAMES,
  MIN_CUP_PLAYERS,
  mostCupPlayers,
  programmeFor,
  suitsCup,
} from '../../../shared/standings/cup-programme.ts';
import { isHouseBot, isPerson, type Room } from './room.ts';

/** Someone alone is offered this many bots, which fills a podium. */
const BOTS_IF_ALONE = 2;

/** What the host has changed. */
export interface CupWishes {
  coop?: boolean;
  queue?: boolean;
  bots?: number;
  skill?: Skill;
  skipped?: string[];
}

export interface CupPlan {
  /** The message that starts it. */
  request: { games: string[]; coop: boolean; queue: boolean; bots: number; skill: Skill };
  names: string[];
  /** Whether those who are seated could be one team. */
  mayCoop: boolean;
  /** Whether the seats leave space for anyone else. */
  hasSpace: boolean;
  botCounts: number[];
  /** Each game that suits that many. One that is skipped has no mode. */
  offered: { id: string; mode?: RoomMode }[];
  minutes: number;
}

export function planCup({ info, format }: Room, all: GameSummary[], wishes: CupWishes = {}): CupPlan {
  const seated = info.seats.filter(isPerson);
  // A crowd's bots were there only to fill its board.
  const seatedBots = format.crowd ? [] : info.seats.filter(isHouseBot);
  const { queue = !info.locked, skill = (seatedBots[0]?.skill ?? MIDDLE_SKILL) as Skill, skipped = [] } = wishes;
  const mayCoop =
    seated.length <= mostCupPlayers(true) && all.some(({ modes }) => suitsCup(modes, MIN_CUP_PLAYERS, true));
  const coop = mayCoop && (wishes.coop ?? FORMATS[info.mode].scoring === 'team');
  const seats = mostCupPlayers(coop);
  const people = [...seated, ...(queue ? info.queue : [])].slice(0, seats);
  const [fewest, most] = [Math.max(0, MIN_CUP_PLAYERS - people.length), seats - people.length];
  const bots = clamp(
    wishes.bots ?? (seatedBots.length || (people.length === 1 && !coop ? BOTS_IF_ALONE : 0)),
    fewest,
    most,
  );
  const players = people.length + bots;
  const offered = all.filter(({ modes }) => suitsCup(modes, players, coop)).slice(0, MAX_CUP_GAMES);
  const games = offered.filter(({ id }) => !skipped.includes(id));
  const { modes, ticks } = programmeFor(
    games.map((game) => game.modes),
    players,
    coop,
  );
  return {
    request: { games: games.map(({ id }) => id), coop, queue, bots, skill },
    mayCoop,
    names: people.map(({ name }) => name),
    hasSpace: seated.length < seats,
    botCounts: range(most + 1).slice(fewest),
    offered: offered.map((game) => ({ id: game.id, mode: modes[games.indexOf(game)] })),
    minutes: Math.round(ticks / minutes(1)),
  };
}
