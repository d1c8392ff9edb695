// The left half of each boss, 22 by 20. The right half is its mirror image.
import type { Art } from '../../kit/view.ts';

const foreman = `
  .............yyyyyyyww
  ........yyyyyyyyyyoyww
  .....yyyyyyyyyyyyyoyyy
  ....yyyyyyyyyyyyyyoyyy
  .ooooooooooooooooooooo
  ....444444444444444444
  ee..122kkk222222222222
  esss1222wkkkk222222222
  esss1222wwwkkkk2222222
  es..1222wwwrrww2222221
  es..1222wwwrrww2222211
  es..122233333332222233
  es..122222222222222222
  eee.1222kkkkkkkkkkkkkk
  e.e.1222kwwkwwkwwkwwkw
  e.e.1222kkkkkkkkkkkkkk
  e.e.1322kwwkwwkwwkwwkw
  ....1332kkkkkkkkkkkkkk
  .....33333333333333333
  ......ss..ss..ss..ss..`;

const kraken = `
  .............111111111
  .........1111222222222
  .12....111222w12222222
  1223..1122222112222122
  12.3..1222222222222222
  12...1222kkk2222222222
  12...1222ykkkk22222222
  123..1222yyyykkk222222
  .23..1222yykkyyy222222
  .223.1222yykkyyy222222
  ..22332222yyyyy2222222
  ...2222222233322222kkk
  .....3222222222222kwkk
  ..12222332222222222kkk
  .1223..122332223222222
  1223..1223.1223.1223.1
  123..1223..123..123..1
  1p3..1p3..1p3...1p3..1
  .23..123..123...123...
  ..3...233..233...233..`;

const boneKing = `
  .....y.....y.....y...y
  .....yy...yyy...yyy.yy
  .....yyy.yyyyy.yyyyyyr
  .....yyyyyycyyyyyyyyrr
  .....ooooooooooooooooo
  11..wwwwwwwwwwwwwwwwww
  122ewwwwwwwwwwwwwwwkww
  .23ewwkkkkwwwwwwwwwwww
  ..3ewwkkkkkkkkkwwwwwww
  ...ewwkkk1221kkkkwwwww
  ...ewwkkk2222kkkkwwwww
  ..3ewwwkkk22kkkkwwwwwk
  .23eewwwwkkkkkwwwwwwkk
  122.eeewwwwwwwwwwwwwkk
  11....eeewwwwwwwwwwwww
  ........ewwkwwkwwkwwkw
  ........ekkkkkkkkkkkkk
  ........ewwkwwkwwkwwkw
  ........eewwwwwwwwwwww
  .........eeeeeeeeeeeee`;

export const bossArt: Record<string, readonly Art[]> = {
  boss: [foreman, kraken, boneKing],
  /** Red and hollow, so that nobody takes it for a fireball. */
  spark: [
    '...w... .y.r.y. ..rrr.. wrrkrrw ..rrr.. .y.r.y. ...w...',
    'w..y..w .r...r. ..rrr.. y.rkr.y ..rrr.. .r...r. w..y..w',
  ],
};
