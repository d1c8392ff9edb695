import type { Point, Size } from '../../shared/core/maths.ts';
import type { Game } from '../../shared/match/game.ts';
import type { GameMode, Level, Mode } from '../../shared/match/setup.ts';
import type { GameEvent, WorldParams } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';
import type { Rating } from '../../shared/replay/highlights.ts';
import type { Frame, Viewpoint } from '../feeds/feed.ts';
import type { Orientation } from './orientation.ts';
import type { Colour } from './palette.ts';

/** One frame of pixel art: a row a line, a letter of `INKS` or a shade a pixel, and `.` for nothing. */
export type Art = string;

/**
 * The parameters of a ZzFX sound: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, change of
 * slide, pitch jump, its time, repeat time, noise, modulation and bit crush.
 */
export type Sound = readonly (number | undefined)[];

export interface SpriteOptions {
  /** Wraps round, and may be fractional. */
  frame?: number;
  /** What the art's shades become. White by default. */
  colour?: Colour;
  alpha?: number;
  /** Field pixels to a pixel of art. 2 by default. */
  scale?: number;
  /** Stretches the art to this size instead. */
  width?: number;
  height?: number;
  /** Degrees, clockwise. */
  angle?: number;
  flipX?: boolean;
  flipY?: boolean;
  /** Keeps it the right way up in a flipped or turned view. */
  upright?: boolean;
  /** Draws it all white, as when it is hit. */
  flash?: boolean;
}

export interface TextOptions {
  colour?: Colour;
  alpha?: number;
  /** The height of a letter: 8 (the default), 16, 24… */
  size?: number;
  align?: 'left' | 'centre' | 'right';
  /** A wider text is drawn smaller. By default, nearly the width of the field. */
  maxWidth?: number;
  /** Its letters are a picture, in ASCII, and so turn with the field. Words always stay upright. */
  isArt?: boolean;
}

/** A rectangle of the field, by its centre. */
export type Area = Point & Size;

/** Draws in field pixels, later calls on top. A view draws the whole field for every frame. */
export interface Pen extends Orientation {
  /** By its centre. */
  sprite(name: string, x: number, y: number, look?: SpriteOptions): void;
  /** By its top left corner. */
  rect(x: number, y: number, width: number, height: number, colour: Colour, alpha?: number): void;
  /** One line, in any script. `y` is the middle of the line. */
  text(text: string, x: number, y: number, lettering?: TextOptions): void;
  /**
   * Draws what `draw` does, but calls it only when one of `inputs` is not the value that it was last time. So `inputs`
   * must hold all that `draw` reads, and `draw` must use the pen that it is given. A name is used once in a frame.
   */
  cached(name: string, inputs: readonly unknown[], draw: (pen: Pen) => void): void;
  /** Says that this frame has a banner, so that the page keeps its hints off it. `banner` calls it. */
  noteBanner?(): void;
  /** The size of what it draws on. */
  readonly field: Size;
  /** The same pen, but never flipped or turned: for banners, gauges and the like. Its `field` is the size that is shown. */
  readonly screen: Pen;
  /** Seconds, for idle animation. It stops for a pause, and stays at 0 under reduced motion. */
  readonly clock: number;
  /** Seconds for which the field has been on screen, pauses aside. */
  readonly shownFor: number;
  /** The player asked for reduced motion: keep still whatever does not follow `clock`. */
  readonly reducedMotion: boolean;
}

/** How the field answers an event. Each honours reduced motion and mute by itself. */
export interface Effects {
  /** It comes from `x`, or else from the middle. A `player`'s sound is quieter for the others. */
  sound(name: string, options?: { pitch?: number; volume?: number; x?: number; player?: number }): void;
  /** Sparks. */
  burst(x: number, y: number, colour: Colour, count?: number): void;
  /** A ring that spreads to `radius` and fades. */
  ring(x: number, y: number, colour: Colour, radius?: number): void;
  /** Plays a sprite's frames once, over `seconds`. */
  animate(name: string, x: number, y: number, seconds: number, look?: SpriteOptions): void;
  /** Words or points that drift up and fade. They move aside for players and for each other. */
  float(text: string, x: number, y: number, colour?: Colour): void;
  /** By up to this many pixels. */
  shake(pixels: number): void;
  /** A soft wash over the whole field. At most two a second get through, so nothing strobes. */
  flash(colour: Colour): void;
  /** Freezes the picture for a moment after a big hit, at most 0.12 s. The game itself goes on. */
  hitStop(seconds: number): void;
  /** Buzzes the phone or gamepad of `player`, if they are at this screen. `strength` is from 0 to 1. */
  vibrate(player: number, strength: number): void;
}

/** What the strip above the field shows beside names and scores. */
export interface Status {
  /** Such as "WAVE 2/4". At most about 24 letters. */
  label: string;
  /** One number for a solo player or a team, or one for each player. */
  lives?: number | number[];
  /** Users' own words, such as a level's name. The page sets them over the field. */
  caption?: { title: string; detail: string };
}

