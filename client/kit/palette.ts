/** Every colour on the field. */
export const PALETTE = {
  black: '#05060f',
  night: '#12162e',
  slate: '#39426b',
  grey: '#9aa5c9',
  white: '#f4f6ff',
  red: '#ff4d5e',
  orange: '#ff9f1c',
  yellow: '#fff075',
  lime: '#a6f04d',
  green: '#2fd08a',
  cyan: '#4cc9ff',
  blue: '#4a6bff',
  violet: '#a78bff',
  pink: '#f25fd0',
  brown: '#a8683c',
} as const;

export type Colour = keyof typeof PALETTE;

/** The letters that pixel art is written in. `1` to `4` are shades of the colour it is drawn in, light to dark. */
export const INKS: Record<string, Colour> = {
  k: 'black',
  n: 'night',
  s: 'slate',
  e: 'grey',
  w: 'white',
  r: 'red',
  o: 'orange',
  y: 'yellow',
  l: 'lime',
  g: 'green',
  c: 'cyan',
  b: 'blue',
  v: 'violet',
  p: 'pink',
  u: 'brown',
};

/** The first four differ in lightness as well as hue, for colour-blind players. A number always goes with them. */
export const SEAT_COLOURS: readonly Colour[] = ['cyan', 'orange', 'pink', 'yellow', 'green', 'violet', 'white', 'red'];

/** The colours come round again in a mode with more seats. */
export const colourOfSeat = (seat: number): Colour => SEAT_COLOURS[seat % SEAT_COLOURS.length];

/** The seat whose colour a party's guest has: on their phone, their board and the tables alike. It is their team's, if any. */
export const seatOfGuest = ({ guestId, team }: { guestId: number; team?: number | null }): number =>
  typeof team === 'number' && team >= 0 ? team : (guestId + 5) % 6;
