// Pieces that every game's field has in common.

import t from '#text/kit';
import { clamp, range, type Size, wrap } from '../../shared/core/maths.ts';
import { scramble } from '../../shared/core/random.ts';
import { presentIn } from '../../shared/match/world.ts';
import type { Frame } from '../feeds/feed.ts';
import { measureText } from './font.ts';
import { digits } from './numbers.ts';
import { onScreen } from './orientation.ts';
import { type Colour, colourOfSeat } from './palette.ts';
import type { Pen, TextOptions } from './view.ts';

export const colourOf = (frame: Pick<Frame, 'seats'>, player: number): Colour =>
  player < 0 ? 'white' : colourOfSeat(frame.seats[player]);

/** The players at this screen: one, several who share it, or for a spectator none. */
export const localPlayers = ({ me, local }: Pick<Frame, 'me' | 'local'>): readonly number[] =>
  local ?? (me < 0 ? [] : [me]);

/** The player whose gauges are shown: the one at this screen, or the only one that there is to watch. Else −1. */
export const focusOf = ({ config, me }: Frame): number => (config.players === 1 ? 0 : me);

/** The same, where several who share the screen each have theirs. */
export const playersInFocus = (frame: Frame): readonly number[] =>
  frame.config.players === 1 ? [0] : localPlayers(frame);

export const isLocal = (player: number, { me, local }: Pick<Frame, 'me' | 'local'>): boolean =>
  player >= 0 && (local?.includes(player) ?? player === me);

/** Whether `player` is the one at this screen. A spectator follows everyone, and everyone follows the team, which is −1. */
export const isFollowed = (player: number, { me }: Pick<Frame, 'me'>): boolean => me < 0 || player < 0 || player === me;

/** The players who are still in the match, with the one at this screen last, so that nobody hides them. */
export const inDrawingOrder = ({ world, me }: Frame): number[] =>
  presentIn(world).sort((a, b) => Number(a === me) - Number(b === me));

/** The x of the middle of the field. */
export const middleOf = ({ field }: Pick<Pen, 'field'>): number => field.width / 2;

/** A gauge that is `share` full, by its top left corner. */
export function bar(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  share: number,
  colour: Colour,
): void {
  pen.rect(x, y, width, height, 'slate', 0.6);
  pen.rect(x, y, width * clamp(share, 0, 1), height, colour);
}

/** A spectator may be across the room from a big screen. */
export const tagSize = ({ me }: Frame): number => (me < 0 ? 16 : 8);

/** Ticks over which the signs of a stall fade, once the player is on time again. */
const LATE_FADE = 30;

/** From 0 to 1: how strongly to show that this player's line has stalled. */
export const lateness = ({ world }: Frame, player: number): number =>
  Math.min(1, world.players[player].late / LATE_FADE);

/** A weak signal: three rising bars, of which only the first is lit. */
function drawWeakSignal(pen: Pen, left: number, y: number, unit: number, alpha: number): void {
  pen.rect(left - unit / 2, y - 2 * unit, 5 * unit, 4 * unit, 'black', alpha);
  for (const bar of [0, 1, 2]) {
    const height = (bar + 1) * unit;
    const [colour, strength] = bar === 0 ? (['red', 1] as const) : (['white', 0.5] as const);
    pen.rect(left + 1.5 * unit * bar, y + 1.5 * unit - height, unit, height, colour, alpha * strength);
  }
}

const OWN_TAG: TextOptions = { colour: 'black', maxWidth: 60 };

function plateFor(text: string): Size {
  const { width, height } = measureText(text, OWN_TAG);
  return { width: width + 4, height: height + 4 };
}

export const ownTagSize = (): Size => plateFor(t.you());

/** Labels an avatar with its seat number, or with YOU, and marks a stall. A lone player needs neither. */
export function tag(on: Pen, frame: Frame, player: number, fieldX: number, fieldY: number): void {
  if (frame.config.players === 1) return;
  const pen = on.screen;
  const { x, y } = onScreen(on, fieldX, fieldY);
  const mine = player === frame.me;
  const colour = colourOf(frame, player);
  const text = mine ? t.you() : digits(frame.seats[player] + 1);
  const { width, height } = mine ? ownTagSize() : plateFor(text);
  const middle = clamp(x, width / 2, pen.field.width - width / 2);
  const line = clamp(y, height / 2, pen.field.height - height / 2);
  if (mine) pen.rect(middle - width / 2, line - height / 2, width, height - 1, colour);
  pen.text(text, middle, line, mine ? OWN_TAG : { size: tagSize(frame), colour });
  const late = lateness(frame, player);
  if (late === 0) return;
  const unit = frame.me < 0 ? 6 : 4;
  const [reach, signWidth] = [width / 2 + 8, 4 * unit];
  const fitsAfter = middle + reach + signWidth <= pen.field.width;
  drawWeakSignal(pen, fitsAfter ? middle + reach : middle - reach - signWidth, line, unit, late);
}

/** A headline across the field, as between waves. It gives way to the countdown. */
export function banner(
  pen: Pen,
  frame: Frame,
  title: string,
  lines: readonly string[] = [],
  colour: Colour = 'yellow',
  maxWidth?: number,
): void {
  if (frame.world.countdown > 0) return;
  pen.screen.noteBanner?.();
  const height = 64 + lines.length * 26;
  const { field } = pen.screen;
  const top = (field.height - height) / 2;
  pen.screen.rect(0, top, field.width, height, 'black', 0.82);
  for (const y of [top, top + height - 2]) pen.screen.rect(0, y, field.width, 2, colour, 0.6);
  pen.screen.text(title, field.width / 2, top + 33, { size: 24, colour, maxWidth });
  lines.forEach((line, index) => {
    pen.screen.text(line, field.width / 2, top + 68 + index * 26, { size: 16, maxWidth });
  });
}

const STAR_COLOURS: readonly Colour[] = ['slate', 'grey', 'white'];
/** From far to near, so that the colour seldom changes. */
const STARS = range(72)
  .map((star) => ({
    phase: star,
    layer: star % 6 === 0 ? 2 : star % 2,
    x: scramble(star + 1),
    y: scramble(star + 1000),
  }))
  .sort((a, b) => a.layer - b.layer);

/** Three layers of stars. The nearest drifts by (`dx`, `dy`) pixels a second. They turn, but never flip. */
export function stars(pen: Pen, dx: number, dy: number): void {
  const { clock, field } = pen;
  const sky = pen.flipped ? pen.screen : pen;
  for (const star of STARS) {
    const { layer, phase } = star;
    const travel = (clock * (layer + 1)) / 3;
    const x = wrap((star.x % field.width) + dx * travel, field.width);
    const y = wrap((star.y % field.height) + dy * travel, field.height);
    sky.rect(x, y, 2, 2, STAR_COLOURS[layer], 0.45 + 0.2 * Math.sin(clock * 1.5 + phase));
  }
}
