// The two pictures that the front page shares with the field.
import type { Art } from '../../kit/view.ts';

export const ship: Art = `
  ......w......
  ......1......
  .2...121...2.
  .2..12w23..2.
  12..12w23..23
  1221222223223
  1222233322223
  .33.4...4.33.`;

export const watcher: Art = `
  ..1......1..
  ...111111...
  ..12wwww23..
  .12wwkkww23.
  .22wwkkww23.
  ..22wwww33..
  ..23333333..
  .2..3..3..3.
  .2..3..3..3.`;
