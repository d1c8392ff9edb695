// The work of a party that has to wait for something outside it: its final's room.
import { seconds } from '../../shared/core/units.ts';
import { type FINAL, FINAL_ROOM } from '../contests/final/index.ts';
import type { Final } from '../party/final.ts';
import type { Party } from '../party/party.ts';
import type { AdapterHost } from './adapter.ts';
import { closeRoom, createRoom, findRoom, roomCaller } from './directory.ts';

const EVERY = seconds(0.5);
const callRoom = roomCaller<typeof FINAL.calls>();

/** Each job is tried again until it works, and never twice at once. */
export class PartyJobs {
  private ranAt = 0;
  private readonly busy = new Set<string>();
  /** The room of the current or last final, until it is closed. */
  private finalCode?: string;

  constructor(
    private readonly party: Party,
    private readonly host: AdapterHost,
  ) {}

  runIfDue(): void {
    if (this.party.now - this.ranAt >= EVERY) this.run();
  }

  run(): void {
    const { party, finalCode } = this;
    const { final } = party;
    this.ranAt = party.now;
    if (finalCode && finalCode !== final?.code) {
      this.finalCode = undefined;
      // If this fails, the room closes by itself once it has been empty for long enough.
      this.start('close', () => closeRoom(finalCode, 'finalOver'));
    }
    if (final && final.phase !== 'over') this.start('final', () => this.directFinal(final));
  }

  private start(name: string, job: () => Promise<void>): void {
    if (this.busy.has(name)) return;
    this.busy.add(name);
    job()
      .catch((err: unknown) =>
        this.host.services.log.warn({ room: this.host.code, err, job: name }, 'a party job failed'),
      )
      .finally(() => this.busy.delete(name));
  }

  private async directFinal(final: Final): Promise<void> {
    const { services } = this.host;
    // A crash can come between opening the room and writing it to the journal.
    if (!final.code || !(await findRoom(final.code, services))) {
      final.code = (await createRoom(FINAL_ROOM, services)).code;
    }
    this.finalCode = final.code;
    const { finalists, start } = final.orders;
    final.receive(await callRoom(final.code, 'followFinalOrders', { finalists, start: start && !this.party.hold }));
  }
}
