// Writes every tune, calm and tense, as WAV files: npx tsx scripts/render-music.ts FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../client/music/render.ts';
import { SAMPLE_RATE } from '../client/music/synth.ts';
import { TUNES } from '../client/music/tunes/index.ts';

/** Mono, 16 bits. */
function wavOf(samples: Float32Array): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF....WAVEfmt ....................data');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16); // The format chunk's length
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(2 * SAMPLE_RATE, 28); // Bytes a second
  file.writeUInt16LE(2, 32); // Bytes a sample
  file.writeUInt16LE(16, 34); // Bits a sample
  file.writeUInt32LE(2 * samples.length, 40);
  for (const [index, sample] of samples.entries()) file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * index);
  return file;
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name a folder to write the tunes to.');
  process.exit(2);
}
mkdirSync(folder, { recursive: true });
for (const [name, tune] of Object.entries(TUNES)) {
  const layered = tune.sections.some(({ parts }) => parts.some(({ from }) => from));
  for (const intensity of layered ? [0, 1] : [0]) {
    const { samples, loopsAt } = render(tune, intensity);
    const path = join(folder, `${name}${intensity ? '-tense' : ''}.wav`);
    writeFileSync(path, wavOf(samples));
    console.log(`${path} loops at ${loopsAt.toFixed(1)} s`);
  }
}
