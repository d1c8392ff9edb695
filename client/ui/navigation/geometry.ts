// Which box an arrow leads to.

export type Direction = 'left' | 'right' | 'up' | 'down';

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

type Span = readonly [start: number, end: number];

/** Neighbours may overlap by their borders. */
const OVERLAP = 4;
/** What a step to the side costs against a step ahead: left and right keep to their row, and up and down skip none. */
const SIDESTEP_COST = { left: 1000, right: 1000, up: 0.12, down: 0.12 };
/** Only decides between boxes that are otherwise as near. */
const OFF_CENTRE_COST = 0.001;

export const isVertical = (direction: Direction): boolean => direction === 'up' || direction === 'down';

/** A box as seen by someone who faces `direction`. */
function spansOf({ left, right, top, bottom }: Box, direction: Direction): { ahead: Span; across: Span } {
  const ahead = { left: [-right, -left], right: [left, right], up: [-bottom, -top], down: [top, bottom] } as const;
  return { ahead: ahead[direction], across: isVertical(direction) ? [left, right] : [top, bottom] };
}

function costOf(from: Box, to: Box, direction: Direction): number {
  const [here, there] = [spansOf(from, direction), spansOf(to, direction)];
  const gap = there.ahead[0] - here.ahead[1];
  const sidestep = Math.max(0, there.across[0] - here.across[1], here.across[0] - there.across[1]);
  // Sideways from the end of a row leads to another column, and not to a row above or below.
  if (gap < -OVERLAP || (!isVertical(direction) && sidestep > Math.max(0, gap))) return Infinity;
  const offCentre = Math.abs(there.across[0] + there.across[1] - here.across[0] - here.across[1]);
  return gap + sidestep * SIDESTEP_COST[direction] + offCentre * OFF_CENTRE_COST;
}

/** The index of the box that comes next in `direction`, or −1 if none does. */
export function nextBox(from: Box, direction: Direction, boxes: readonly Box[]): number {
  const costs = boxes.map((box) => costOf(from, box, direction));
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
