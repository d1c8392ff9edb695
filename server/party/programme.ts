import { type Game, latestRules } from '../../shared/match/game.ts';
import { seatRange } from '../../shared/match/modes.ts';
import { HEAT_SECONDS } from '../../shared/protocol/party.ts';
import type { PartyChanges } from '../../shared/protocol/party-requests.ts';
import { Refusal } from '../core/refusal.ts';

/** What the organiser has chosen. */
export type Programme = Required<PartyChanges>;

/** A new party. The key is a hash. */
export interface PartyRequest {
  organiserKey: string;
  changes: PartyChanges;
}

/** How many games a party plays unless the organiser chooses. */
const DEFAULT_HEATS = 4;

const withHeats = (games: readonly Game[]): string[] =>
  games.filter((game) => seatRange(game.rules[latestRules(game)], 'heat')).map(({ id }) => id);

export function defaultProgramme(games: readonly Game[]): Programme {
  const heats = { games: withHeats(games).slice(0, DEFAULT_HEATS), heatSeconds: HEAT_SECONDS.default };
  const play = { final: true, finale: 'arena', teams: 0, attacks: true, twists: true } as const;
  return { ...heats, ...play, bots: 0, locked: false, chat: false, madeUpNames: false };
}

/** Whether these changes alter the heats or the teams, and so have to wait for the lobby. */
export const altersHeats = ({ games, heatSeconds, teams }: PartyChanges): boolean =>
  games !== undefined || heatSeconds !== undefined || teams !== undefined;

/** Throws a Refusal that names the field. */
export function checkProgramme(programme: Programme, games: readonly Game[], spaceForBots: number): void {
  const known = withHeats(games);
  if (!programme.games.every((id) => known.includes(id))) {
    throw new Refusal('gameUnfitForParty', { choices: known });
  }
  if (programme.bots > spaceForBots) throw new Refusal('tooManyPartyBots', { space: spaceForBots });
}
