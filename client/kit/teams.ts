import { type Colour, colourOfSeat } from './palette.ts';
import type { Art } from './view.ts';

/**
 * A team is named after its shape, so that nobody has to tell the colours apart. Each is 7 by 7. None is a heart or a
 * bolt, which stand for a gift and an attack.
 */
const SHAPES: Art[] = [
  '..222.. .222... 222.... 222.... 2222..2 .22222. ..222..',
  '...2... ...2... ..222.. ..222.. .22222. .22222. 2222222',
  '2.....2 22...22 2222222 2.222.2 2222222 .22.22. ..222..',
  '...2... ..222.. 2222222 .22222. ..222.. .22.22. .2...2.',
  '2222222 2222222 2222222 2222222 2222222 2222222 2222222',
  '...2... ..222.. .22222. 2222222 .22222. ..222.. ...2...',
  '..222.. .22222. 22...22 22...22 22...22 .22222. ..222..',
  '....... .222..2 2222222 2.2222. 2222222 .222..2 .......',
];

/** By team number, from 0. A team has the colour of the seat with its number, and `teamName` gives its name. */
export const TEAMS: readonly { colour: Colour; shape: Art }[] = SHAPES.map((shape, team) => ({
  colour: colourOfSeat(team),
  shape,
}));
