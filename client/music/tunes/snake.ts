// A snake charmer's reed over hand drums, in E Phrygian dominant. The melody winds by small steps.
import type { Part, Section, Tune } from './notation.ts';

const band: Part[] = [
  { instrument: 'bass', bars: '1 - - 5 - - 8 5', transpose: -24 },
  { instrument: 'pad', bars: 'x x' },
  { instrument: 'kick', bars: 'x . . . x . . .' },
  { instrument: 'tom', bars: '. x . x . . x .', volume: 0.8 },
  { instrument: 'hat', bars: 'x . x x x . x . x . x x x . x x', from: 0.25 },
  { instrument: 'pluck', bars: '1 . 5 8 . 5 3 . 1 . 5 8 . 5 3 5', from: 0.5, volume: 1.2 },
  { instrument: 'snare', bars: '. . x . . . x . | . . . . x . . x . . . . x . x x', from: 0.5, volume: 0.7 },
  { instrument: 'pluck', bars: '. 8 . 5 . 8 . 3 . 8 . 5 . 8 . 5', transpose: 12, from: 0.75 },
  { instrument: 'kick', bars: '. . . x . . . x', from: 0.75, volume: 0.7 },
];

const coil: Section = {
  chords: 'E | E | F | E | Am | Dm | F | E',
  parts: [
    ...band,
    {
      instrument: 'reed',
      bars: `E5 - F5 G#5 B5 - G#5 F5 | G#5 - F5 E5 - - . B4 | C5 - F5 A5 C6 - A5 F5 | G#5 A5 G#5 F5 E5 - . . |
        A5 - B5 C6 B5 A5 E5 - | F5 - A5 - D5 - E5 F5 | A5 G#5 A5 F5 C5 - D5 F5 | E5 - - - - - . B4`,
    },
  ],
};

const chase: Section = {
  chords: 'Am | G | F | E | Am | G | F | E',
  parts: [
    ...band,
    {
      instrument: 'bell',
      bars: `C6 - - B5 A5 - E5 - | B5 - - A5 G5 - D5 - | A5 - - G5 F5 - C5 F5 | G#5 - B5 - E5 - . . |
        C6 - E6 D6 C6 B5 A5 - | B5 - D6 C6 B5 A5 G5 - | A5 - C6 A5 F5 - A5 F5 | E5 F5 G#5 F5 E5 - B4 -`,
    },
  ],
};

export const snake: Tune = { tempo: 110, sections: [coil, coil, chase] };
