import { classic } from './classic.ts';
import { type Wall, wall } from './wall.ts';

/** Each has rows that move. */
export const MIDDLE: Wall[] = [
  classic('Orchard', '.........>'),
  classic('Rocket', '.))))))))))'),
  classic('Ghost Ship', '.)))))))).<'),
  classic('Pinball', '....>...<'),
  classic('Heartbeat', '..))))))))'),
  wall(
    'Rush Hour',
    `.dd....ee..kk.>
     dd*d..e*eekkkk>
     ..............
     ..hh....GG....<
     .hh*h..GG*G...<
     ..............
     ff...jj...KK..>
     f*f.jjjj..KKK.>`,
  ),
  wall(
    'Night Train',
    `.K..K.........<
     ..K...........<
     .dd.d.........<
     .dddd.hhh.fff.<
     dd*dd.h*h.f*f.<
     .a.a..a.a.a.a.<
     ..............
     FF.FF.FF.FF.FF`,
  ),
  wall(
    'Flying Saucer',
    `......hh......)
     .....hGGh.....)
     ...jjj**jjj...)
     ..jfjfjjfjfj..)
     ....aaaaaa....)
     ..............
     .KK........KK.
     K*KK..ff..KK*K`,
  ),
  wall(
    'Serpent',
    `...GGGGGG*Kd..)
     ..gg..........)
     ...GG*GGGGG...(
     ..........gg..(
     ...GGGGG*GG...)
     ..gg..........)
     ...GGG*GGGGy..(`,
  ),
  wall(
    'Big Wave',
    `....KKK.......
     ..iihh.K...ff.
     .iih*......ff.
     iihhh.........
     hh.hh*hh.hh*h.>
     i*ii.ii.i*ii.i<
     .jj.jj.jj.jj.j>`,
  ),
  wall(
    'Beehive',
    `f.....f...f...>
     ..............
     .....eeee.....
     ....ffffff....
     ...ee*!!*ee...
     ...ffffffff...
     ....ee..ee....
     ..............
     .fa...fa...fa.<`,
  ),
  wall(
    'Loom',
    `..dddd**dddd..)
     ..eeeeeeeeee..(
     ..............
     ..ff*ffff*ff..)
     ..gggggggggg..(
     ..............
     ..hh.a..a.hh..)`,
  ),
  wall(
    'Balloons',
    `..dd......GG..)
     ..d*d....G*G..)
     ..dd..ff..GG..)
     ...K.f**f.K...)
     ......ff......)
     ......K.......)
     ..............
     KKK...KK*K....<
     .KK....KK.....<`,
  ),
];
