// Whom a run's deliveries are from. Names are looked up when they are needed, so they follow renames and removals.

import type { RunMail } from '../../shared/protocol/party.ts';
import { removedName } from '../results/saved-results.ts';
import type { Senders } from '../store/scores.ts';
import type { Guest, Guests } from './guests.ts';
import type { Run } from './run.ts';

/** Someone who was removed, or is no longer a guest, is not named. */
export const publicNameOf = (guest: Guest | undefined): string =>
  guest && !guest.removed ? guest.name : removedName();

/** The raid's mother ship has no name here, as each screen has its own word for her. */
export const mailOf = ({ mailbox }: Run, guests: Guests): RunMail => ({
  deliveries: mailbox.deliveries,
  senders: mailbox.senders.map((id) => (id === 0 ? '' : publicNameOf(guests.withId(id)))),
});

export function savedSendersOf({ mailbox: { senders: senderIds } }: Run, guests: Guests): Senders | undefined {
  const senders = senderIds.map((id) => guests.withId(id)?.savedName ?? removedName());
  return senders.length > 0 ? { senders, senderIds } : undefined;
}

/** For each run, the guests whom its mailbox names. */
function withSenders(runs: readonly Run[]): [Run, (Guest | undefined)[]][] {
  const guests = new Map(runs.map(({ guest }) => [guest.id, guest]));
  return runs.map((run) => [run, run.mailbox.senders.map((from) => guests.get(from))]);
}

/** As runs are saved: notes where each guest is named as a sender. */
export function noteSenders(runs: readonly Run[]): void {
  for (const [{ id, failed }, senders] of withSenders(runs))
    for (const [at, guest] of senders.entries()) if (!failed) guest?.namedIn.push([id, 1 + at]);
}

/** At the end of a heat or the raid: adds to each guest's count of gifts. */
export function creditGifts(runs: readonly Run[]): void {
  for (const [{ mailbox }, senders] of withSenders(runs))
    for (const { parcel, sender } of mailbox.deliveries) {
      const guest = senders[sender];
      if (guest && parcel === 'gift') guest.gifts++;
    }
}
