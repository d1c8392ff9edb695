import { signal } from '@preact/signals';
import { clamp } from '../../../shared/core/maths.ts';
import { lbreakout2, readText } from '../../../shared/games/breakout/levels/format.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { emptyWall } from './edits.ts';

const UNDO_STEPS = 200;

/** A set of walls, and which of them is open. */
export interface Walls {
  levels: readonly Level[];
  current: number;
}

/** As the text of level files, which every later release can read. */
export interface StoredDraft {
  file?: string;
  current?: number;
  /** The draft that opening another set replaced. Undo brings it back, even after a reload. */
  replaced?: string;
}

function wallsIn(file = '', current = 0): Walls | undefined {
  try {
    const { levels } = readText(file);
    return { levels, current: clamp(current, 0, levels.length - 1) };
  } catch {
    return undefined;
  }
}

const sameLevel = (a: Level, b: Level): boolean => a.grid === b.grid && a.name === b.name && a.author === b.author;
const sameLevels = (a: readonly Level[], b: readonly Level[]): boolean =>
  a.length === b.length && a.every((level, index) => sameLevel(level, b[index]));

/** The set that is being edited, with its undo history. */
export class Draft {
  private readonly history;
  private replaced?: string;
  private lastGesture?: unknown;

  constructor({ file, current, replaced }: StoredDraft = {}) {
    const earlier = wallsIn(replaced);
    const now = wallsIn(file, current) ?? { levels: [emptyWall()], current: 0 };
    this.history = signal({ past: earlier ? [earlier] : [], now, future: [] as Walls[] });
    this.replaced = replaced;
  }

  get walls(): Walls {
    return this.history.value.now;
  }

  get level(): Level {
    return this.walls.levels[this.walls.current];
  }

  get file(): string {
    return lbreakout2.write(this.walls.levels);
  }

  get stored(): StoredDraft {
    return { file: this.file, current: this.walls.current, replaced: this.replaced };
  }

  get canUndo(): boolean {
    return this.history.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.value.future.length > 0;
  }

  select(current: number): void {
    this.lastGesture = undefined;
    this.history.value = { ...this.history.value, now: { ...this.walls, current } };
  }

  /** Changes in a row that have the same `gesture`, such as one drag, are undone together. */
  edit(level: Level, gesture?: unknown): void {
    const { levels, current } = this.walls;
    this.change(levels.with(current, level), current, gesture);
  }

  /** Adds a wall after the one that is open. */
  add(level: Level): void {
    const { levels, current } = this.walls;
    this.change(levels.toSpliced(current + 1, 0, level), current + 1);
  }

  remove(): void {
    const { levels, current } = this.walls;
    const rest = levels.length > 1 ? levels.toSpliced(current, 1) : [emptyWall(this.level.author)];
    this.change(rest, Math.min(current, rest.length - 1));
  }

  move(by: number): void {
    const { levels, current } = this.walls;
    const to = clamp(current + by, 0, levels.length - 1);
    this.change(levels.toSpliced(current, 1).toSpliced(to, 0, this.level), to);
  }

  /** Returns whether this replaced any work. */
  open(levels: readonly Level[]): boolean {
    const before = this.walls.levels;
    const replaces = before.some(({ bricks }) => bricks > 0) && !sameLevels(before, levels);
    if (replaces) this.replaced = this.file;
    this.change(levels, 0);
    return replaces;
  }

  undo(): void {
    const { past, now, future } = this.history.value;
    this.lastGesture = undefined;
    if (this.canUndo)
      this.history.value = { past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] };
  }

  redo(): void {
    const { past, now, future } = this.history.value;
    this.lastGesture = undefined;
    if (this.canRedo) this.history.value = { past: [...past, now], now: future[0], future: future.slice(1) };
  }

  private change(levels: readonly Level[], current: number, gesture?: unknown): void {
    const { past, now } = this.history.value;
    if (current === now.current && sameLevels(now.levels, levels)) return;
    const continues = gesture !== undefined && gesture === this.lastGesture;
    this.lastGesture = gesture;
    this.history.value = {
      past: continues ? past : [...past, now].slice(-UNDO_STEPS),
      now: { levels, current },
      future: [],
    };
  }
}
