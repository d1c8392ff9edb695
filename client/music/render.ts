import { Sequencer } from './sequencer.ts';
import { keyOf, SAMPLE_RATE, samplesOf } from './synth.ts';
import type { Tune } from './tunes/notation.ts';

/** How far a rendering goes on past the point where the tune loops. */
const OVERLAP_SECONDS = 2;

/** Mixes a tune once through and into its repeat, for tests and scripts. `loopsAt` is in seconds. */
export function render(tune: Tune, intensity: number): { samples: Float32Array; loopsAt: number } {
  const sequencer = new Sequencer(tune, () => intensity);
  const sounds: { start: number; samples: Float32Array }[] = [];
  const made = new Map<string, Float32Array>();
  const step = (): void => {
    const start = Math.round(sequencer.time * SAMPLE_RATE);
    for (const note of sequencer.next()) {
      const samples = made.get(keyOf(note)) ?? samplesOf(note, sequencer.stepSeconds);
      made.set(keyOf(note), samples);
      sounds.push({ start, samples });
    }
  };
  while (sequencer.loops === 0) step();
  const loopsAt = sequencer.time;
  while (sequencer.time < loopsAt + OVERLAP_SECONDS) step();
  const mix = new Float32Array(Math.round(sequencer.time * SAMPLE_RATE));
  for (const { start, samples } of sounds) {
    const length = Math.min(samples.length, mix.length - start);
    for (let index = 0; index < length; index++) mix[start + index] += samples[index];
  }
  return { samples: mix, loopsAt };
}
