import { clamp } from '../../../shared/core/maths.ts';
import { lbreakout2 } from '../../../shared/games/breakout/levels/format.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { emptyWall } from './edits.ts';

const UNDO_STEPS = 200;

/** A set of walls, and which of them is open. */
export interface Walls {
  levels: readonly Level[];
  current: number;
}

const sameLevel = (a: Level, b: Level): boolean => a.grid === b.grid && a.name === b.name && a.author === b.author;
export const sameLevels = (a: readonly Level[], b: readonly Level[]): boolean =>
  a.length === b.length && a.every((level, index) => sameLevel(level, b[index]));

interface History {
  past: Walls[];
  now: Walls;
  future: Walls[];
}

/** The set that is being edited, with its undo history. */
export class Draft {
  private history: History;
  private lastGesture?: unknown;

  constructor(
    now: Walls = { levels: [emptyWall()], current: 0 },
    private readonly onChange: () => void = () => {},
  ) {
    this.history = { past: [], now, future: [] };
  }

  get walls(): Walls {
    return this.history.now;
  }

  get level(): Level {
    return this.walls.levels[this.walls.current];
  }

  get file(): string {
    return lbreakout2.write(this.walls.levels);
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  get hasHistory(): boolean {
    return this.canUndo || this.canRedo;
  }

  select(current: number): void {
    this.lastGesture = undefined;
    this.moveTo({ ...this.history, now: { ...this.walls, current } });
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

  undo(): void {
    const { past, now, future } = this.history;
    this.lastGesture = undefined;
    if (this.canUndo) this.moveTo({ past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] });
  }

  redo(): void {
    const { past, now, future } = this.history;
    this.lastGesture = undefined;
    if (this.canRedo) this.moveTo({ past: [...past, now], now: future[0], future: future.slice(1) });
  }

  private moveTo(history: History): void {
    this.history = history;
    this.onChange();
  }

  private change(levels: readonly Level[], current: number, gesture?: unknown): void {
    const { past, now } = this.history;
    if (current === now.current && sameLevels(now.levels, levels)) return;
    const continues = gesture !== undefined && gesture === this.lastGesture;
    this.lastGesture = gesture;
    this.moveTo({
      past: continues ? past : [...past, now].slice(-UNDO_STEPS),
      now: { levels, current },
      future: [],
    });
  }
}
