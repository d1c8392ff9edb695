// Disco in G major. The melody bounces off the beat, over a bass that bounces by octaves.
import type { Part, Section, Tune } from './notation.ts';

const band: Part[] = [
  { instrument: 'bass', bars: '1 - 8 . 1 - 8 . 1 - 8 . 5 - 8 .', transpose: -24 },
  { instrument: 'pluck', bars: '. x . x . . x .', volume: 0.8 },
  { instrument: 'kick', bars: 'x x x x', volume: 0.85 },
  { instrument: 'hat', bars: '. x . x . x . x' },
  { instrument: 'snare', bars: '. x . x', from: 0.25, volume: 0.8 },
  { instrument: 'pad', bars: 'x x', transpose: 12, from: 0.5 },
  { instrument: 'hat', bars: '. x . x . x . x . x . x . x . x', from: 0.5, volume: 0.6 },
  { instrument: 'pluck', bars: '8 5 3 8 5 3 8 5 3 8 5 3 8 5 3 5', transpose: 12, from: 0.75 },
  { instrument: 'tom', bars: '. | . | . | . . . . . . . . . . x x . x x x', from: 0.75 },
];

const rally: Section = {
  chords: 'G | Em | C | D | G | Em | Am D | G',
  parts: [
    ...band,
    {
      instrument: 'bell',
      bars: `B4 D5 . G5 . D5 B5 - | . G5 . E5 G5 - E5 . | C5 E5 . G5 . E5 A5 - | . F#5 . D5 E5 F#5 A5 . |
        B4 D5 . G5 . D5 B5 - | . D6 . B5 G5 - E5 . | C6 - A5 E5 F#5 - A5 - | G5 - . D5 G5 - - .`,
    },
  ],
};

const breakthrough: Section = {
  chords: 'C | D | Bm | Em | C | Cm | G A | D',
  parts: [
    ...band,
    {
      instrument: 'square',
      bars: `E5 - - G5 - - C6 - | A5 - - F#5 - - D5 - | D5 - - F#5 - - B5 - | G5 - - E5 - - B4 - |
        E5 - - G5 - - C6 - | Eb6 - - C6 - - G5 - | B5 - G5 - C#6 - A5 - | D6 - . A5 . F#5 D5 -`,
    },
  ],
};

export const breakout: Tune = { tempo: 120, sections: [rally, rally, breakthrough] };