export interface UpgradeLook {
  /** Up to 16 pixels a side. */
  icon: Art;
  colour: Colour;
  /** One or two words. */
  name(): string;
}

export interface Stat {
  label: string;
  value: string;
}

/** A medal to earn once, for something that is worth knowing can be done. */
export interface Achievement<W extends World = World> {
  /** It is stored. */
  id: string;
  title(): string;
  /** How it is earned. */
  goal(): string;
  /** `finishedOn` is the difficulty, if this was a standard game, played to its end and won. */
  isEarned(finish: { world: W; player: number; finishedOn?: string }): boolean;
}

/**
 * It is given no world, which may have moved on since the event: see `GameEvent`. Declared as a method, so that any view
 * fits in a list of views.
 */
export type EventHandler<T> = {
  handle(event: GameEvent, effects: Effects, viewpoint: Viewpoint<T>): void;
}['handle'];

/** How a game looks and sounds. It knows nothing of sockets, replays or Phaser. */
export interface View<W extends World = World, T = unknown, E extends string = string> {
  game: Game<W, T, E>;
  /** Each sprite's frames. */
  sprites: Record<string, readonly Art[]>;
  sounds: Record<string, Sound>;
  /** Whether this player's side is the top. Their pen, effects and `y` input are then mirrored for them. */
  flipped?(player: number, rules: WorldParams<T>): boolean;
  /** Given by a view that fills whatever space the page has: the size that it then draws in, instead of the field's. */
  sizeIn?(space: Size): Size;
  status(world: W, rules: WorldParams<T>): Status;
  draw(pen: Pen, frame: Frame<W, T>): void;
  /** Drawn over effects and floating labels: the players, and whatever they must not lose sight of. */
  drawFront?(pen: Pen, frame: Frame<W, T>): void;
  /** What floating labels must not cover. By default, 48×36 pixels around each body whose id is a player's index. */
  keepClear?(frame: Frame<W, T>): Area[];
  /** A handler for every kind of event, so that a missing one fails the type check. */
  events: Record<NoInfer<E>, EventHandler<T>>;
  /** How tense things are, from 0 to 1. The music follows it. */
  intensity?(world: W, params: WorldParams<T>): number;
  /** Two or three things worth telling a player about their finished match, such as their best chain. */
  stats?(world: W, player: number, params: WorldParams<T>): Stat[];
  /** What decides a versus match, if not the score: its name, and each player's count. */
  decider?(world: W, params: WorldParams<T>): { label: string; counts: number[] } | undefined;
  /** By kind, for the Hud. */
  upgrades?: readonly UpgradeLook[];
  /** The kinds of event that may be among a match's highlights. The game's `teamwork` is, unless it is here. */
  moments?: Partial<Record<NoInfer<E>, Rating>>;
  /** The medals on a player's record page. */
  achievements?: Achievement<W>[];
  /** What the pages show for each twist of its heat. The icon is in inks, about 12 pixels across. */
  twists?: Record<string, { name(): string; icon: Art }>;
  /** A loaded level as art, for the host to choose from. */
  thumbnail?(level: Level): Art;
}

export const defineView = <W extends World, T, E extends string>(view: View<W, T, E>): View<W, T, E> => view;

type ModeText = Partial<Record<GameMode, () => string>>;

/** A game's part of `shared/text/en/cards.json`. */
export interface CardText {
  title(): string;
  /** One sentence. */
  blurb(): string;
  /** One sentence for each mode, shown in the lobby; and by rules number, any that differ under earlier rules. */
  modes: ModeText;
  earlierModes?: Record<string, ModeText>;
  /** The controls in a few words, shown during the countdown. */
  help: { keys(names: { move: string; fire: string }): string; touch(): string };
  /** The game's own settings. */
  settings?: Record<string, { label(): string; choices: Record<string, () => string> }>;
}

/** What the pages say of a game. It loads with the front page, so it imports none of the game. */
export interface Card {
  id: string;
  colour: Colour;
  /** A small picture of the game. */
  emblem: Art;
  /** One life, in the strip above the field. */
  life: Art;
  text: CardText;
  /**
   * `buttons`: left, right and fire. `drag`: the mouse or a finger sets `aim`, and a tap fires.
   * `swipe`: four directions, each a brief press. `stick`: eight directions, firing by itself.
   */
  touch: 'buttons' | 'drag' | 'swipe' | 'stick';
  /** A phone shows only the middle of the field, this many times as wide as it is high, and so shows it larger. */
  essentialAspect?: number;
  /** On an upright screen the field and its controls turn a quarter, so that right is up. Not for a game with `aim`. */
  turnsUpright?: boolean;
  /** Whether fire must be pressed anew for each shot, so that auto-fire taps it instead of holding it. */
  tapsToFire?: boolean;
  /** Holding fire sprints, so a `swipe` pad has a button for it. */
  sprints?: boolean;
  /** Its view has `sizeIn`, so the page gives it all the space that there is. */
  fillsSpace?: boolean;
  /** What differs in a mode that has a view and controls of its own. */
  byMode?: Partial<Record<Mode, Partial<Card>>>;
  view(): Promise<View>;
}
