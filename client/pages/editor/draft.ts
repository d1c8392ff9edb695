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

/** The set that is being edited, with its undo history. */
export class Draft {
  private past: Walls[] = [];
  private future: Walls[] = [];
  private lastGesture?: unknown;

  constructor(
    public walls: Walls = { levels: [emptyWall()], current: 0 },
    private readonly onChange: () => void = () => {},
  ) {}

  get level(): Level {
    return this.walls.levels[this.walls.current];
  }

  get file(): string {
    return lbreakout2.write(this.walls.levels);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get hasHistory(): boolean {
    return this.canUndo || this.canRedo;
  }

  select(current: number): void {
    this.moveTo({ ...this.walls, current });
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
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Walls[], to: Walls[]): void {
    const walls = from.pop();
    if (!walls) return;
    to.push(this.walls);
    this.moveTo(walls);
  }

  private moveTo(walls: Walls, gesture?: unknown): void {
    this.walls = walls;
    this.lastGesture = gesture;
    this.onChange();
  }

  private change(levels: readonly Level[], current: number, gesture?: unknown): void {
    if (current === this.walls.current && sameLevels(this.walls.levels, levels)) return;
    const continues = gesture !== undefined && gesture === this.lastGesture;
    if (!continues) this.past = [...this.past, this.walls].slice(-UNDO_STEPS);
    this.future = [];
    this.moveTo({ levels, current }, gesture);
  }
}
