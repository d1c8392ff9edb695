import { seconds } from '../../shared/core/units.ts';
import type { Parcel } from '../../shared/match/deliveries.ts';
import { FLIGHTS } from '../../shared/protocol/party.ts';
import type { PartyInfo } from '../../shared/protocol/party-state.ts';
import type { Guest } from './guests.ts';

/** A hall sends ten a second, and nobody could read more than one. */
const SHOW_EVERY = seconds(1);
const MAX_WAITING = 2;

interface Flight {
  parcel: Parcel;
  from: Guest;
  to: Guest;
}

/** The deliveries of one heat that the big screen shows. */
export class Flights {
  /** Numbered from 1, in a ring, so that a new one changes one entry of the state. */
  private shown: (Flight & { number: number })[] = [];
  private waiting: Flight[] = [];
  private count = 0;
  private dueAt = 0;

  get info(): PartyInfo['flights'] {
    return this.shown.map(({ from, to, ...flight }) => ({ ...flight, from: from.name, to: to.name }));
  }

  /** Those between people go before those of bots, and new ones before old. */
  add(flight: Flight): void {
    const bots = ({ from, to }: Flight): number => Number(!!from.bot) + Number(!!to.bot);
    this.waiting = [flight, ...this.waiting].sort((a, b) => bots(a) - bots(b)).slice(0, MAX_WAITING);
  }

  /** Someone who has gone is named no more. */
  forget(guest: Guest): void {
    const isOthers = ({ from, to }: Flight): boolean => from !== guest && to !== guest;
    this.waiting = this.waiting.filter(isOthers);
    this.shown = this.shown.filter(isOthers);
  }

  review(clock: number): void {
    const flight = clock >= this.dueAt && this.waiting.shift();
    if (!flight) return;
    const numbers = this.shown.map(({ number }) => number);
    const row = numbers.length < FLIGHTS ? numbers.length : numbers.indexOf(Math.min(...numbers));
    this.shown[row] = { ...flight, number: ++this.count };
    this.dueAt = clock + SHOW_EVERY;
  }
}
