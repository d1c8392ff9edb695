// Brass in A minor, climbing over a galloping bass.
import type { Part, Section, Tune } from './notation.ts';

const band: Part[] = [
  { instrument: 'bass', bars: '1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 5', transpose: -24 },
  { instrument: 'pad', bars: 'x x' },
  { instrument: 'kick', bars: 'x . . x x . . .', volume: 0.8 },
  { instrument: 'hat', bars: 'x x x x x x x x' },
  { instrument: 'snare', bars: '. x . x | . x . x | . x . x | . . . . x . . . x . x . x x x x', from: 0.25 },
  { instrument: 'pluck', bars: '1 3 5 8 1 3 5 8 1 3 5 8 5 3 5 8', transpose: 12, from: 0.5 },
  { instrument: 'crash', bars: 'x | . | . | .', from: 0.5 },
  { instrument: 'square', bars: '3 - . 5 - . 8 -', from: 0.75, volume: 0.45 },
  { instrument: 'kick', bars: '. x . . . x . x', from: 0.75, volume: 0.55 },
];

const launch: Section = {
  chords: 'Am | F | G | C | Am | F | G | E',
  parts: [
    ...band,
    {
      instrument: 'brass',
      bars: `A4 - - E5 - - A5 - | G5 - F5 - E5 - F5 - | D5 - - G5 - - B5 - | C6 - B5 G5 E5 - - . |
        A4 - - E5 - - A5 - | C6 - A5 - F5 - A5 C6 | D6 - - B5 - - G5 - | B5 - - - G#5 - E5 .`,
    },
  ],
};

const soar: Section = {
  chords: 'F | G | Em | Am | Dm | G | Bb | E',
  parts: [
    ...band,
    {
      instrument: 'square',
      bars: `A5 - - - - G5 A5 C6 | B5 - - - G5 - D5 - | G5 - - - - E5 G5 B5 | C6 - B5 - A5 - E5 - |
        F5 - - A5 - - D6 - | D6 - C6 - B5 - G5 - | F5 - - Bb5 - - D6 - | E6 - - - B5 - G#5 -`,
    },
  ],
};

export const shooter: Tune = { tempo: 140, sections: [launch, launch, soar] };
