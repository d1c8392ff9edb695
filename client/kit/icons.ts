// Upgrades that do the same in several games look the same, so that a picture is learnt once.
export const COMMON_ICONS = {
  magnet: `.y.y....y.y. ............ wwww....wwww eeee....eeee 1223....1223 1223....1223 1223....1223
    12223..12223 .1222222223. ..33333333..`,
  points: `...1111111... ..1w1122213.. .1w112222133. 1111111111111 .12221222133. ..122122133.. ...1212133...
    ....12133.... .....123..... ......3......`,
};
