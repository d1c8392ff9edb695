import { sum } from '../../shared/core/maths.ts';

/** `target` and `met` are null on rows that only inform. */
export interface Row {
  name: string;
  value: number | null;
  target: string | null;
  met: boolean | null;
  /** A 95% interval, or the lowest and highest of several runs. */
  spread?: string;
}

export interface Target {
  text: string;
  holds(value: number): boolean;
}

export const atMost = (limit: number): Target => ({ text: `≤ ${limit}`, holds: (value) => value <= limit });
export const atLeast = (limit: number): Target => ({ text: `≥ ${limit}`, holds: (value) => value >= limit });
export const under = (limit: number): Target => ({ text: `< ${limit}`, holds: (value) => value < limit });
export const over = (limit: number): Target => ({ text: `> ${limit}`, holds: (value) => value > limit });
export const within = (low: number, high: number): Target => ({
  text: `${low} to ${high}`,
  holds: (value) => value >= low && value <= high,
});

const round = (value: number) => Number(value.toFixed(Math.abs(value) >= 1000 ? 0 : 2));

export function row(name: string, value: number, target?: Target, spread?: number[]): Row {
  return {
    name,
    value: Number.isFinite(value) ? round(value) : null,
    target: target?.text ?? null,
    met: target ? target.holds(value) : null,
    ...(spread && { spread: spread.map(round).join(' to ') }),
  };
}

export const mean = (values: number[]) => sum(values) / values.length;

export function percentile(values: number[], percent: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor((values.length * percent) / 100))];
}

export const median = (values: number[]) => percentile(values, 50);
export const extremes = (values: number[]) => [Math.min(...values), Math.max(...values)];

/** The 95% interval of a mean. */
export function interval(values: number[]) {
  const middle = mean(values);
  const variance = sum(values.map((value) => (value - middle) ** 2)) / Math.max(1, values.length - 1);
  const margin = 1.96 * Math.sqrt(variance / values.length);
  return [middle - margin, middle + margin];
}

/** A share in percent, with Wilson's 95% interval. */
export function shareRow(name: string, hits: number, total: number, target?: Target): Row {
  const z2 = 1.96 ** 2;
  const centre = (hits + z2 / 2) / (total + z2);
  const margin = (1.96 * Math.sqrt((hits * (total - hits)) / total + z2 / 4)) / (total + z2);
  return row(name, (100 * hits) / total, target, [100 * (centre - margin), 100 * (centre + margin)]);
}

export function table(rows: Row[]) {
  const width = Math.max(...rows.map(({ name }) => name.length));
  const line = ({ name, value, spread, target, met }: Row) =>
    [
      name.padEnd(width),
      String(value ?? 'void').padStart(8),
      (spread ? `(${spread})` : '').padEnd(20),
      target ? `${target.padEnd(11)} ${met ? 'met' : 'MISSED'}` : '',
    ].join('  ');
  return rows.map((each) => line(each).trimEnd()).join('\n');
}

/** The most bytes a second that a player may be sent. */
export const byteBudget = (id, mode, seats) => (seats > 2 ? 4000 : id === 'invaders' && mode === 'coop' ? 1200 : 2500);

/** How well what some players were shown held up, from their reports. */
export function promiseRows(name: string, notes, judged: boolean): Row[] {
  const total = (field) => sum(notes.map((each) => each[field]));
  return [
    shareRow(
      `${name}: overturned of ${total('shown')} shown, %`,
      total('overturned'),
      total('shown'),
      judged ? under(1) : undefined,
    ),
    shareRow(`${name}: inputs that landed on another tick than shown, %`, total('moved'), total('changes')),
    ...(judged
      ? [row(`${name}: inputs not shown on the next tick, %`, (100 * total('late')) / total('inputs'), atMost(0))]
      : []),
  ];
}
