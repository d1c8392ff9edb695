import Phaser from 'phaser';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../shared/core/units.ts';
import type { Feed, Frame } from '../feeds/feed.ts';
import { EffectsLayer } from './effects.ts';
import { loadGlyphs } from './font.ts';
import { PALETTE } from './palette.ts';
import { prepareSound } from './sound.ts';
import { SpriteAtlas } from './sprite-atlas.ts';
import { SpritePool } from './sprite-pool.ts';
import type { Art, View } from './view.ts';

export interface FieldSource {
  view: View;
  feed: Feed;
  silent?: boolean;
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

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The page's one Phaser scene. It outlives routes and changes of game, so that nothing piles up. */
export class FieldScene extends Phaser.Scene {
  private static opened?: Promise<FieldScene>;
  private showing?: FieldSource & { effects: EffectsLayer };
  private art?: { view: View; atlas: SpriteAtlas; sprites: SpritePool };

  private constructor(
    private readonly glyphs: Record<string, Art>,
    private readonly onReady: (screen: FieldScene) => void,
  ) {
    super('field');
  }

  static open(): Promise<FieldScene> {
    FieldScene.opened ??= loadGlyphs().then((glyphs) => new Promise((ready) => new FieldScene(glyphs, ready).boot()));
    return FieldScene.opened;
  }

  /** Draws `showing` inside `parent`, until the function that this returns is called. */
  show(parent: HTMLElement, showing: FieldSource): () => void {
    const { view } = showing;
    if (this.art?.view !== view) {
      this.art?.sprites.destroy();
      this.art?.atlas.destroy();
      const atlas = new SpriteAtlas(this.textures, view.sprites, this.glyphs);
      this.art = { view, atlas, sprites: new SpritePool(this, atlas) };
    }
    if (!showing.silent) Object.values(view.sounds).forEach(prepareSound);
    const mine = { ...showing, effects: new EffectsLayer(view, showing.silent ?? false) };
    const resized = new ResizeObserver(() => this.fit(parent));
    this.showing = mine;
    this.art.sprites.redraw(false, 0, true, () => {});
    parent.append(this.game.canvas);
    resized.observe(parent);
    this.game.loop.wake();
    return () => {
      resized.disconnect();
      if (this.showing !== mine) return;
      this.showing = undefined;
      this.game.canvas.remove();
      this.game.loop.sleep();
    };
  }

  create(): void {
    this.cameras.main.setOrigin(0, 0);
    this.game.canvas.remove();
    this.onReady(this);
  }

  override update(now: number): void {
    const began = performance.now();
    const frame = this.showing?.feed.frame(now);
    if (!this.showing || !this.art || frame?.game.id !== this.showing.view.game.id) return;
    const { view, effects, onFrame } = this.showing;
    const flipped = frame.me >= 0 && (view.flipped?.(frame.me, frame) ?? false);
    effects.begin(now / 1000, reducedMotion.matches, flipped, frame.me);
    // Read before the events, so that the frame which is held already shows the hit.
    const { frozen } = effects;
    for (const event of frame.events) view.events[event.kind](event, effects, frame);
    if (!frozen)
      this.art.sprites.redraw(flipped, now / 1000, reducedMotion.matches, (pen) => {
        view.draw(pen, frame);
        effects.draw(pen, frame);
      });
    const { x, y } = effects.shakeOffset;
    this.cameras.main.setScroll(x, y);
    onFrame?.(frame, flipped, performance.now() - began);
  }

  private boot(): void {
    const webGl = new URLSearchParams(location.search).has('webgl') || hasFastWebGl();
    new Phaser.Game({
      type: webGl ? Phaser.WEBGL : Phaser.CANVAS,
      width: FIELD_WIDTH,
      height: FIELD_HEIGHT,
      backgroundColor: PALETTE.black,
      render: { antialias: false, roundPixels: false },
      // The shell has its own controls and sound, and CSS sizes the canvas.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      autoFocus: false,
      banner: false,
      scene: this,
    });
  }

  /** Renders at a whole multiple of the field that suits the display, so that art is crisp and motion fine. */
  private fit(parent: HTMLElement): void {
    const most = this.game.renderer.type === Phaser.WEBGL ? 3 : 2;
    const zoom = Phaser.Math.Clamp(Math.ceil((parent.clientWidth * devicePixelRatio) / FIELD_WIDTH - 0.1), 1, most);
    if (this.scale.width !== FIELD_WIDTH * zoom) this.scale.resize(FIELD_WIDTH * zoom, FIELD_HEIGHT * zoom);
    this.cameras.main.setZoom(zoom);
    this.game.canvas.removeAttribute('style');
  }
}
