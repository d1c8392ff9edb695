import { prepareGradually } from '../kit/prepare-gradually.ts';
import { audioContext, bufferOf, gainOf, limiter } from '../kit/sound.ts';
import { musicVolume } from '../storage/preferences.ts';
import { Sequencer } from './sequencer.ts';
import { keyOf, SAMPLE_RATE, samplesOf } from './synth.ts';
import { TUNES } from './tunes/index.ts';
import type { Note } from './tunes/notation.ts';

const SCHEDULE_EVERY_MS = 100;
/** Notes are handed to the audio clock this early, so that a busy page does not make the tune stumble. */
const LOOKAHEAD_SECONDS = 0.4;
const FADE_SECONDS = 0.03;
/** Keeps the music under the effects. */
const LEVEL = 0.7;
const RECORDED_VOLUME = 70;

/** Plays one tune on Web Audio, from a timer of its own. It keeps its place while it is stopped. */
export class MusicPlayer {
  private readonly sequencer: Sequencer;
  private readonly buffers = new Map<string, AudioBuffer>();

  /** A game with no tune of its own has the lobby's. */
  constructor(name: string, intensity: () => number) {
    this.sequencer = new Sequencer(TUNES[name] ?? TUNES.lobby, intensity);
  }

  /** Synthesises notes ahead of need, as one can cost a frame, until the function that this returns is called. */
  prepare(): () => void {
    const distinct = new Map(this.sequencer.notes.map((note) => [keyOf(note), note]));
    return prepareGradually(audioContext ? distinct.values() : [], (note) => this.bufferOf(note));
  }

  /** Plays until the function that this returns is called. A `recording` takes it instead, at a set volume. */
  play(recording?: AudioNode): () => void {
    if (!limiter) return () => {};
    const output = new GainNode(limiter.context, { gain: 0 });
    const fadeTo = (gain: number): void => {
      output.gain.setTargetAtTime(gain, output.context.currentTime, FADE_SECONDS);
    };
    output.connect(recording ?? limiter);
    const unsubscribe = musicVolume.subscribe((volume) => fadeTo(LEVEL * gainOf(recording ? RECORDED_VOLUME : volume)));
    const timer = setInterval(() => this.schedule(output), SCHEDULE_EVERY_MS);
    return () => {
      clearInterval(timer);
      unsubscribe();
      fadeTo(0);
      setTimeout(() => output.disconnect(), LOOKAHEAD_SECONDS * 1000);
    };
  }

  private schedule(output: AudioNode): void {
    if (audioContext?.state !== 'running') return;
    const { sequencer } = this;
    const now = audioContext.currentTime;
    // After a stop or a stall the tune goes on from where it was, and not with every missed note at once.
    if (sequencer.time < now) sequencer.time = now + FADE_SECONDS;
    while (sequencer.time < now + LOOKAHEAD_SECONDS) {
      const { time } = sequencer;
      for (const note of sequencer.next()) {
        const source = new AudioBufferSourceNode(audioContext, { buffer: this.bufferOf(note) });
        source.connect(output);
        source.start(time);
      }
    }
  }

  private bufferOf(note: Note): AudioBuffer {
    const key = keyOf(note);
    const buffer = this.buffers.get(key) ?? bufferOf(samplesOf(note, this.sequencer.stepSeconds), SAMPLE_RATE);
    this.buffers.set(key, buffer);
    return buffer;
  }
}
