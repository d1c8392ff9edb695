import { hashOf } from '../../shared/core/hash.ts';
import type { Game, Skill } from '../../shared/match/game.ts';
import { Match } from '../../shared/match/match.ts';
import { modeRulesOf, takesLevels } from '../../shared/match/modes.ts';
import type { LevelSet, Levels, Setup } from '../../shared/match/setup.ts';
import type { RoomConfig } from './config.ts';
import { rulesOf } from './config.ts';
import { type Entrant, LiveMatch } from './live-match.ts';
import { hasPerson, nameOf, type Seat } from './seat.ts';

/** A level set that the host has loaded, and where play starts in it. */
export interface LoadedLevels {
  hash: string;
  set: LevelSet;
  first: number;
}

/** What a room needs from outside to begin a match. Tests supply their own. */
export interface Generators {
  seed(): number;
  matchId(): string;
  now(): Date;
}

const BOT_NAMES = ['Rookie Bot', 'Regular Bot', 'Ace Bot'];

export const botName = (skill: Skill, number: number): string => `${BOT_NAMES[skill]} ${number}`;

/** As 2026-12-25, in UTC. */
export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

export function nameAt(seat: Seat, index: number): string {
  if (hasPerson(seat)) return nameOf(seat);
  return seat.bot === undefined ? '' : botName(seat.bot, index + 1);
}

export const hasHandicaps = (game: Game, config: RoomConfig): boolean =>
  modeRulesOf(game.rules[rulesOf(game, config)], config.mode)?.handicaps === true;

export function playable({ set, first }: LoadedLevels): Levels {
  const list = set.levels.slice(first).filter(({ bricks }) => bricks > 0);
  return { count: list.length, list };
}

export function setupOf(game: Game, config: RoomConfig, seats: number, seed: number, loaded?: LoadedLevels): Setup {
  const { mode, settings } = config;
  const levels = loaded && takesLevels(game, mode) && !config.daily ? playable(loaded) : undefined;
  return { game: game.id, rules: rulesOf(game, config), mode, seats, settings, seed, levels };
}

export function newMatch(
  game: Game,
  config: RoomConfig,
  seats: Seat[],
  generators: Generators,
  loaded?: LoadedLevels,
): LiveMatch {
  const daily = config.daily ? dayOf(generators.now()) : undefined;
  const seed = daily ? hashOf(`${game.id} ${daily}`) : (config.seed ?? generators.seed());
  const setup = setupOf(game, config, seats.length, seed, loaded);
  const handicaps = seats.map(({ handicap }) => handicap);
  if (hasHandicaps(game, config) && handicaps.some(Boolean)) setup.handicaps = handicaps;
  const entrants = seats.map((seat, index): Entrant => {
    return { name: nameAt(seat, index), member: seat.member, bot: seat.bot, minded: false, pauses: 0, skipping: -1 };
  });
  const live = new LiveMatch(generators.matchId(), new Match(game, setup), entrants);
  live.daily = daily;
  if (seats.some(({ bot }) => bot !== undefined)) live.unranked = 'bots';
  else if (setup.levels) live.unranked = 'levels';
  else if (setup.handicaps) live.unranked = 'handicap';
  else if (config.seed !== undefined) live.unranked = 'seed';
  return live;
}
