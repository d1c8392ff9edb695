import { range } from '../../../shared/core/maths.ts';
import { MIDDLE_SKILL } from '../../../shared/match/bots.ts';
import type { Game } from '../../../shared/match/game.ts';
import type { Payload } from '../../../shared/protocol/requests.ts';
import { MAX_CUP_GAMES, MIN_CUP_PLAYERS, mostCupPlayers } from '../../../shared/standings/cup-programme.ts';
import { Refusal } from '../../core/refusal.ts';
import { gameNamed } from '../../rooms/config.ts';
import type { Room } from '../../rooms/room.ts';
import { hasPerson } from '../../rooms/seat.ts';
import { Cup, cupOf } from './cup.ts';
import { type CupPlayer, newPlayer } from './players.ts';
import { suits } from './progress.ts';
import { roomBefore } from './seats.ts';

type Options = NonNullable<Payload<'cup'>>;

function gamesFor(all: readonly Game[], players: number, { games: chosen, coop = false }: Options): string[] {
  const games =
    chosen?.map((id) => gameNamed(all, id)) ?? all.filter((game) => suits(game, players, coop)).slice(0, MAX_CUP_GAMES);
  const unfit = games.find((game) => !suits(game, players, coop));
  if (unfit) throw new Refusal('gameUnfitForCup', { game: unfit.id, players });
  if (games.length === 0) throw new Refusal('noGameForCup', { players });
  return games.map(({ id }) => id);
}

function playersFor({ seating }: Room, { queue, bots, skill, coop }: Options): CupPlayer[] {
  const waiting = queue ? seating.queue.filter(({ member }) => member.connected) : [];
  const [holders, most] = [seating.seats.filter(hasPerson), mostCupPlayers(coop)];
  if (holders.length > most) throw new Refusal('tooManyForCup', { most });
  const people = [...holders, ...waiting].slice(0, most);
  if (people.length === 0) throw new Refusal('cupNeedsPerson');
  const space = most - people.length;
  if ((bots ?? 0) > space) throw new Refusal('tooManyCupBots', { space });
  const seated = seating.seats.flatMap(({ bot }) => bot ?? []);
  const count = bots ?? Math.min(space, Math.max(seated.length, MIN_CUP_PLAYERS - people.length));
  if (people.length + count < MIN_CUP_PLAYERS) throw new Refusal('cupNeedsRival');
  return [
    ...people.map(({ member, slot }) => ({ person: { member, slot } })),
    ...range(count).map((index) => ({ bot: skill ?? seated[index] ?? MIDDLE_SKILL })),
  ].map((who) => newPlayer(who));
}

/** Starts a cup between matches, or another from a podium. Throws a Refusal. */
export function startCup(room: Room, options: Options = {}): void {
  if (room.inPlay) throw new Refusal('matchInPlay');
  const last = cupOf(room);
  if (last && last.stage !== 'podium') throw new Refusal('cupAlreadyOn');
  const players = playersFor(room, options);
  const games = gamesFor(room.deps.games, players.length, options);
  const progress = {
    games,
    played: 0,
    tieBreak: false,
    takesQueue: options.queue ?? false,
    rounds: options.coop ? [] : undefined,
  };
  new Cup(room, { players, before: last?.before ?? roomBefore(room), progress }).takeOver();
  room.review();
}
