import { clamp, type Point, type Size } from '../../shared/core/maths.ts';
import { measureText } from './font.ts';
import type { Colour } from './palette.ts';
import type { Area, Pen } from './view.ts';

const LETTERING = { size: 16, maxWidth: 320 };
const GAP = 4;
const SECONDS = 0.8;
/** Kept free at the top and bottom, where games draw gauges. */
const MARGIN = 24;
const MAX_LABELS = 16;
/** A dark plate keeps a label readable over bricks and aliens. */
const PLATE_ALPHA = 0.6;

interface Label extends Area {
  text: string;
  colour: Colour;
  began: number;
  /** How far it drifts in all, and how far it has so far. */
  rise: number;
  risen: number;
}

function insideField({ width }: Area, { x, y }: Point, field: Size): Point {
  return { x: clamp(x, width / 2, field.width - width / 2), y: clamp(y, MARGIN, field.height - MARGIN) };
}

/** The nearest place where `label` covers none of `taken`: where it is, or else right beside one of them. */
function freePlace(label: Area, taken: readonly Area[], field: Size): Point | undefined {
  const reach = ({ width, height }: Area): Point => ({ x: (width + label.width) / 2, y: (height + label.height) / 2 });
  const covers = (area: Area, { x, y }: Point): boolean =>
    Math.abs(x - area.x) < reach(area).x && Math.abs(y - area.y) < reach(area).y;
  const isFree = (place: Point): boolean => !taken.some((area) => covers(area, place));
  const { x, y } = insideField(label, label, field);
  if (isFree({ x, y })) return { x, y };
  const sides = (area: Area): number[] => [Math.floor(area.x - reach(area).x), Math.ceil(area.x + reach(area).x)];
  const rows = taken.flatMap((area) => [Math.floor(area.y - reach(area).y), Math.ceil(area.y + reach(area).y)]);
  // A label in a corner has to move both ways.
  const nearColumns = [x, ...taken.filter((area) => covers(area, { x, y })).flatMap(sides)];
  const beside = [
    ...taken.flatMap(sides).map((column) => ({ x: column, y })),
    ...[...new Set(nearColumns)].flatMap((column) => rows.map((row) => ({ x: column, y: row }))),
  ];
  const distance = (place: Point): number => Math.hypot(place.x - x, place.y - y);
  const places = beside.map((place) => insideField(label, place, field));
  return places.sort((a, b) => distance(a) - distance(b)).find(isFree);
}

/** Words and points that drift and fade. Each gives way to the players and to older labels. */
export class FloatingLabels {
  private labels: Label[] = [];

  get isEmpty(): boolean {
    return this.labels.length === 0;
  }

  add(text: string, { x, y }: Point, colour: Colour, rise: number, clock: number): void {
    const { width, height } = measureText(text, LETTERING);
    const size = { width: width + GAP, height: height + GAP };
    if (this.labels.push({ text, x, y, ...size, colour, began: clock, rise, risen: 0 }) > MAX_LABELS) {
      this.labels.shift();
    }
  }

  draw(pen: Pen, clock: number, keepClear: readonly Area[]): void {
    const taken = [...keepClear];
    this.labels = this.labels.filter(({ began }) => clock - began < SECONDS);
    for (const label of this.labels) {
      const along = (clock - label.began) / SECONDS;
      const risen = label.rise * (1 - (1 - along) ** 3);
      label.y += risen - label.risen;
      label.risen = risen;
      const place = freePlace(label, taken, pen.field);
      if (!place) continue;
      taken.push(Object.assign(label, place));
      const { text, x, y, width, height, colour } = label;
      const alpha = 1 - along ** 3;
      pen.rect(x - width / 2, y - height / 2, width, height, 'black', PLATE_ALPHA * alpha);
      pen.text(text, x, y, { ...LETTERING, colour, alpha });
    }
  }
}
