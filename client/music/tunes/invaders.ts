// A march in D minor. The bass steps down, as the aliens do.
import type { Part, Section, Tune } from './notation.ts';

const band: Part[] = [
  { instrument: 'bass', bars: '8 . 5 . 3 . 1 .', transpose: -24 },
  { instrument: 'pad', bars: 'x x' },
  { instrument: 'kick', bars: 'x . x .' },
  { instrument: 'hat', bars: '. x . x . x . x' },
  { instrument: 'snare', bars: '. x . x | . . . . x . . . . . x x x . x .', from: 0.25 },
  { instrument: 'pluck', bars: '1 5 8 5 3 5 8 5 1 5 8 5 3 5 8 5', from: 0.5 },
  { instrument: 'bass', bars: '. 1 . 1 . 1 . 1', transpose: -12, from: 0.75, volume: 0.7 },
  { instrument: 'crash', bars: 'x | . | . | .', from: 0.75 },
];

const march: Section = {
  chords: 'Dm | Dm | Bb | A | Dm | F | Gm A | Dm',
  parts: [
    ...band,
    {
      instrument: 'square',
      bars: `D5 - . D5 F5 - A5 - | G#5 A5 - F5 D5 - . . | D5 - . D5 F5 - Bb5 - | A5 - G5 E5 C#5 - . . |
        D5 - . D5 F5 - A5 - | C6 - - A5 F5 - A5 - | Bb5 A5 G5 F5 E5 - C#5 - | D5 - - - . . A4 C5`,
    },
  ],
};

const defence: Section = {
  chords: 'Bb | C | Am | Dm | Gm | C | Bb | A',
  parts: [
    ...band,
    {
      instrument: 'brass',
      bars: `F5 - - - - D5 F5 Bb5 | G5 - - - - E5 G5 C6 | C6 - - A5 E5 - G5 - | F5 - E5 F5 D5 - - . |
        Bb5 - - A5 G5 - D5 - | E5 - G5 - C6 - - - | D6 - - C6 Bb5 - F5 - | E5 - A5 - C#6 - A5 .`,
    },
  ],
};

export const invaders: Tune = { tempo: 112, sections: [march, march, defence] };
