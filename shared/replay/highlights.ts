// A match's best moments. They follow from its replay, so nothing is stored or sent for them.
import { clamp } from '../core/maths.ts';
import { seconds } from '../core/units.ts';
import type { Result } from '../formats/format.ts';
import type { GameEvent } from '../match/stage.ts';

/** What one of each kind is worth, before a game weighs it. */
const WORTH = {
  closeCall: 2,
  chain: 2,
  teamwork: 3,
  cutOff: 3,
  save: 4,
  goal: 4,
  cleared: 3,
  round: 4,
  leadChange: 5,
  boss: 9,
  victory: 10,
  decider: 20,
};
export type MomentKind = keyof typeof WORTH;

/** What a game makes of one of its events, if anything. `player` is whose feat it is, if not the event's own. */
export type Rating = (event: GameEvent) => { kind: MomentKind; weight?: number; player?: number } | undefined;

/** What happened in a match, in order. */
export interface Story {
  /** `firstSeat` is the seat of the world's first player. */
  events: { tick: number; firstSeat: number; event: GameEvent }[];
  /** From time to time in a contest, the seat that leads alone. */
  leaders: { tick: number; seat: number }[];
  ticks: number;
  /** None if the match was broken off. */
  result?: Result;
}

interface Moment {
  kind: MomentKind;
  tick: number;
  /** Whose it is, or −1. */
  seat: number;
  weight: number;
  /** How many came in a row, as in a triple cut-off. */
  count: number;
}

/** It is shown `from` one tick `to` another. */
export type Highlight = Moment & { from: number; to: number };

const LEAD_IN = seconds(5);
const LEAD_OUT = seconds(2);
/** One player's feats of a kind count as one while they come this close together. */
const IN_A_ROW = seconds(3);
const MOST_IN_A_ROW = 4;
/** A lead is worth telling once the one before has lasted this long. */
const SETTLED_LEAD = seconds(8);
const ONE_EVERY = seconds(25);
const [FEWEST, MOST] = [3, 12];
/** Each highlight of a kind makes the next one worth this much, so that the list has variety. */
const REPEAT_WORTH = 0.6;
const MOST_OF_A_KIND = 3;

function* feats({ events }: Story, ratings: Partial<Record<string, Rating>>): Generator<Moment> {
  const rows = new Map<string, Moment & { began: number }>();
  for (const { tick, firstSeat, event } of events) {
    const rating = ratings[event.kind]?.(event);
    if (!rating) continue;
    const { kind, weight = 1, player = event.player } = rating;
    const seat = player < 0 ? -1 : firstSeat + player;
    const moment = { kind, tick, seat, weight: WORTH[kind] * weight, count: 1, began: tick };
    const before = rows.get(`${kind} ${seat}`);
    if (before && tick - before.began <= IN_A_ROW && before.count < MOST_IN_A_ROW)
      Object.assign(moment, { weight: moment.weight + before.weight, count: before.count + 1, began: before.began });
    rows.set(`${kind} ${seat}`, moment);
    yield moment;
  }
}

/** The later in the match, the more it means. */
function* leadChanges({ leaders, ticks }: Story): Generator<Moment> {
  let held = leaders[0];
  for (const lead of leaders) {
    if (lead.seat === held.seat) continue;
    const weight = WORTH.leadChange * (0.5 + lead.tick / ticks);
    if (lead.tick - held.tick >= SETTLED_LEAD) yield { kind: 'leadChange', ...lead, weight, count: 1 };
    held = lead;
  }
}

function* ending({ result, ticks }: Story): Generator<Moment> {
  if (!result || result.outcome === 'lost') return;
  const kind = result.outcome === 'won' ? 'victory' : 'decider';
  const seat = kind === 'decider' && result.winners.length === 1 ? result.winners[0] : -1;
  yield { kind, tick: ticks, seat, weight: WORTH[kind], count: 1 };
}

/** Best first. No two overlap. */
export function highlightsOf(story: Story, ratings: Partial<Record<string, Rating>> = {}): Highlight[] {
  let left = [...feats(story, ratings), ...leadChanges(story), ...ending(story)];
  const wanted = clamp(Math.round(story.ticks / ONE_EVERY), FEWEST, MOST);
  const chosen: Highlight[] = [];
  const likeIt = ({ kind }: Moment): number => chosen.filter((each) => each.kind === kind).length;
  const worthOf = (moment: Moment): number => moment.weight * REPEAT_WORTH ** likeIt(moment);
  while (left.length > 0 && chosen.length < wanted) {
    const { kind, tick, seat, weight, count } = left.reduce((best, each) =>
      worthOf(each) > worthOf(best) ? each : best,
    );
    const [from, to] = [Math.max(0, tick - LEAD_IN), Math.min(story.ticks, tick + LEAD_OUT)];
    chosen.push({ kind, tick, seat, weight, count, from, to });
    left = left.filter((each) => Math.abs(each.tick - tick) >= LEAD_IN + LEAD_OUT && likeIt(each) < MOST_OF_A_KIND);
  }
  return chosen;
}

/** The highlight that is on screen at a tick, if one is. */
export const highlightAt = (highlights: readonly Highlight[], tick: number): Highlight | undefined =>
  highlights.find(({ from, to }) => tick >= from && tick <= to);

/** Where the next highlight begins, or with −1 the one before. One that has only just begun is passed over. */
export function nextHighlight(highlights: readonly Highlight[], tick: number, way: 1 | -1): number | undefined {
  const starts = highlights.map(({ from }) => from).sort((a, b) => way * (a - b));
  return starts.find((from) => (way > 0 ? from > tick : from < tick - seconds(1)));
}

/** The ticks of a clip of `length` at a tick: it ends with the highlight there, or else shortly after. */
export function clipAt(
  highlights: readonly Highlight[],
  tick: number,
  length: number,
  ticks: number,
): { from: number; to: number } {
  const to = clamp(highlightAt(highlights, tick)?.to ?? tick + LEAD_OUT, Math.min(length, ticks), ticks);
  return { from: Math.max(0, to - length), to };
}
