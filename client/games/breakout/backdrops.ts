// The place behind each wall: a sky, something in it, weather and a skyline. All of it is dim, so that balls stand out.
import { scramble } from '../../../shared/core/random.ts';
import type { Breakout } from '../../../shared/games/breakout/world.ts';
import { picture } from '../../kit/art.ts';
import type { Colour } from '../../kit/palette.ts';
import { across, drawWeather, type Weather } from '../../kit/scenery.ts';
import type { Art, Pen } from '../../kit/view.ts';

interface Place {
  name: string;
  /** Of the sides, the skyline and the title card. */
  colour: Colour;
  /** At the top of the field, and at the horizon. */
  sky: [Colour, Colour];
  /** Its place is on the wide field. */
  body: { sprite: 'sun' | 'moon' | 'planet' | 'whale'; colour: Colour; x: number; y: number };
  weather: Weather;
  /** The height of each column of the skyline, in base 36. */
  heights: string;
  /** Which pixels inside the skyline are lit. */
  isLit?(x: number, y: number): boolean;
}

const speckled = (oneIn: number) => (x: number, y: number) => scramble(x * 97 + y) % oneIn === 0;

const PLACES: Place[] = [
  {
    name: 'meadow',
    colour: 'green',
    sky: ['blue', 'orange'],
    body: { sprite: 'sun', colour: 'yellow', x: 480, y: 350 },
    weather: { colour: 'lime', dx: 22, dy: 10, width: 4, height: 2 },
    heights: '8899adgjgdabbbccccbbbaa99887766559cfc956677889aabbccdddgjmpmjgddcbbaa9cfifc98888',
    isLit: speckled(37),
  },
  {
    name: 'reef',
    colour: 'cyan',
    sky: ['cyan', 'blue'],
    body: { sprite: 'whale', colour: 'cyan', x: 190, y: 300 },
    weather: { colour: 'cyan', dx: 3, dy: -26, width: 4, height: 4 },
    heights: '66h6n6e67789bccb98766g6l6d55544445568beffeb8j6p6h6554445579aa97f5k5c5667adefedb8',
    isLit: speckled(19),
  },
  {
    name: 'city',
    colour: 'violet',
    sky: ['violet', 'pink'],
    body: { sprite: 'moon', colour: 'white', x: 520, y: 270 },
    weather: { colour: 'violet', dx: -20, dy: 260, width: 2, height: 12 },
    heights: 'ccccccc6lllpllll99999ggggggg5555oooorooo7bbbbbbbjjjjjj66eeeeeeee8mmmqmmm9999hhhh',
    isLit: (x, y) => x % 2 === 1 && y % 3 === 0 && scramble(x * 31 + y) % 3 > 0,
  },
  {
    name: 'desert',
    colour: 'orange',
    sky: ['red', 'yellow'],
    body: { sprite: 'sun', colour: 'orange', x: 320, y: 370 },
    weather: { colour: 'orange', dx: 120, dy: 6, width: 8, height: 2 },
    heights: '55556789abcdefghijklmnmlkjihgfedcba99abcdefgfedcba987655544444b8hh8d444455556666',
    isLit: (x, y) => y % 4 === 0 && (x + y) % 8 < 3,
  },
  {
    name: 'glacier',
    colour: 'white',
    sky: ['green', 'cyan'],
    body: { sprite: 'moon', colour: 'cyan', x: 120, y: 290 },
    weather: { colour: 'white', dx: -16, dy: 36, width: 3, height: 3 },
    heights: '9bdfhjlnprpnmkjhfghjkigeca9879bdegikmkjhfdcb9876789bdfhjmoqomlmjhfdbacegeca98777',
    isLit: (_x, y) => y > 19,
  },
  {
    name: 'orbit',
    colour: 'pink',
    sky: ['night', 'violet'],
    body: { sprite: 'planet', colour: 'pink', x: 440, y: 300 },
    weather: { colour: 'white', dx: -5, dy: 0, width: 2, height: 2 },
    heights: '777789bdc98777789cdb9877766666778a977779a87666666gggkogg66667789bec9888889ceb987',
    isLit: speckled(29),
  },
];

