// An easy shuffle in C major, quiet enough to talk over.
import type { Part, Section, Tune } from './notation.ts';

const band: Part[] = [
  { instrument: 'bass', bars: '1 - - 5 8 - 5 -', transpose: -24, volume: 0.8 },
  { instrument: 'pad', bars: 'x', volume: 0.8 },
  { instrument: 'pluck', bars: '. . x . . x . .', volume: 0.6 },
  { instrument: 'kick', bars: 'x . x .', volume: 0.5 },
  { instrument: 'snare', bars: '. x . x', volume: 0.3 },
  { instrument: 'hat', bars: 'x . x x x . x x', volume: 0.6 },
];

const welcome: Section = {
  chords: 'C | Am | F | G | C | Am | Dm G | C',
  parts: [
    ...band,
    {
      instrument: 'bell',
      volume: 0.75,
      bars: `E5 - G5 E5 - C5 D5 E5 | - - C5 A4 - - . . | A4 - C5 F5 - E5 F5 A5 | G5 - - D5 - - . . |
        E5 - G5 E5 - C5 D5 E5 | - - A5 C6 - - B5 A5 | F5 - A5 F5 D5 - B4 D5 | C5 - - - - - . .`,
    },
  ],
};

const stroll: Section = {
  chords: 'F | Fm | Em | A | Dm | D | G | G',
  parts: [
    ...band,
    {
      instrument: 'reed',
      volume: 0.6,
      bars: `A5 - - G5 F5 - C5 - | Ab5 - - G5 F5 - C5 - | G5 - - E5 B4 - E5 G5 | A5 - - E5 C#5 - . . |
        F5 - - E5 D5 - A5 - | F#5 - - E5 D5 - A5 - | G5 - B5 - D6 - B5 A5 | G5 - F5 - D5 - - .`,
    },
  ],
};

export const lobby: Tune = { tempo: 104, swing: 0.25, sections: [welcome, welcome, stroll] };
