// Small pictures of upgrades and twists, a row to a word.
import { golden } from './art.ts';

export const ICONS = {
  golden,
  helmet: '111111111 1ww222223 1w2222223 122222223 122222223 .2222223. .2222223. ..22223.. ....3....',
  brakes: '..22222.. .2222222. 222222222 2wwwwwww2 2wwwwwww2 222222222 222222223 .2222223. ..33333..',
  scissors: 'w.......w ww.....ww .ww...ww. ..ww.ww.. ...www... .222.222. 2..2.2..2 2..2.2..2 .22...22.',
  hourglass: '222222222 .w.....w. .wyyyyyw. ..wyyyw.. ...wyw... ..w.y.w.. .w.yyy.w. .wyyyyyw. 222222222',
  crown: '1...1...1 2..222..2 22.222.22 222222222 22w2w2w22 222222222 333333333',
  sprout: '111...... 1222..122 .2222.223 ..222223. ....22... ....2.... ....2.... .uuuuuuu. uuuuuuuuu',
  speed: 'oo..yy... .oo..yy.. ..oo..yy. ...oo..yy ..oo..yy. .oo..yy.. oo..yy...',
  runner: '....ugg.. .rrrurrr. rwwrrwwrr rwkrrwkrr rrrrrrrrr .rrrrrrr. .w.....w. w.......w',
  noWalls: '....c.... ...ccc... ....c.... .c..c..c. ccccccccc .c..c..c. ....c.... ...ccc... ....c....',
};
