import { playSound } from '../kit/sound.ts';
import type { Sound } from '../kit/view.ts';

const NOTE: Sound = [0.7, 0, 440, 0.005, 0.06, 0.12, 1, 1.6];
const NOTE_MS = 110;

/** In semitones above A. */
const JINGLES = {
  count: [0],
  go: [12],
  calledUp: [7, 12, 16, 12, 16, 19],
  won: [3, 7, 10, 15, 10, 15],
  standings: [0, 4, 7, 12],
  lost: [-2, -5, -9, -14],
};

/** The room's own sounds, as opposed to a game's. */
export function jingle(name: keyof typeof JINGLES): void {
  JINGLES[name].forEach((semitones, index) => {
    // Scheduled on the audio clock: a hidden tab's timers are too slow for a tune.
    playSound(NOTE, { pitch: 2 ** (semitones / 12), delay: (index * NOTE_MS) / 1000 });
  });
}
