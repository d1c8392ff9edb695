import { clamp, type Point } from '../../shared/core/maths.ts';
import type { Frame, Viewpoint } from '../feeds/feed.ts';
import { isFollowed, isLocal } from './decor.ts';
import { FloatingLabels } from './floating-labels.ts';
import { onScreen, sizeOnScreen } from './orientation.ts';
import type { Colour } from './palette.ts';
import { drawRing } from './trail.ts';
import type { Area, Effects, Pen, Sound, SpriteOptions, View } from './view.ts';

/** Beyond this the oldest give way, which bounds the cost of a frame. */
const MAX_AT_ONCE = 40;
const MIN_SECONDS_BETWEEN_FLASHES = 0.5;
const MAX_HIT_STOP_SECONDS = 0.12;
const MIN_SECONDS_BETWEEN_HIT_STOPS = 0.6;
const SHAKE_SECONDS = 0.25;
const RING = { dots: 20, side: 3 };
const OTHERS_VOLUME = 0.5;
const LABEL_RISE = 24;
const PLAYER_SIZE = { width: 48, height: 36 };

/** The effects that are heard and felt. */
export interface Feedback {
  playSound(sound: Sound, options: { pitch: number; volume: number; pan: number }): void;
  vibrate(strength: number, seat?: number): void;
}

/** An effect is only a function of how far along it is, from 0 to 1. */
interface Running {
  began: number;
  seconds: number;
  draw(pen: Pen, along: number): void;
}

const easeOut = (along: number): number => 1 - (1 - along) ** 3;

const aroundPlayers = ({ world, at }: Frame): Area[] =>
  world.players.flatMap(({ gone }, player) => {
    const place = at(player);
    return place && !gone ? [{ ...place, ...PLAYER_SIZE }] : [];
  });

/** The effects in progress on one field. */
export class EffectsLayer implements Effects {
  private running: Running[] = [];
  private readonly labels = new FloatingLabels();
  private clock = 0;
  private reducedMotion = false;
  private surface: Pick<Pen, 'field' | 'flipped' | 'turned'> = { field: { width: 1, height: 1 } };
  private who: Pick<Viewpoint, 'me' | 'local' | 'seats'> = { me: -1, seats: [] };
  private flashedAt = -1;
  private frozenUntil = -1;
  private shaking = { began: 0, pixels: 0 };

  constructor(
    private readonly view: View,
    private readonly feedback?: Feedback,
  ) {}

  /** Call at the start of every frame. */
  begin(clock: number, reducedMotion: boolean, pen: Pen, frame: Frame): void {
    this.who = frame;
    this.clock = clock;
    this.reducedMotion = reducedMotion;
    this.surface = pen;
    this.running = this.running.filter(({ began, seconds }) => clock - began < seconds);
  }

  draw(pen: Pen, frame: Frame): void {
    for (const { began, seconds, draw } of this.running) draw(pen, (this.clock - began) / seconds);
    if (this.labels.isEmpty) return;
    const shown = (area: Area): Area => ({ ...sizeOnScreen(area, pen), ...onScreen(pen, area.x, area.y) });
    this.labels.draw(pen.screen, this.clock, (this.view.keepClear?.(frame) ?? aroundPlayers(frame)).map(shown));
  }

  /** How far the picture is shaken just now. */
  get shakeOffset(): Point {
    const size = this.shakeLeft();
    return { x: Math.round(size * Math.sin(this.clock * 91)), y: Math.round(size * Math.cos(this.clock * 73)) };
  }

  sound(name: string, { pitch = 1, volume = 1, x = this.surface.field.width / 2, player = -1 } = {}): void {
    const sound = this.view.sounds[name];
    if (!sound) throw new Error(`There is no sound "${name}"`);
    const { field, turned } = this.surface;
    const pan = turned ? 0 : clamp(x / field.width - 0.5, -0.5, 0.5);
    this.feedback?.playSound(sound, {
      pitch,
      volume: volume * (isFollowed(player, this.who) ? 1 : OTHERS_VOLUME),
      pan,
    });
  }

  burst(x: number, y: number, colour: Colour, count = 12): void {
    const sparks = Array.from({ length: this.reducedMotion ? Math.ceil(count / 3) : count }, () => {
      const [angle, reach] = [Math.random() * 2 * Math.PI, (14 + Math.random() * 30) * Math.sqrt(count / 12)];
      return { dx: Math.cos(angle) * reach, dy: Math.sin(angle) * reach, size: 2 + Math.random() * 3 };
    });
    this.start(0.45, (pen, along) => {
      const out = easeOut(along);
      const ink = along < 0.12 ? 'white' : colour;
      for (const { dx, dy, size } of sparks) {
        const side = size * (1 - along * 0.6);
        pen.rect(x + dx * out - side / 2, y + dy * out - side / 2, side, side, ink, 1 - along ** 2);
      }
    });
  }

  ring(x: number, y: number, colour: Colour, radius = 32): void {
    this.start(0.35, (pen, along) =>
      drawRing(pen, { x, y }, radius * easeOut(along), { ...RING, colour, alpha: 1 - along }),
    );
  }

  animate(name: string, x: number, y: number, seconds: number, look: SpriteOptions = {}): void {
    const frames = this.view.sprites[name].length;
    this.start(seconds, (pen, along) => pen.sprite(name, x, y, { ...look, frame: along * frames }));
  }

  float(text: string, x: number, y: number, colour: Colour = 'white'): void {
    this.labels.add(text, onScreen(this.surface, x, y), colour, this.reducedMotion ? 0 : -LABEL_RISE, this.clock);
  }

  shake(pixels: number): void {
    if (!this.reducedMotion && pixels >= this.shakeLeft()) this.shaking = { began: this.clock, pixels };
  }

  flash(colour: Colour): void {
    if (this.reducedMotion || this.clock - this.flashedAt < MIN_SECONDS_BETWEEN_FLASHES) return;
    this.flashedAt = this.clock;
    this.start(0.3, (pen, along) => pen.rect(0, 0, pen.field.width, pen.field.height, colour, 0.22 * (1 - along)));
  }

  hitStop(seconds: number): void {
    // Frozen frames in a row would look like lag.
    if (this.reducedMotion || this.clock - this.frozenUntil < MIN_SECONDS_BETWEEN_HIT_STOPS) return;
    this.frozenUntil = this.clock + Math.min(seconds, MAX_HIT_STOP_SECONDS);
  }

  /** Whether the picture should stay as it is for this frame. */
  get frozen(): boolean {
    return this.clock < this.frozenUntil;
  }

  vibrate(player: number, strength: number): void {
    // Where several share the screen `me` is −1, which then stands for them all.
    const isFelt = isLocal(player, this.who) || (player < 0 && this.who.local);
    if (isFelt) this.feedback?.vibrate(strength, this.who.seats[player]);
  }

  private shakeLeft(): number {
    return this.shaking.pixels * Math.max(0, 1 - (this.clock - this.shaking.began) / SHAKE_SECONDS);
  }

  private start(seconds: number, draw: Running['draw']): void {
    if (this.running.push({ began: this.clock, seconds, draw }) > MAX_AT_ONCE) this.running.shift();
  }
}
