import { type Wall, wall } from './wall.ts';

/** `B` is the boss, and the rest its guard. */
export const BOSSES: Wall[] = [
  wall(
    'The Foreman',
    `.....BBBB.....~
     .....BBBB.....~
     .....BBBB.....~
     .....BBBB.....~
     ..............
     ee*e..ee*e..f.>
     ..............
     .ff...ff...ff.<`,
  ),
  wall(
    'The Kraken',
    `.....BBBB.....~
     .....BBBB.....~
     .....BBBB.....~
     .....BBBB.....~
     ....j.jj.j....~
     ...k..**..k...)
     ..k..k..k..k..(
     ..............
     hh..hh...hh...>`,
  ),
  wall(
    'The Bone King',
    `.....BBBB.....~
     .....BBBB.....~
     .....BBBB.....~
     .....BBBB.....~
     ..............
     ..KK*K..K*KK..(
     ..............
     a..dd..a..dd..>
     .@.......KK...<`,
  ),
].map((each, index) => ({ ...each, boss: index + 1 }));

/** Among narrow bricks a boss is a cell wider on each side. */
export const withWideBoss = (wall: Wall): Wall => ({ ...wall, grid: wall.grid.replaceAll('.BBBB.', 'BBBBBB') });
