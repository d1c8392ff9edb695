// Who is sent the attacks and gifts that a heat's guests earn.
import { seconds } from '../../shared/core/units.ts';
import { LAST_POST, LEAD, type Parcel } from '../../shared/match/deliveries.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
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
  return (
    step - run.mailbox.lastStepOf(parcel) >= APART[parcel] &&
    step > run.match.timings.countdown &&
    ticksLeft > LAST_POST
  );
}

/** The first of those who have been sent the fewest. */
export const leastServed = (runs: readonly Run[]): Run | undefined =>
  runs.toSorted((a, b) => a.mailbox.size - b.mailbox.size)[0];

/** Sends on what has been earned. What has nobody to go to waits for the next call. Call after the heat has been ranked. */
export function aimDeliveries(heat: Heat): void {
  const { playing } = heat;
  const rising = playing.map((run) => ({ run, score: run.score, team: run.guest.team })).reverse();
  const cutOff = rising[Math.ceil(rising.length / 4) - 1]?.score;
  const lastQuarter = rising.flatMap(({ run, score }) => (score <= cutOff ? run : []));
  const reach = Math.max(REACH.places, Math.round(playing.length * REACH.share));

  /** Nearest first. */
  function rivalsOf(from: Run): Run[] {
    const [own, ownTeam] = [from.score, from.guest.team ?? NO_TEAM];
    const above = rising.filter(({ run, score, team }) => score >= own && run !== from && team !== ownTeam);
    return above.slice(0, reach).flatMap(({ run, score }) => (score > cutOff ? run : []));
  }

  /** Lowest first. */
  function friendsOf(from: Run): Run[] {
    const ownTeam = from.guest.team ?? NO_TEAM;
    const teammates = rising.filter(({ run, team }) => team === ownTeam && run !== from).map(({ run }) => run);
    return teammates.length > 0 ? teammates : lastQuarter.filter((run) => run !== from);
  }

  for (const from of playing) {
    if (from.unsent === 0) continue;
    const wanted = ROTA[from.mailbox.handled % ROTA.length];
    for (const parcel of [wanted, wanted === 'gift' ? 'attack' : 'gift'] as const) {
      const candidates = parcel === 'gift' ? friendsOf(from) : rivalsOf(from);
      const to = leastServed(candidates.filter((run) => canReceive(run, parcel, heat)));
      if (!to) continue;
      heat.send(from, to, parcel);
      break;
    }
  }
}
