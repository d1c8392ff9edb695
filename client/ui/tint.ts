import { type Colour, colourOfSeat, PALETTE } from '../kit/palette.ts';

export type Tint = Record<'--tint' | '--wash', string>;

/** A `style` that gives an element, and all within it, the colour of whatever it belongs to. */
export const tint = (colour: Colour): Tint => ({ '--tint': PALETTE[colour], '--wash': `${PALETTE[colour]}38` });

export const seatTint = (seat: number): Tint => tint(colourOfSeat(seat));
