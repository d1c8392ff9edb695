// Tunes are written as in a tracker. `|` parts the bars, and the words of a bar share its time equally:
//
//   C5 F#4 Bb3   a note                      1 3 5 8   that note of the current chord, upward from its root
//   x            the whole chord, or a drum  - .       hold the last note; rest

export const STEPS_PER_BAR = 16;

export type Drum = 'kick' | 'snare' | 'hat' | 'tom' | 'crash';
export type Pitched = 'square' | 'brass' | 'reed' | 'bell' | 'pluck' | 'pad' | 'bass';
export type Instrument = Drum | Pitched;

export interface Part {
  instrument: Instrument;
  /** Repeats until the section ends. */
  bars: string;
  /** The intensity at which it joins in. */
  from?: number;
  /** Semitones to add. Chords lie around middle C. */
  transpose?: number;
  volume?: number;
}

export interface Section {
  /** Major and minor triads, such as `Dm | Bb A`. They set the section's length. */
  chords: string;
  parts: Part[];
}

export interface Tune {
  /** Beats a minute, at an intensity of 0. */
  tempo: number;
  /** How late every second eighth note comes, as a share of its length. */
  swing?: number;
  /** Played once, before `sections`, which loop. */
  intro?: Section[];
  sections: Section[];
}

export interface Note {
  instrument: Instrument;
  /** As in MIDI: 60 is middle C. */
  pitch: number;
  steps: number;
  from: number;
  volume: number;
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11, '#': 1, b: -1, '': 0 };
/** Roots lie in the octave from the F below middle C, so that a change of chord is never a great leap. */
const LOWEST_ROOT = 53;

/** A word for every step. */
function wordsOf(bars: string): string[] {
  return bars.split('|').flatMap((bar) => {
    const words = bar.trim().split(/\s+/);
    if (STEPS_PER_BAR % words.length !== 0) throw new Error(`The bar "${bar.trim()}" has ${words.length} words.`);
    return words.flatMap((word) => [word, ...Array<string>(STEPS_PER_BAR / words.length - 1).fill('-')]);
  });
}

function triadOf(name: string): number[] {
  const [, letter, accidental, minor] = /^([A-G])([#b]?)(m?)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a chord.`);
  const root = LOWEST_ROOT + ((SEMITONES[letter] + SEMITONES[accidental] - SEMITONES.F + 12) % 12);
  return [root, root + (minor ? 3 : 4), root + 7];
}

function pitchesOf(word: string, chord: number[]): number[] {
  if (word === 'x') return chord;
  const degree = { 1: chord[0], 3: chord[1], 5: chord[2], 8: chord[0] + 12 }[word];
  if (degree) return [degree];
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(word) ?? [];
  if (!letter) throw new Error(`"${word}" is not a note.`);
  return [12 * (Number(octave) + 1) + SEMITONES[letter] + SEMITONES[accidental]];
}

export const isDrum = (instrument: Instrument): instrument is Drum =>
  ['kick', 'snare', 'hat', 'tom', 'crash'].includes(instrument);

/** The notes that start on each step of a section. */
export function notesOf({ chords, parts }: Section): Note[][] {
  const lines = parts.map(({ bars }) => wordsOf(bars));
  let chord: number[] = [];
  return wordsOf(chords).map((change, step) => {
    if (change !== '-') chord = triadOf(change);
    return parts.flatMap(({ instrument, from = 0, transpose = 0, volume = 1 }, index) => {
      const line = lines[index];
      const at = step % line.length;
      if (line[at] === '-' || line[at] === '.') return [];
      if (isDrum(instrument)) return [{ instrument, pitch: 0, steps: 1, from, volume }];
      let steps = 1;
      while (line[at + steps] === '-') steps++;
      return pitchesOf(line[at], chord).map((pitch): Note => {
        return { instrument, pitch: pitch + transpose, steps, from, volume };
      });
    });
  });
}
