import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { seatRange } from '../../shared/match/modes.ts';
import { QUICK_ARENA } from '../contests/quick-play/arena.ts';
import { QUICK_PLAY, type QuickStanding } from '../contests/quick-play/index.ts';
import type { Services } from '../process/services.ts';
import { createRoom, findRoom, roomCaller } from './directory.ts';

/** The time from being given a code to being in the room. */
const ARRIVAL_MS = 5000;
/** The first of these that the game has. */
const QUICK_MODES = ['versus', 'coop'] as const;
const callRoom = roomCaller<typeof QUICK_PLAY.calls & typeof QUICK_ARENA.calls>();

/** When a quick-play room was opened, and when a partner was last sent there. */
interface Offer {
  openedAt: number;
  offeredAt: number;
}

async function standingOf(code: string, game: Game, services: Services): Promise<QuickStanding> {
  const room = await findRoom(code, services).catch(() => undefined);
  return room ? callRoom(code, 'quickStanding', game.id) : 'gone';
}

/** A room stays on offer until it has started, as a partner may never arrive, or leave again. */
async function findPartner(
  game: Game,
  offers: string,
  services: Services,
  except?: string,
): Promise<string | undefined> {
  const { presence } = matchMaker;
  for (const [code, text] of Object.entries(await presence.hgetall(offers))) {
    if (code === except) continue;
    const { openedAt, offeredAt }: Offer = JSON.parse(text);
    const standing = await standingOf(code, game, services);
    const now = Date.now();
    if (standing === 'gone' || standing === 'otherGame') await presence.hdel(offers, code);
    const waiting = standing === 'waiting' || (standing === 'empty' && now - openedAt < ARRIVAL_MS);
    if (!waiting || now - offeredAt < ARRIVAL_MS) continue;
    await presence.hset(offers, code, JSON.stringify({ openedAt, offeredAt: now }));
    return code;
  }
  return undefined;
}

/** For someone who already waits in `from`: another room to go to, or else that one, which is then on offer. */
async function lookAgain(game: Game, offers: string, services: Services, from: string): Promise<string> {
  const { presence } = matchMaker;
  const offer: Offer = JSON.parse((await presence.hget(offers, from)) ?? 'null') ?? { openedAt: 0, offeredAt: 0 };
  const partnerIsComing = Date.now() - offer.offeredAt < ARRIVAL_MS;
  const elsewhere = partnerIsComing ? undefined : await findPartner(game, offers, services, from);
  if (elsewhere) await presence.hdel(offers, from);
  else await presence.hset(offers, from, JSON.stringify(offer));
  return elsewhere ?? from;
}

/** Two who ask at once must not both open a room. A holder that dies leaves the lock to be broken after a second. */
async function inTurn(game: Game, find: () => Promise<string>): Promise<string> {
  const { presence } = matchMaker;
  const lock = `quick-lock:${game.id}`;
  for (let tries = 0; (await presence.hincrby(lock, 'held', 1)) > 1 && tries < 100; tries++) await sleep(10);
  return find().finally(() => presence.hdel(lock, 'held'));
}

/** The oldest of quick play's arenas that has a seat. */
async function findArena(boards: string, services: Services): Promise<string | undefined> {
  const { presence } = matchMaker;
  const opened = Object.entries(await presence.hgetall(boards)).sort(([, a], [, b]) => Number(a) - Number(b));
  for (const [code] of opened) {
    if (!(await findRoom(code, services).catch(() => undefined))) await presence.hdel(boards, code);
    else if (await callRoom(code, 'hasFreeSeat')) return code;
  }
  return undefined;
}

/** The code of the arena that everyone who asks is sent to. A crowd that asks at once waits only while one is opened. */
export async function quickArena(game: Game, services: Services): Promise<string> {
  const boards = `quick-arena:${game.id}`;
  async function open(): Promise<string> {
    // Nobody is there to moderate a chat.
    const request = { contest: QUICK_ARENA.kind, game: game.id, mode: 'arena', open: true, chat: false } as const;
    const { code } = await createRoom(request, services);
    await matchMaker.presence.hset(boards, code, `${Date.now()}`);
    return code;
  }
  return (await findArena(boards, services)) ?? inTurn(game, async () => (await findArena(boards, services)) ?? open());
}

/** The code of a room where someone else waits to play this game, or else of one in which to wait. */
export function quickPlay(game: Game, services: Services, from?: string): Promise<string> {
  const { presence } = matchMaker;
  const offers = `quick:${game.id}`;
  return inTurn(game, async () => {
    const standing = from ? await standingOf(from, game, services) : 'gone';
    if (from && standing !== 'gone')
      return standing === 'waiting' ? await lookAgain(game, offers, services, from) : from;
    const waiting = await findPartner(game, offers, services);
    if (waiting) return waiting;
    const mode = QUICK_MODES.find((each) => seatRange(game.rules[latestRules(game)], each)) ?? 'turns';
    const { code } = await createRoom({ contest: QUICK_PLAY.kind, game: game.id, mode, open: true }, services);
    await presence.hset(offers, code, JSON.stringify({ openedAt: Date.now(), offeredAt: 0 } satisfies Offer));
    return code;
  });
}
