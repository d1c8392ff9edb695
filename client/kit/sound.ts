import { ZZFX } from 'zzfx';
import { clamp } from '../../shared/core/maths.ts';
import { allows, attempt } from '../storage/blocked.ts';
import { effectsVolume, muted } from '../storage/preferences.ts';
import type { Sound } from './view.ts';

/** Copies of one sound that start closer together than this would only add up to a loud one. */
const MIN_SECONDS_APART = 0.035;

/** Undefined where Web Audio is turned off, as in Safari's Lockdown Mode. */
export const audioContext = attempt('sound', () => new AudioContext());
/** What is heard goes into this. */
export const limiter = audioContext && new DynamicsCompressorNode(audioContext);
limiter?.connect(limiter.context.destination);
const made = new WeakMap<Sound, { buffer: AudioBuffer; playedAt: number }>();

function wake(): void {
  if (audioContext && audioContext.state !== 'running') void allows('sound', () => audioContext.resume());
}

// Browsers start audio only from a gesture, and phones stop it for a call, so every gesture wakes it.
for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
  addEventListener(gesture, wake, true);
}

// An iPhone's silent switch mutes Web Audio unless it counts as playback. Muted, the page lets other apps' music play.
const { audioSession } = navigator as { audioSession?: { type: string } };
muted.subscribe((isMuted) => {
  if (audioSession) audioSession.type = isMuted ? 'ambient' : 'playback';
});

/** The gain for a volume from 0 to 100. Squared, so that equal steps sound about equal. */
export const gainOf = (volume: number): number => (clamp(volume, 0, 100) / 100) ** 2;

export function bufferOf(samples: ArrayLike<number>, sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** Synthesises a sound, once. */
export function prepareSound(sound: Sound): { buffer: AudioBuffer; playedAt: number } {
  const ready = made.get(sound) ?? { buffer: bufferOf(ZZFX.buildSamples(...sound), ZZFX.sampleRate), playedAt: -1 };
  made.set(sound, ready);
  return ready;
}

/** A sound that goes `into` a recording is not heard, and so ignores mute and the volume. */
export function playSound(sound: Sound, { pitch = 1, volume = 1, pan = 0, delay = 0, into = limiter } = {}): void {
  const isHeard = into === limiter;
  // A suspended context would save sounds up, and play them all at once on waking.
  if ((isHeard && muted.peek()) || !into || audioContext?.state !== 'running') return;
  const ready = prepareSound(sound);
  const at = audioContext.currentTime + delay;
  if (Math.abs(at - ready.playedAt) < MIN_SECONDS_APART) return;
  ready.playedAt = at;
  const source = new AudioBufferSourceNode(audioContext, { buffer: ready.buffer, playbackRate: pitch });
  source
    .connect(new StereoPannerNode(audioContext, { pan }))
    .connect(new GainNode(audioContext, { gain: ZZFX.volume * volume * (isHeard ? gainOf(effectsVolume.peek()) : 1) }))
    .connect(into);
  source.start(at);
}
