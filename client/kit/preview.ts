// A small moving picture of a game, for the front page. It needs neither Phaser nor a socket.
import { latestRules } from '../../shared/match/game.ts';
import { demoFeed } from '../feeds/demo.ts';
import { drawOnCanvas } from './canvas-renderer.ts';
import { DrawList } from './draw-list.ts';
import { loadFont } from './font.ts';
import { guard } from './guard.ts';
import { Painter } from './painter.ts';
import { SpriteAtlas } from './sprite-atlas.ts';
import type { View } from './view.ts';

/** Art is drawn at twice its size on the field, so half loses none of it. */
const ZOOM = 0.5;
/** Just under two frames at 60 Hz: four previews then cost a cheap phone less than one game. */
const FRAME_MS = 30;

/** Bots play on `canvas` while it is on screen, until `signal` aborts. With reduced motion, it shows one frame. */
export async function showPreview(canvas: HTMLCanvasElement, view: View, signal: AbortSignal): Promise<void> {
  await loadFont();
  const context = canvas.getContext('2d', { alpha: false });
  if (!context || signal.aborted) return;
  const { width, height } = view.game.rules[latestRules(view.game)].field;
  Object.assign(canvas, { width: width * ZOOM, height: height * ZOOM });
  const list = new DrawList(new SpriteAtlas(view.sprites));
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const painter = new Painter(view, list, { reducedMotion });
  const feed = demoFeed(view.game, 'coop');
  let [last, request] = [0, 0];

  const draw = guard('a preview', (now: number): void => {
    const frame = feed.frame(now);
    if (frame) painter.paint(frame, now, Math.min(now - last, 2 * FRAME_MS));
    last = now;
    drawOnCanvas(context, list, ZOOM);
  });
  const loop = (now: number): void => {
    request = requestAnimationFrame(loop);
    if (now - last >= FRAME_MS) draw(now);
  };
  draw(performance.now());
  if (reducedMotion.matches) return;

  const onScreen = new IntersectionObserver((entries) => {
    cancelAnimationFrame(request);
    if (entries.at(-1)?.isIntersecting) request = requestAnimationFrame(loop);
  });
  onScreen.observe(canvas);
  signal.addEventListener('abort', () => {
    onScreen.disconnect();
    cancelAnimationFrame(request);
  });
}
