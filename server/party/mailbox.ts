import type { Delivery, DueDelivery, Parcel } from '../../shared/match/deliveries.ts';

/** It is applied just before this step. `from` is a guest's id, or 0 for the raid's mother ship. */
type Mail = [step: number, parcel: Parcel, from: number, level: number];

/** As the journal keeps it. */
export type SavedMailbox = [handled: number, mail: Mail[]];

/** What has been sent to one run, and how many of the deliveries that it earned have been sent on. */
export class Mailbox {
  handled = 0;
  /** Grows with every change. */
  version = 0;
  /** By step. */
  private mail: Mail[] = [];

  get size(): number {
    return this.mail.length;
  }

  /** Guest ids. A delivery's `sender` is an index into these. */
  get senders(): number[] {
    return [...new Set(this.mail.map(([, , from]) => from))];
  }

  get deliveries(): DueDelivery[] {
    const { senders } = this;
    return this.mail.map(([step, parcel, from, level]) => ({
      ...{ step, parcel, sender: senders.indexOf(from) },
      ...(level > 0 && { level }),
    }));
  }

  dueAt(step: number): Delivery[] {
    // This is asked on every step of every run, and nearly always nothing is on its way.
    if (step > (this.mail.at(-1)?.[0] ?? -1) || !this.mail.some(([due]) => due === step)) return [];
    return this.deliveries.flatMap(({ step: due, ...delivery }) => (due === step ? delivery : []));
  }

  /** The step at which the latest parcel of this kind is due, or was. */
  lastStepOf(parcel: Parcel): number {
    return this.mail.findLast(([, kind]) => kind === parcel)?.[0] ?? -Infinity;
  }

  add(...mail: Mail): void {
    this.mail.push(mail);
    this.version++;
  }

  noteHandled(): void {
    this.handled++;
    this.version++;
  }

  /** Drops what a world that has taken this many steps has yet to be given. */
  dropFrom(step: number): void {
    this.mail = this.mail.filter(([due]) => due < step);
    this.version++;
  }

  save(): SavedMailbox {
    return [this.handled, this.mail];
  }

  load([handled, mail]: SavedMailbox): void {
    Object.assign(this, { handled, mail, version: this.version + 1 });
  }
}
