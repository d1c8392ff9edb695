// Bricks are 12 by 10, drawn at twice that. The last column and row are left for the mortar.
import type { Tuning } from '../../../shared/games/breakout/tuning.ts';
import { rowsOf } from '../../kit/art.ts';
import type { Art } from '../../kit/view.ts';

const WIDTH = 24;

/** The name of a brick's sprite, at the width that these rules have. */
export const brickSprite = (name: string, { brickWidth }: Tuning): string =>
  brickWidth > WIDTH ? `wide ${name}` : name;

/** Puts a bevel and the mortar round a face. */
function bevelled(face: Art): Art {
  const rows = rowsOf(face);
  const edge = (ink: string) => `.${ink.repeat(rows[0].length)}..`;
  return [edge('1'), ...rows.map((row) => `1${row}3.`), edge('4'), edge('.')].join('\n');
}

const plain = bevelled('ww1122222 w12222222 122222222 222222222 222222223 222222323 333333333');

/** A stud for each hit still needed. */
const tough = [
  '222222222 222222222 222ww1222 222w14222 222144222 222222222 333333333',
  '222222222 222222222 2ww12ww12 2w142w142 214421442 222222222 333333333',
  '222ww1222 222w14222 222144222 2ww12ww12 2w142w142 214421442 333333333',
].map(bevelled);

/** A cross for each hit still needed. */
const healing = [
  '333333333 3333w3333 3333w3333 33wwwww33 3333w3333 3333w3333 333333333',
  '333333333 333333333 33w333w33 3www3www3 33w333w33 333333333 333333333',
  '3333w3333 333www333 3333w3333 333333333 33w333w33 3www3www3 33w333w33',
].map(bevelled);

const charge = 'k444o444k 44o4y4o44 444ywy444 4oywwwyo4 444ywy444 44o4y4o44 k444o444k';
const bumper = '444444444 44p4w4p44 4p4www4p4 p4wwwww4p 4p4www4p4 44p4w4p44 444444444';

const shatter = [
  plain.replace(/[1-4]/g, 'w'),
  '.111..1111.. 12223.12223. 1223...1223. ............ .11..11..11. 1223.123.123 1223.123..3. .33...3..... ............',
  '11.......11. 123......23. ............ ............ ............ .....12..... 12...23...12 .3........23 ............',
  '2..........2 ............ ............ ............ ............ ............ ............ 3..........3 .....3......',
];

const narrow: Record<string, readonly Art[]> = {
  plain: [plain],
  tough,
  hidden: tough,
  healing,
  exploding: [charge, charge.replaceAll('o', '2').replaceAll('y', 'o').replaceAll('w', 'y')].map(bevelled),
  growing: [
    '444444444 4ll444ll4 44lll4ll4 4444ll444 4444g4444 4444g4444 uuuuuuuuu',
    '4ll444ll4 4lll4lll4 444lll444 4444g4444 4444g4444 4444g4444 uuuuuuuuu',
  ].map(bevelled),
  stone: [bevelled('222242222 333343333 444444444 242222242 343333343 444444444 222242222')],
  bumper: [bumper, bumper.replaceAll('p', 'v')].map(bevelled),
  steel: [bevelled('wssseessw ssseesses sseessess seessesss eessessss essesssss wsessssew')], // not shown
  /** What an attack drops. The gold in it is its worth. */
  rubble: [bevelled('2yy242222 2yo4222y2 4442222o2 222422444 2y224y222 2o242yo22 333433333')],
  crack: ['.....k...... .....k...k.. ......k.k... ..k...kk.... ...kkk..k... ....k....k.. ...k........ ............'],
  shatter,
};

/** Their mark stays in the middle, at its own size. The others are a texture. */
const MARKED = ['tough', 'hidden', 'healing', 'exploding', 'growing'];

const padded = (row: string): string => row[0] + row[1].repeat(5) + row.slice(1, -2) + row[9].repeat(5) + row.slice(-2);
const doubled = (row: string): string => row[0] + row.slice(1, -1).replace(/./g, '$&$&') + row.slice(-1);

/** The bricks of rules 1 and 2 are 22 wide. */
const wide = Object.entries(narrow).map(([name, frames]) => [
  `wide ${name}`,
  frames.map((art) => art.replace(/\S+/g, MARKED.includes(name) ? padded : doubled)),
]);

export const brickArt: Record<string, readonly Art[]> = { ...narrow, ...Object.fromEntries(wide) };