const FURNACE: Place = {
  name: 'furnace',
  colour: 'red',
  sky: ['night', 'red'],
  body: { sprite: 'sun', colour: 'red', x: 320, y: 390 },
  weather: { colour: 'orange', dx: 12, dy: -70, width: 3, height: 3 },
  heights: 'rrrrrcccccnnnn99abcd9abcd9abcd777kkkk7777cec7777pppp888hhhhh8866a66a66a669999999',
  isLit: (x, y) => y > 1 && y < 5 && x % 6 < 3,
};

export const placeOf = ({ boss, stage }: Breakout): Place => (boss > 0 ? FURNACE : PLACES[stage % PLACES.length]);

const SKYLINE_ROWS = 28;

const skyline = ({ heights, isLit }: Place): Art =>
  picture(heights.length, SKYLINE_ROWS, (x, row) => {
    const y = SKYLINE_ROWS - row;
    const top = Number.parseInt(heights[x], 36);
    if (y > top) return '.';
    return y === top || isLit?.(x, y) ? '4' : 'k';
  });

const within = (x: number, y: number, radius: number): boolean => x * x + y * y < radius * radius;

export const backdropArt: Record<string, readonly Art[]> = {
  ...Object.fromEntries([...PLACES, FURNACE].map((place) => [place.name, [skyline(place)]])),
  sun: [picture(28, 28, (x, y) => (within(x - 13.5, y - 13.5, 14) && (y < 12 || y % 3 > 0) ? '2' : '.'))],
  moon: [picture(16, 16, (x, y) => (within(x - 7.5, y - 7.5, 8) && !within(x - 3.5, y - 5.5, 7) ? '2' : '.'))],
  planet: [
    picture(40, 20, (x, y) => {
      const [right, down] = [x - 19.5, y - 9.5];
      const tilted = (down + right / 5) * 4;
      const isBall = within(right, down, 10);
      if (within(right, tilted, 20) && !within(right, tilted, 14) && (tilted > 0 || !isBall)) return '1';
      return isBall ? '23'[Math.floor(tilted / 12) & 1] : '.';
    }),
  ],
  whale: [
    `22...22.....................
     222.222........222222222....
     .22222......22222222222222..
     ..222.....22222222222222222.
     ..2222.222222222222222.22222
     ...2222222222222222222222222
     ....222222222222222222223333
     ......222222222222233333333.
     .........33333222333333333..
     .............2223333333.....
     ............22..............`,
  ],
};

const BANDS = 8;
const WEATHER_SPECKS = 14;

function drawSky(pen: Pen, { sky, body }: Place): void {
  const band = pen.field.height / BANDS;
  pen.rect(0, 0, pen.field.width, pen.field.height, 'black');
  for (let index = 0; index < BANDS; index++) {
    const toward = (index + 0.5) / BANDS;
    if (index < BANDS - 2) pen.rect(0, index * band, pen.field.width, band, sky[0], 0.17 * (1 - toward));
    if (index > 1) pen.rect(0, index * band, pen.field.width, band, sky[1], 0.3 * toward * toward);
  }
  pen.sprite(body.sprite, across(pen, body.x), body.y, { colour: body.colour, scale: 5, alpha: 0.2 });
}

/** A narrow field shows the middle of it. */
function drawSkyline(pen: Pen, { name, colour, heights }: Place): void {
  const middle = pen.field.width / 2;
  const far = {
    colour,
    width: Math.max(pen.field.width, heights.length * 6),
    height: SKYLINE_ROWS * 6,
    alpha: 0.35,
    flipX: true,
  };
  pen.sprite(name, middle, pen.field.height - far.height / 2, far);
  const y = pen.field.height - SKYLINE_ROWS * 2;
  pen.sprite(name, middle - heights.length * 2, y, { colour, scale: 4, alpha: 0.8 });
  pen.sprite(name, middle + heights.length * 2, y, { colour, scale: 4, alpha: 0.8, flipX: true });
}

export function drawBackdrop({ screen: pen }: Pen, world: Breakout): void {
  const place = placeOf(world);
  pen.cached('sky', [place], (layer) => drawSky(layer, place));
  drawWeather(pen, place.weather, WEATHER_SPECKS);
  pen.cached('skyline', [place], (layer) => drawSkyline(layer, place));
}
