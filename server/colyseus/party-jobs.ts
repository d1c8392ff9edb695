// The work of a party that has to wait for something outside it: its arenas' rooms.
import { seconds } from '../../shared/core/units.ts';
import { arenaRoom, type FINAL } from '../contests/final/index.ts';
import { type Arena, ArenaFinale } from '../party/arena-finale.ts';
import type { Party } from '../party/party.ts';
import type { AdapterHost } from './adapter.ts';
import { closeRoom, createRoom, findRoom, roomCaller } from './directory.ts';

const EVERY = seconds(0.5);
const callRoom = roomCaller<typeof FINAL.calls>();

/** Each job is tried again until it works, and never twice at once. */
export class PartyJobs {
  private ranAt = 0;
  private readonly busy = new Set<string>();
  /** The codes of the arenas that are open. */
  private readonly codes = new Set<string>();

  constructor(
    private readonly party: Party,
    private readonly host: AdapterHost,
  ) {}

  runIfDue(): void {
    if (this.party.now - this.ranAt >= EVERY) this.run();
  }

  run(): void {
    const { finale, now } = this.party;
    this.ranAt = now;
    if (finale instanceof ArenaFinale) {
      for (const [index, arena] of finale.arenas.entries())
        this.start(`arena ${index}`, () => this.direct(finale, arena));
      return;
    }
    // If this fails, the room closes by itself once it has been empty for long enough.
    for (const code of this.codes) this.start(`close ${code}`, () => closeRoom(code, 'finalOver'));
    this.codes.clear();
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

  private async direct(finale: ArenaFinale, arena: Arena): Promise<void> {
    const { services } = this.host;
    if (arena.code) this.codes.add(arena.code);
    if (arena.report?.phase === 'over') return;
    // A crash can come between opening the room and writing it to the journal.
    const open = arena.code && (await findRoom(arena.code, services));
    const { code } = open || (await createRoom(arenaRoom(this.party.programme), services));
    this.codes.add(code);
    finale.receive(arena, code, await callRoom(code, 'followFinalOrders', finale.ordersFor(arena)));
  }
}
