// Endings. Each is in the lobby's key, and leads into its tune.

import { lobby } from './lobby.ts';
import type { Section, Tune } from './notation.ts';

const rest: Section = { chords: 'C', parts: [] };
const thenLobby = (fanfare: Section): Tune => ({ ...lobby, intro: [fanfare, rest] });

export const won = thenLobby({
  chords: 'C F | G C | C',
  parts: [
    {
      instrument: 'brass',
      bars: 'G4 C5 E5 G5 - - E5 G5 A5 - F5 A5 C6 - A5 - | B5 - G5 A5 B5 - D6 - C6 - - - - - - - | - .',
    },
    { instrument: 'pad', bars: 'x x | x x | - .', volume: 1.6 },
    { instrument: 'bass', bars: '1 5 1 5 | 1 5 1 - | - .', transpose: -24 },
    { instrument: 'snare', bars: 'x . x . | x . x x x x x x x . . . . . . . | .', volume: 0.7 },
    { instrument: 'crash', bars: 'x | . x | .' },
  ],
});

export const lost = thenLobby({
  chords: 'Cm Fm | G Cm',
  parts: [
    { instrument: 'reed', bars: 'G5 - Eb5 C5 Ab5 - F5 C5 | D5 Eb5 D5 B4 C5 - - -' },
    { instrument: 'pad', bars: 'x x' },
    { instrument: 'bass', bars: '1 1', transpose: -24 },
    { instrument: 'tom', bars: '. | . x' },
  ],
});

export const champion = thenLobby({
  chords: 'C | F G | Ab Bb | C | C',
  parts: [
    {
      instrument: 'brass',
      bars: `C5 - - G4 C5 - E5 - G5 - - - E5 - G5 - | A5 - F5 A5 B5 - G5 B5 | C6 - Ab5 C6 D6 - Bb5 D6 | E6 - D6 E6 C6 - - - | - .`,
    },
    { instrument: 'brass', bars: '3 5 | 3 3 | 3 3 | 5 3 | - .', volume: 0.5 },
    { instrument: 'pluck', bars: '1 3 5 8 1 3 5 8 1 3 5 8 1 3 5 8', transpose: 12 },
    { instrument: 'pad', bars: 'x x', volume: 1.3 },
    { instrument: 'bass', bars: '1 5 1 5 | 1 5 1 5 | 1 5 1 5 | 1 5 1 - | - .', transpose: -24 },
    { instrument: 'kick', bars: 'x x | x x | x x x x | x x | .', volume: 0.8 },
    { instrument: 'snare', bars: '. x . x | . x . x | . . x x . . x x . . x x x x x x | x . x . | .', volume: 0.7 },
    { instrument: 'crash', bars: 'x | . | x | x x | .' },
  ],
});

/** Twice as fast as it would be counted, for enough strokes. It swells for about as long as the podium takes. */
export const drumRoll: Tune = {
  tempo: 260,
  sections: [0.4, 0.5, 0.6, 0.75, 0.9, 1.05, 1.2].map((volume) => ({
    chords: 'G',
    parts: [
      { instrument: 'snare', bars: 'x x x x x x x x x x x x x x x x', volume },
      { instrument: 'bass', bars: '1 1 1 1', transpose: -12, volume: volume * 0.7 },
    ],
  })),
};
