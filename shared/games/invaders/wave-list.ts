// What each wave holds.
import { divide, range } from '../../core/maths.ts';
import { Weapon } from './world.ts';

/** Where a wave is fought. The view has a backdrop and a title for each. */
export type Place = 'city' | 'desert' | 'glacier' | 'nebula' | 'jungle' | 'volcano' | 'moon' | 'orbit';

export interface Wave {
  place: Place;
  /** What its title card announces. */
  brings: 'aliens' | 'colours' | 'divers' | 'armour' | 'drones' | 'splitters' | 'meteors' | 'everything' | 'mother';
  /** The formation's rows from the top, at this width: `o` plain, `A` armoured, `S` splitter, `.` empty. */
  rows(columns: number): string[];
  /** A small grid of colours, stretched over the formation. */
  colours: readonly (readonly number[])[];
  /** How often bombs, divers and meteors come, in percent of their usual rates. */
  bombs: number;
  divers: number;
  meteors: number;
  /** The percentage of bombs that are fast and aimed. */
  bolts: number;
  saucer: boolean;
  mother: boolean;
  /** Harmless drones fly past, and there is no formation. */
  bonus: boolean;
}

/** The item that lies at `index` when `items` is stretched over `count` places. */
export const stretch = <T>(items: ArrayLike<T>, index: number, count: number): T =>
  items[divide((2 * index + 1) * items.length, 2 * count)];

/** Each pattern repeats inward from both ends of its row, so that any width is symmetric. */
const tiled =
  (...patterns: string[]): Wave['rows'] =>
  (columns) =>
    patterns.map((pattern) =>
      range(columns)
        .map((column) => pattern[Math.min(column, columns - 1 - column) % pattern.length])
        .join(''),
    );

/** A picture that is stretched sideways for a larger team. */
const shape =
  (picture: string): Wave['rows'] =>
  (columns) =>
    picture
      .trim()
      .split(/\s+/)
      .map((row) =>
        range(columns)
          .map((column) => stretch(row, column, columns))
          .join(''),
      );

const COLOURS: Record<string, number> = { g: Weapon.spread, v: Weapon.beam, r: Weapon.bomb, y: Weapon.shield };

/** Rows of green, violet, red and yellow. */
const colours = (...rows: string[]): Wave['colours'] => rows.map((row) => [...row].map((letter) => COLOURS[letter]));

const PLAIN: Wave = {
  place: 'city',
  brings: 'aliens',
  rows: tiled('o', 'o', 'o', 'o', 'o'),
  colours: [[Weapon.none]],
  bombs: 100,
  divers: 0,
  meteors: 0,
  bolts: 0,
  saucer: true,
  mother: false,
  bonus: false,
};

export const WAVES_1: readonly Wave[] = [
  PLAIN,
  { ...PLAIN, rows: tiled('o', 'o', 'AooA', 'oAAo', 'o'), brings: 'armour', bolts: 20 },
  { ...PLAIN, rows: tiled('o', 'oSo', 'o', 'Soo', 'o'), brings: 'splitters', bolts: 30 },
  { ...PLAIN, rows: tiled('A', 'ooS', 'o', 'oSo', 'Aoo'), brings: 'everything', bolts: 40 },
  { ...PLAIN, rows: tiled('oSo', 'A'), brings: 'mother', bolts: 30, saucer: false, mother: true },
];

/** A round of versus has an odd number of rows, so that there is a middle one. */
export const ROUNDS_1: readonly Wave[] = [{ ...PLAIN, saucer: false }];

export const WAVES_2: readonly Wave[] = [
  { ...PLAIN, brings: 'colours', colours: colours('gvyvg'), bombs: 35 },
  {
    ...PLAIN,
    place: 'desert',
    brings: 'divers',
    rows: shape(`
      oo......oo
      ooo....ooo
      oooo..oooo
      oooooooooo
      .oooooooo.
      ..oooooo..
      ....oo....`),
    colours: colours('yrgry'),
    bombs: 50,
    divers: 100,
  },
  {
    ...PLAIN,
    place: 'glacier',
    brings: 'armour',
    rows: shape(`
      A.A.AA.A.A
      AAAAooAAAA
      oooooooooo
      oooooooooo
      oooA..Aooo
      AAAA..AAAA`),
    colours: colours('vgrgv'),
    bombs: 60,
    bolts: 25,
  },
  { ...PLAIN, place: 'nebula', brings: 'drones', rows: shape('.'), saucer: false, bonus: true },
  {
    ...PLAIN,
    place: 'jungle',
    brings: 'splitters',
    rows: shape(`
      .ooo..ooo.
      ooSooooSoo
      oS.SooS.So
      ooSooooSoo
      oooooooooo
      .oSo..oSo.`),
    colours: colours('rv', 'gy'),
    bombs: 85,
    divers: 60,
    bolts: 20,
  },
  {
    ...PLAIN,
    place: 'volcano',
    brings: 'meteors',
    rows: shape(`
      ....AA....
      ..AooooA..
      AooooooooA
      oooooooooo
      AooooooooA
      ..AooooA..
      ....AA....`),
    colours: colours('v', 'y', 'g', 'r'),
    bombs: 70,
    meteors: 100,
    bolts: 20,
  },
  {
    ...PLAIN,
    place: 'moon',
    brings: 'everything',
    rows: shape(`
      .AAAAAAAA.
      AooooooooA
      Ao..oo..oA
      AoSSooSSoA
      .ooo..ooo.
      ..oooooo..
      ..A.AA.A..`),
    colours: colours('rgygr', 'vgygv'),
    divers: 110,
    bolts: 40,
  },
  {
    ...PLAIN,
    place: 'orbit',
    brings: 'mother',
    rows: shape(`
      AA......AA
      oSAA..AASo
      oooooooooo
      .oo.AA.oo.`),
    colours: colours('gryrg'),
    divers: 80,
    bolts: 30,
    saucer: false,
    mother: true,
  },
];

/** A heat is too short for a gentle first wave. */
export const HEAT_WAVES: readonly Wave[] = [{ ...WAVES_2[0], bombs: 70, divers: 60 }, ...WAVES_2.slice(1)];

/** Each is the same from the top as from the bottom. */
export const ROUNDS_2: readonly Wave[] = [
  { ...ROUNDS_1[0], place: 'orbit', colours: colours('gvyrg') },
  { ...ROUNDS_1[0], place: 'nebula', colours: colours('ry', 'gv', 'ry') },
  { ...ROUNDS_1[0], place: 'volcano', colours: colours('vgr', 'yyy', 'vgr') },
];
