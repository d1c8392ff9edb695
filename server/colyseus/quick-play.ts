import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import type { Game } from '../../shared/match/game.ts';
import { latestRules } from '../../shared/match/game.ts';
import { seatRange } from '../../shared/match/modes.ts';
import type { Services } from '../services.ts';
import { callRoom, createRoom, findRoom } from './directory.ts';

/** The time from being given a code to being in the room. */
const ARRIVAL_MS = 5000;
/** The first of these that the game has. */
const QUICK_MODES = ['versus', 'coop'] as const;

/** When a quick-play room was opened, and when a partner was last sent there. */
interface Offer {
  openedAt: number;
  offeredAt: number;
}

/** A room stays on offer until it has started, as a partner may never arrive, or leave again. */
async function findPartner(game: Game, offers: string, services: Services): Promise<string | undefined> {
  const { presence } = matchMaker;
  for (const [code, text] of Object.entries(await presence.hgetall(offers))) {
    const { openedAt, offeredAt }: Offer = JSON.parse(text);
    const room = await findRoom(code, services).catch(() => undefined);
    const standing = room ? await callRoom(code, 'quickStanding', game.id) : 'gone';
    const now = Date.now();
    if (standing === 'gone') await presence.hdel(offers, code);
    const waiting = standing === 'waiting' || (standing === 'empty' && now - openedAt < ARRIVAL_MS);
    if (!waiting || now - offeredAt < ARRIVAL_MS) continue;
    await presence.hset(offers, code, JSON.stringify({ openedAt, offeredAt: now }));
    return code;
  }
  return undefined;
}

/** The code of a room where someone else waits to play this game, or else of a new one in which to wait. */
export async function quickPlay(game: Game, services: Services): Promise<string> {
  const { presence } = matchMaker;
  const [lock, offers] = [`quick-lock:${game.id}`, `quick:${game.id}`];
  // Two who ask at once must not both open a room. A holder that dies leaves the lock to be broken after a second.
  for (let tries = 0; (await presence.hincrby(lock, 'held', 1)) > 1 && tries < 100; tries++) await sleep(10);
  try {
    const waiting = await findPartner(game, offers, services);
    if (waiting) return waiting;
    const mode = QUICK_MODES.find((each) => seatRange(game.rules[latestRules(game)], each)) ?? 'turns';
    const { code } = await createRoom({ game: game.id, mode }, services);
    await presence.hset(offers, code, JSON.stringify({ openedAt: Date.now(), offeredAt: 0 } satisfies Offer));
    return code;
  } finally {
    await presence.hdel(lock, 'held');
  }
}
