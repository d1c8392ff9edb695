// A heat's inputs as the journal keeps them. This is stored data: a later release must still read what this one wrote.
import type { Guests } from './guests.ts';
import type { Heat } from './heat.ts';
import type { SavedMailbox } from './mailbox.ts';
import type { Run } from './run.ts';

/**
 * The heat's clock, and for each run that has moved: its guest and offset, how many new inputs, those in base64, and
 * its mailbox if that has changed. One line has both ends of a delivery, so a crash neither loses nor repeats one.
 */
type Entry = [
  clock: number,
  runs: [guestId: number, offset: number, ticks: number, inputs: string, mailbox?: SavedMailbox][],
  /** The guests whose runs have help, whatever the organiser has chosen since those began. */
  helped?: number[],
];

/** All runs' logs as one, with a line of JSON for each write, so that a party adds one row a second. */
export class HeatLog {
  private lines: string[] = [];
  private readonly logged = new WeakMap<Run, { ticks: number; version: number }>();
  private clock = 0;

  constructor(readonly heat: Heat) {}

  /** The journal counts a log in ticks. Here each is a line. */
  get ticks(): number {
    return this.lines.length;
  }

  encode(from: number): Uint8Array {
    return Buffer.from(this.lines.slice(from).join('\n'));
  }

  /** Adds a line for what has happened since the last. */
  update(): void {
    const runs: Entry[1] = [];
    for (const run of this.heat.runs.values()) {
      const { guest, offset, log, mailbox } = run;
      const { ticks: from = 0, version = 0 } = this.logged.get(run) ?? {};
      const changed: [SavedMailbox?] = version === mailbox.version ? [] : [mailbox.save()];
      if (from === log.ticks && changed.length === 0) continue;
      runs.push([guest.id, offset, log.ticks - from, Buffer.from(log.encode(from)).toString('base64'), ...changed]);
      this.noteLogged(run);
    }
    if (runs.length === 0 && this.clock === this.heat.clock) return;
    this.clock = this.heat.clock;
    const helped = [...this.heat.runs.values()].flatMap(({ guest, setup }) => (setup.handicaps ? guest.id : []));
    this.lines.push(JSON.stringify([this.clock, runs, helped] satisfies Entry));
  }

  /** Reads stored lines back into the heat's runs' logs. */
  append(bytes: Uint8Array, guests: Guests): void {
    const { heat } = this;
    for (const line of Buffer.from(bytes).toString().split('\n')) {
      const [clock, runs, helped = []]: Entry = JSON.parse(line);
      this.lines.push(line);
      this.clock = heat.clock = clock;
      for (const [guestId, offset, ticks, inputs, mailbox] of runs) {
        const guest = guests.withId(guestId);
        if (!guest) continue;
        const run = heat.runs.get(guest) ?? heat.addRun(guest, offset, helped.includes(guestId));
        run.log.append(Buffer.from(inputs, 'base64'), ticks);
        if (mailbox) run.mailbox.load(mailbox);
        this.noteLogged(run);
      }
    }
  }

  private noteLogged(run: Run): void {
    this.logged.set(run, { ticks: run.log.ticks, version: run.mailbox.version });
  }
}
