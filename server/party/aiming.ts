// Who is sent the attacks and gifts that a heat's guests earn.
import { seconds } from '../../shared/core/units.ts';
import { LAST_POST, LEAD, type Parcel } from '../../shared/match/deliveries.ts';
import type { Heat } from './heat.ts';
import type { Run } from './run.ts';

/** The least time between two of a kind for one guest. */
const APART: Record<Parcel, number> = { attack: seconds(8), gift: seconds(4) };
/** What a guest's deliveries are, in turn, as long as there is someone to send that to. */
const ROTA: readonly Parcel[] = ['attack', 'gift', 'attack'];
/** "Just above" is this many places, or this share of the room if that is more. */
const REACH = { places: 3, share: 0.1 };

/** Whether a parcel may be sent now. It has to land while there is time to make something of it. */
export function canReceive(run: Run, parcel: Parcel, { clock, ticksLeft }: Heat): boolean {
  const step = clock - run.offset + LEAD;
  const last = run.mailbox.stepsOf(parcel).at(-1) ?? -Infinity;
  return step - last >= APART[parcel] && step > run.match.timings.countdown && ticksLeft > LAST_POST;
}

/** The first of those who have been sent the fewest. */
export const leastServed = (runs: readonly Run[]): Run | undefined =>
  runs.toSorted((a, b) => a.mailbox.size - b.mailbox.size)[0];

/** Sends on what has been earned. What has nobody to go to waits for the next call. Call after the heat has been ranked. */
export function aimDeliveries(heat: Heat): void {
  const { playing } = heat;
  const cutOff = playing[playing.length - Math.ceil(playing.length / 4)]?.score;
  const isInLastQuarter = (run: Run): boolean => run.score <= cutOff;
  const reach = Math.max(REACH.places, Math.round(playing.length * REACH.share));

  /** Nearest first for an attack, and lowest first for a gift. */
  function candidates(from: Run, parcel: Parcel): Run[] {
    const { team } = from.guest;
    const isTeammate = ({ guest }: Run): boolean => team !== undefined && guest.team === team;
    const others = playing.filter((run) => run !== from).reverse();
    if (parcel === 'gift') return others.filter(others.some(isTeammate) ? isTeammate : isInLastQuarter);
    const above = others.filter((run) => run.score >= from.score && !isTeammate(run));
    return above.slice(0, reach).filter((run) => !isInLastQuarter(run));
  }

  for (const from of playing) {
    if (from.unsent === 0) continue;
    const wanted = ROTA[from.mailbox.handled % ROTA.length];
    for (const parcel of [wanted, wanted === 'gift' ? 'attack' : 'gift'] as const) {
      const to = leastServed(candidates(from, parcel).filter((run) => canReceive(run, parcel, heat)));
      if (!to) continue;
      heat.send(from, to, parcel);
      break;
    }
  }
}
