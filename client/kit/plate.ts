import { clamp, type Point } from '../../shared/core/maths.ts';
import { measureText } from './font.ts';
import type { Colour } from './palette.ts';
import type { Area, Pen } from './view.ts';

interface Plate {
  colour: Colour;
  /** 16 by default. */
  size?: number;
  maxWidth?: number;
  /** Dark letters on the colour, for what must be found at a glance. */
  filled?: boolean;
  /** What it must not cover. It is added. If it would cover any, a filled one moves up and another is left out. */
  taken?: Area[];
}

/** A line on a plate, kept inside the screen. */
export function plate(pen: Pen, text: string, at: Point, look: Plate): void {
  const { colour, size = 16, maxWidth = pen.field.width - size, filled, taken } = look;
  const lettering = { size, maxWidth, colour: filled ? 'black' : colour } as const;
  const measured = measureText(text, lettering);
  const [width, height] = [measured.width + size / 2, measured.height + size / 2];
  const x = Math.round(clamp(at.x, width / 2, pen.field.width - width / 2));
  let y = Math.round(clamp(at.y, height / 2, pen.field.height - height / 2));
  const covers = (area: Area): boolean =>
    2 * Math.abs(area.x - x) < area.width + width && 2 * Math.abs(area.y - y) < area.height + height;
  if (!filled && taken?.some(covers)) return;
  while (taken?.some(covers) && y > 1.5 * height) y -= height;
  taken?.push({ x, y, width, height });
  pen.rect(x - width / 2, y - height / 2, width, height, filled ? colour : 'black', filled ? 1 : 0.6);
  pen.text(text, x, y, lettering);
}
