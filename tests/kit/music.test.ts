import { expect, it } from 'vitest';
import { render } from '../../client/music/render.ts';
import { Sequencer } from '../../client/music/sequencer.ts';
import { SAMPLE_RATE } from '../../client/music/synth.ts';
import { TUNES } from '../../client/music/tunes/index.ts';
import { notesOf, STEPS_PER_BAR } from '../../client/music/tunes/notation.ts';
import { fourGames } from '../support/fixture-games.ts';

const ids = fourGames.map(({ id }) => id);

function levelsOf(samples) {
  let [peak, squares] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    peak = Math.max(peak, Math.abs(samples[index]));
    squares += samples[index] ** 2;
  }
  return { peak, decibels: 10 * Math.log10(squares / samples.length) };
}

it.each([...Object.keys(TUNES).map((name) => [name, 0]), ...ids.map((id) => [id, 1])])(
  'plays %s at intensity %i at an even level, with no clipping and no gap where it loops',
  (name, intensity) => {
    const { samples, loopsAt } = render(TUNES[name], intensity);
    const { peak, decibels } = levelsOf(samples);
    expect(peak).toBeLessThan(0.95);
    expect(decibels).toBeGreaterThan(-24);
    expect(decibels).toBeLessThan(-14);
    for (let time = loopsAt - 0.5; time < loopsAt + 0.5; time += 0.05) {
      const slice = samples.subarray(time * SAMPLE_RATE, (time + 0.1) * SAMPLE_RATE);
      expect(levelsOf(slice).decibels, `at ${time} s`).toBeGreaterThan(-40);
    }
  },
);

it.each(ids)('tightens the tune of %s a bar at a time, with more notes and a faster beat', (id) => {
  let intensity = 0;
  const [calm, tense] = [new Sequencer(TUNES[id], () => 0), new Sequencer(TUNES[id], () => intensity)];
  const bar = (sequencer) => {
    const from = sequencer.time;
    const notes = Array.from({ length: STEPS_PER_BAR }, () => sequencer.next()).flat().length;
    return { notes, seconds: sequencer.time - from };
  };
  let before = bar(tense);
  expect(before).toEqual(bar(calm));
  intensity = 1;
  for (let count = 0; count < 4; count++) {
    const now = bar(tense);
    expect(now.notes).toBeGreaterThan(bar(calm).notes);
    expect(now.seconds / before.seconds).toSatisfy((ratio) => ratio > 0.95 && ratio < 0.99);
    before = now;
  }
});

it('reads notes, holds, rests and the notes of a chord, and names a mistake', () => {
  const read = (bars) =>
    notesOf({ chords: 'Am F', parts: [{ instrument: 'bell', bars }] }).flatMap((notes, step) =>
      notes.map(({ pitch, steps }) => `${step}:${pitch}x${steps}`),
    );
  expect(read('C#4 - . 3 x - - Bb4')).toEqual(['0:61x4', '6:60x2', '8:53x6', '8:57x6', '8:60x6', '14:70x2']);
  expect(() => read('C4 D4 E4')).toThrow('has 3 words');
  expect(() => read('H4')).toThrow('"H4" is not a note');
});
