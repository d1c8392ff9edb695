// Records part of a replay as a video. The browser's own recorder works on plain HTTP, where WebCodecs does not.
import { formatNumber, isolate } from '../../../shared/text/locale.ts';
import type { Watchable } from '../../features/highlights/stored.ts';
import { canvasOf } from '../../kit/art.ts';
import { drawOnCanvas } from '../../kit/canvas-renderer.ts';
import { DrawList } from '../../kit/draw-list.ts';
import { Painter } from '../../kit/painter.ts';
import { colourOfSeat, PALETTE } from '../../kit/palette.ts';
import { audioContext, playSound } from '../../kit/sound.ts';
import { SpriteAtlas } from '../../kit/sprite-atlas.ts';
import { MusicPlayer } from '../../music/player.ts';
import { ARCADE_NAME } from '../../net/site.ts';

/** Best first: H.264 with AAC plays everywhere. */
const TYPES = ['video/mp4;codecs=avc1,mp4a.40.2', 'video/mp4', 'video/webm'];
/** Firefox takes nearly twice what it is given. */
const BITS_A_SECOND = { videoBitsPerSecond: 1_300_000, audioBitsPerSecond: 96_000 };
const AUDIO_WAIT_MS = 1000;
const FRAME_MS = 1000 / 30;
/** Art is drawn at twice its size, so this keeps its pixels whole. */
const ZOOM = 1.5;
/** For a view that fills whatever space it has. */
const OPEN_FIELD = { width: 640, height: 480 };
const BAND = 40;
const MARGIN = 12;
const NAMED = 4;

export const clipType = (): string | undefined => TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));

export interface Clip {
  replay: Watchable;
  from: number;
  to: number;
  /** In a crowd, whose snake the picture follows. */
  follows: number;
}

/** The players and their scores above the field, and the arcade's name below it. */
function drawBands(context: CanvasRenderingContext2D, { replay: { feed }, follows }: Clip): void {
  const { width, height } = context.canvas;
  const { scores, format } = feed.match;
  const best = [...scores.keys()].sort(
    (a, b) => Number(b === follows) - Number(a === follows) || scores[b] - scores[a],
  );
  const seats = format.crowd ? best.slice(0, NAMED) : [...scores.keys()];
  const column = (width - MARGIN) / seats.length;
  context.fillStyle = PALETTE.night;
  context.fillRect(0, 0, width, height);
  Object.assign(context, { font: 'bold 18px system-ui, sans-serif', textBaseline: 'middle', textAlign: 'center' });
  for (const [index, seat] of seats.entries()) {
    context.fillStyle = PALETTE[colourOfSeat(seat)];
    const text = `${isolate(feed.replay.names[seat])} ${formatNumber(scores[seat])}`;
    context.fillText(text, MARGIN / 2 + (index + 0.5) * column, BAND / 2, column - MARGIN);
  }
  context.fillStyle = PALETTE.yellow;
  context.fillText(ARCADE_NAME, width / 2, height - BAND / 2, width - 2 * MARGIN);
}

/** Plays the clip on `canvas`, and resolves to its file. Its sound is whole, whatever the page's volume. */
export async function recordClip(clip: Clip, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<Blob> {
  const { replay, from, to, follows } = clip;
  const { feed, view } = replay;
  const { match } = feed;
  // With no speakers to play on, Firefox never answers. The clip is then silent.
  await Promise.race([audioContext?.resume(), new Promise((giveUp) => setTimeout(giveUp, AUDIO_WAIT_MS))]);
  const track = audioContext?.state === 'running' ? new MediaStreamAudioDestinationNode(audioContext) : undefined;
  const mix = audioContext && new DynamicsCompressorNode(audioContext);
  if (track) mix?.connect(track);
  const painter = new Painter(view, new DrawList(new SpriteAtlas(view.sprites)), {
    reducedMotion: { matches: false },
    feedback: { playSound: (sound, options) => playSound(sound, { ...options, into: mix }), vibrate() {} },
  });
  painter.size = view.sizeIn?.(OPEN_FIELD);
  const size = painter.size ?? match.simulation.config.field;
  // Encoders want even sides.
  const field = canvasOf(2 * Math.round((size.width * ZOOM) / 2), 2 * Math.round((size.height * ZOOM) / 2));
  Object.assign(canvas, { width: field.canvas.width, height: field.canvas.height + 2 * BAND });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const draw = (now: number): void => {
    painter.paint(Object.assign(feed.frame(now), { roster: feed.roster, follows }), now, FRAME_MS);
    drawOnCanvas(field, painter.list, ZOOM, painter.effects.shakeOffset.x, painter.effects.shakeOffset.y);
    drawBands(context, clip);
    context.drawImage(field.canvas, 0, BAND);
  };

  feed.seek(from);
  feed.speed = 1;
  draw(performance.now());
  const stream = new MediaStream([...canvas.captureStream().getTracks(), ...(track?.stream.getTracks() ?? [])]);
  const recorder = new MediaRecorder(stream, { mimeType: clipType(), ...BITS_A_SECOND });
  const stopMusic = new MusicPlayer(view.game.id, () => view.intensity?.(match.world, match.simulation) ?? 0).play(mix);
  // A timer, as a hidden tab gets no animation frames.
  const timer = setInterval(() => {
    draw(performance.now());
    if (match.tick >= to && recorder.state === 'recording') recorder.stop();
  }, FRAME_MS);
  return new Promise<Blob>((resolve, reject) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = ({ error }) => reject(error);
    signal.addEventListener('abort', reject);
    if (signal.aborted) reject();
    else recorder.start();
  }).finally(() => {
    clearInterval(timer);
    stopMusic();
    for (const each of stream.getTracks()) each.stop();
  });
}
