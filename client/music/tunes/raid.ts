// The march's D minor at a gallop, with the brass on top from the start.
import type { Part, Section, Tune } from './notation.ts';

const band: Part[] = [
  { instrument: 'bass', bars: '1 1 8 1 1 8 1 5', transpose: -24 },
  { instrument: 'pad', bars: 'x' },
  { instrument: 'kick', bars: 'x x x x' },
  { instrument: 'snare', bars: '. x . x | . x . x | . x . x | . . . . x . . . x . x . x x x x' },
  { instrument: 'hat', bars: '. x . x . x . x' },
  { instrument: 'pluck', bars: '8 5 3 5 8 5 3 5 8 5 3 5 8 5 3 1', from: 0.3, volume: 0.8 },
  { instrument: 'crash', bars: 'x | .', from: 0.6 },
];

const siege: Section = {
  chords: 'Dm | Eb | Dm | C | Dm | Eb | Gm | A',
  parts: [
    ...band,
    {
      instrument: 'brass',
      bars: `D5 - - A4 D5 - F5 - | G5 - - - Eb5 - Bb4 - | D5 - - A4 D5 F5 A5 - | G5 - E5 - C5 - . . |
        D5 - - A4 D5 - F5 - | G5 - - - Bb5 - G5 - | D6 - C6 Bb5 A5 - G5 - | A5 - - - C#6 - E6 .`,
    },
  ],
};

export const raid: Tune = { tempo: 150, sections: [siege, siege] };
