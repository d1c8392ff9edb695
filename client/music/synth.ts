// The instruments. They need no Web Audio, so tests measure the very samples that a browser plays.
import { roll, seededRng } from '../../shared/core/random.ts';
import { type Drum, isDrum, type Note, type Pitched } from './tunes/notation.ts';

export const SAMPLE_RATE = 32_000;

interface Voice {
  level: number;
  /** The strength of each harmonic, from the fundamental up. */
  harmonics: number[];
  /** Seconds to rise, and then to fall to about a third. */
  attack: number;
  decay: number;
  /** As a share of the frequency. It sets in as a note is held. */
  vibrato?: number;
}

const VOICES: Record<Pitched, Voice> = {
  square: { level: 0.17, harmonics: [1, 0, 0.33, 0, 0.2, 0, 0.12], attack: 0.004, decay: 0.9, vibrato: 0.007 },
  brass: { level: 0.14, harmonics: [1, 0.6, 0.4, 0.25, 0.16, 0.1, 0.06], attack: 0.015, decay: 1.6, vibrato: 0.008 },
  reed: { level: 0.15, harmonics: [0.9, 0.25, 0.6, 0.1, 0.3, 0.05], attack: 0.025, decay: 1.2, vibrato: 0.012 },
  bell: { level: 0.22, harmonics: [1, 0.25, 0, 0.2], attack: 0.003, decay: 0.45 },
  pluck: { level: 0.06, harmonics: [1, 0.7, 0.35, 0, 0.2, 0.2, 0.1], attack: 0.003, decay: 0.14 },
  pad: { level: 0.035, harmonics: [1, 0.4, 0.2, 0.1], attack: 0.08, decay: 3, vibrato: 0.003 },
  // Rich in harmonics, as a phone's speaker cannot play the fundamental.
  bass: { level: 0.15, harmonics: [1, 0.6, 0.4, 0.25, 0.18, 0.12, 0.08], attack: 0.004, decay: 0.5 },
};

const TURN = 2 * Math.PI;

/** A sine whose frequency drops quickly from `high` to `low`. */
const thump = (time: number, high: number, low: number): number =>
  Math.sin(TURN * (low * time + ((high - low) / 35) * (1 - Math.exp(-35 * time))));

const DRUMS: Record<Drum, { seconds: number; wave(time: number, noise: number, hiss: number): number }> = {
  kick: { seconds: 0.18, wave: (time) => 0.26 * thump(time, 190, 50) },
  tom: { seconds: 0.2, wave: (time) => 0.15 * thump(time, 300, 140) },
  snare: { seconds: 0.16, wave: (time, noise) => 0.13 * noise + 0.07 * thump(time, 320, 190) },
  hat: { seconds: 0.05, wave: (_time, _noise, hiss) => 0.06 * hiss },
  crash: { seconds: 1, wave: (_time, _noise, hiss) => 0.08 * hiss },
};

const TABLE_SIZE = 1024;
const RELEASE_SECONDS = 0.03;
const VIBRATO_HERTZ = 5.5;

/** One cycle of each voice. */
const tables = new Map<Voice, Float32Array>(
  Object.values(VOICES).map((voice) => [
    voice,
    new Float32Array(TABLE_SIZE).map((_, index) =>
      voice.harmonics.reduce((total, gain, at) => total + gain * Math.sin((TURN * (at + 1) * index) / TABLE_SIZE), 0),
    ),
  ]),
);

function drumSamples(drum: Drum): Float32Array {
  const { seconds, wave } = DRUMS[drum];
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  const rng = seededRng(1);
  let before = 0;
  for (let index = 0; index < samples.length; index++) {
    const noise = roll(rng, 2001) / 1000 - 1;
    samples[index] = wave(index / SAMPLE_RATE, noise, (noise - before) / 2) * (1 - index / samples.length) ** 2;
    before = noise;
  }
  return samples;
}

function voiceSamples(voice: Voice, pitch: number, seconds: number): Float32Array {
  const { level, attack, decay, vibrato = 0 } = voice;
  const table = tables.get(voice) as Float32Array;
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  const stride = (440 * 2 ** ((pitch - 69) / 12) * TABLE_SIZE) / SAMPLE_RATE;
  const fade = Math.exp(-1 / (decay * SAMPLE_RATE));
  let [phase, gain, bend] = [0, level, 1];
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    if (index % 64 === 0) bend = 1 + vibrato * Math.min(1, time * 3) * Math.sin(TURN * VIBRATO_HERTZ * time);
    const envelope = Math.min(1, time / attack, (seconds - time) / RELEASE_SECONDS);
    samples[index] = table[Math.floor(phase) % TABLE_SIZE] * gain * envelope;
    phase += stride * bend;
    gain *= fade;
  }
  return samples;
}

/** Notes with the same key have the same samples. */
export const keyOf = ({ instrument, pitch, steps, volume }: Note): string =>
  `${instrument} ${pitch} ${steps} ${volume}`;

export function samplesOf({ instrument, pitch, steps, volume }: Note, stepSeconds: number): Float32Array {
  const samples = isDrum(instrument)
    ? drumSamples(instrument)
    : voiceSamples(VOICES[instrument], pitch, steps * stepSeconds);
  for (let index = 0; index < samples.length; index++) samples[index] *= volume;
  return samples;
}
