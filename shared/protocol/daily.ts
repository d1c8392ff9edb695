// The daily challenge: solo, on a game's default settings, with one seed for everyone.
// biome-ignore-all lint/style/noRestrictedGlobals: this does sums with dates, and never reads the clock
import { hashOf } from '../core/hash.ts';

export const DAY_MS = 86_400_000;

/** As 2026-12-25, in UTC. */
export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string => dayOf(new Date(Date.parse(day) + days * DAY_MS));

export const dailySeed = (game: string, day: string): number => hashOf(`${game} ${day}`);

/** Whether it is a date that exists, as `dayOf` writes it. `Date` alone would take 30 February for a day in March. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && addDays(text, 0) === text;
