import { clamp, type Size } from '../../shared/core/maths.ts';
import type { Feed, Frame } from '../feeds/feed.ts';
import { muted } from '../storage/preferences.ts';
import { drawOnCanvas } from './canvas-renderer.ts';
import { DrawList } from './draw-list.ts';
import type { Feedback } from './effects.ts';
import { guard } from './guard.ts';
import { sizeOnScreen } from './orientation.ts';
import { Painter } from './painter.ts';
import { PALETTE } from './palette.ts';
import { CONST, Game, Scene } from './phaser.ts';
import { prepareGradually } from './prepare-gradually.ts';
import { audioContext, playSound, prepareSound } from './sound.ts';
import { SpriteAtlas } from './sprite-atlas.ts';
import { SpriteBatch } from './sprite-batch.ts';
import type { View } from './view.ts';

export interface FieldSource {
  view: View;
  feed: Feed;
  silent?: boolean;
  vibrate: Feedback['vibrate'];
  /** While this holds, the scenery stands still. */
  isPaused?(): boolean;
  /** While this holds, the field is turned a quarter. */
  isTurned?(): boolean;
  /** Called after each frame is drawn, with the milliseconds that the feed and the view took. */
  onFrame?(frame: Frame, flipped: boolean, spentMs: number): void;
}

/** Where WebGL is emulated in software, a plain canvas is several times faster. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const driver = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software/i.test(driver);
}

const usesWebGl = new URLSearchParams(location.search).has('webgl') || hasFastWebGl();

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Boards that show the same game share one atlas. */
let latestArt: { view: View; atlas: SpriteAtlas } | undefined;

function atlasOf(view: View): SpriteAtlas {
  if (latestArt?.view !== view) latestArt = { view, atlas: new SpriteAtlas(view.sprites) };
  return latestArt.atlas;
}

/** One canvas and its Phaser game, which draws one feed at a time. */
class FieldScene extends Scene {
  /** The steps of a frame. A throw in one would end Phaser's loop, so each is guarded. */
  private showing?: ((now: number) => void)[];
  /** The size of the latest frame as it is shown, and the space that the page gives it, in CSS pixels. */
  private field?: Size;
  private space: Size = { width: 0, height: 0 };
  private art?: { view: View; batch: SpriteBatch };

  private constructor(private readonly onReady: (scene: FieldScene) => void) {
    super('field');
  }

  static boot(): Promise<FieldScene> {
    return new Promise((ready) => {
      new Game({
        type: usesWebGl ? CONST.WEBGL : CONST.CANVAS,
        // Or Phaser would put the canvas at the end of the page while it starts, and so change the page's size.
        parent: null,
        // Until the first frame says how large its field is.
        width: 1,
        height: 1,
        backgroundColor: PALETTE.black,
        render: { antialias: false, roundPixels: false },
        // The shell has its own controls and sound, and CSS sizes the canvas.
        input: { keyboard: false, mouse: false, touch: false, gamepad: false },
        scale: { expandParent: false },
        fps: { smoothStep: false },
        autoFocus: false,
        banner: false,
        scene: new FieldScene(ready),
      });
    });
  }

  /** Draws `source` inside `parent`, until the function that this returns is called. */
  show(parent: HTMLElement, source: FieldSource): () => void {
    const { view, vibrate, silent = false } = source;
    if (this.art?.view !== view) {
      this.art?.batch.destroy();
      this.art = undefined;
      this.art = { view, batch: new SpriteBatch(this, new DrawList(atlasOf(view))) };
    }
    if (audioContext && !silent && !muted.peek()) prepareGradually(Object.values(view.sounds), prepareSound);
    const resized = new ResizeObserver(([{ contentRect }]) => {
      this.space = contentRect;
      painter.size = view.sizeIn?.(contentRect);
      this.fit();
    });
    const feedback = silent ? undefined : { playSound, vibrate };
    const painter = new Painter(view, this.art.batch.list, { reducedMotion, feedback });
    this.showing = [
      guard('drawing the field', (now: number) => this.paint(source, painter, now)), // not shown
      guard('rendering the field', () => this.render(painter)), // not shown
    ];
    parent.append(this.game.canvas);
    resized.observe(parent);
    this.game.loop.wake();
    return () => {
      resized.disconnect();
      this.showing = undefined;
      this.game.canvas.remove();
    };
  }

  create(): void {
    this.cameras.main.setOrigin(0, 0);
    this.game.canvas.removeAttribute('style');
    // Phaser starts its loop, with its own step, once this returns.
    queueMicrotask(() => {
      this.game.loop.callback = (now) => this.step(now);
      this.onReady(this);
    });
  }

  /**
   * Stands in for Phaser's own step, which would update systems that have nothing to do, measure the page, and clear a
   * canvas twice.
   */
  private step(now: number): void {
    if (!this.showing) this.game.loop.sleep();
    else for (const step of this.showing) step(now);
  }

  private paint(source: FieldSource, painter: Painter, now: number): void {
    const began = performance.now();
    const frame = source.feed.frame(now);
    if (frame?.game.id !== source.view.game.id) return;
    painter.turned = source.isTurned?.() ?? false;
    const shown = sizeOnScreen(painter.size ?? frame.config.field, painter);
    if (shown.width !== this.field?.width || shown.height !== this.field.height) {
      this.field = shown;
      this.fit();
    }
    painter.paint(frame, now, source.isPaused?.() ? 0 : this.game.loop.rawDelta);
    this.game.canvas.parentElement?.toggleAttribute('data-banner', painter.hasBanner);
    source.onFrame?.(frame, painter.flipped, performance.now() - began);
  }

  private render({ list, effects }: Painter): void {
    const { x, y } = effects.shakeOffset;
    const camera = this.cameras.main;
    const { renderer, context } = this.game;
    if (usesWebGl) {
      camera.setScroll(x, y);
      renderer.preRender();
      this.sys.render(renderer);
      renderer.postRender();
    } else drawOnCanvas(context as CanvasRenderingContext2D, list, camera.zoom, x, y);
  }

  /** Renders at a whole multiple of the field that suits the display, so that art is crisp and motion fine. */
  private fit(): void {
    const { field, space, scale } = this;
    if (!field) return;
    const shown = Math.min(space.width / field.width, space.height / field.height) * devicePixelRatio;
    const zoom = clamp(Math.ceil(shown - 0.1), 1, usesWebGl ? 3 : 2);
    const [width, height] = [field.width * zoom, field.height * zoom];
    if (scale.width !== width || scale.height !== height) scale.resize(width, height);
    this.cameras.main.setZoom(zoom);
    this.game.canvas.removeAttribute('style');
  }
}

/** Scenes outlive routes and changes of game, so a page never has more than it has once shown together. */
const idle: Promise<FieldScene>[] = [];

/** Starts a scene ahead of need. */
export async function prepareField(): Promise<void> {
  idle.push(FieldScene.boot());
  await idle[0];
}

/** Draws `source` inside `parent`, until the function that this returns is called. A page may show several. */
export function showField(parent: HTMLElement, source: FieldSource): () => void {
  const scene = idle.pop() ?? FieldScene.boot();
  const shown = scene.then(guard('showing the field', (ready) => ready.show(parent, source))); // not shown
  return () => {
    void shown.then((hide) => hide?.());
    idle.push(shown.then(() => scene));
  };
}
