import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import t from '#text/editor';
import { clamp, range } from '../../../shared/core/maths.ts';
import { COLUMNS, ROWS } from '../../../shared/games/breakout/bricks.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import { BRUSHES } from './brushes.ts';
import { bonusAt, brickAt, cellsBetween } from './edits.ts';
import s from './WallGrid.module.css';

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** One press, or one drag. */
export interface Stroke {
  erases: boolean;
}

interface Props {
  level: Level;
  /** Cells to mark as a problem. */
  marked: readonly number[];
  mirrored: boolean;
  onPaint(cells: number[], stroke: Stroke): void;
}

const cellIn = (column: number, row: number): number =>
  clamp(column, 0, COLUMNS - 1) + COLUMNS * clamp(row, 0, ROWS - 1);

function cellUnder({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): number {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return cellIn(Math.floor(((clientX - left) / width) * COLUMNS), Math.floor(((clientY - top) / height) * ROWS));
}

/** The wall, to paint on with a mouse, a finger or the keys. */
export function WallGrid({ level, marked, mirrored, onPaint }: Props): JSX.Element {
  const [cursor, setCursor] = useState(0);
  const drag = useRef<(Stroke & { pointerId: number; last: number }) | undefined>(undefined);

  function press(event: TargetedPointerEvent<HTMLElement>): void {
    if (!event.isPrimary) return;
    const last = cellUnder(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { erases: event.button === 2, pointerId: event.pointerId, last };
    setCursor(last);
    onPaint([last], drag.current);
  }
  function move(event: TargetedPointerEvent<HTMLElement>): void {
    const [stroke, cell] = [drag.current, cellUnder(event)];
    if (stroke?.pointerId !== event.pointerId || stroke.last === cell) return;
    onPaint(cellsBetween(stroke.last, cell), stroke);
    stroke.last = cell;
  }
  function release(): void {
    drag.current = undefined;
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (ARROWS[key]) {
      const [across, down] = ARROWS[key];
      const next = cellIn((cursor % COLUMNS) + across, Math.floor(cursor / COLUMNS) + down);
      // At the edge, the arrow goes on to the controls around the wall.
      if (next === cursor && !shiftKey) return;
      setCursor(next);
      if (shiftKey) onPaint([cursor, next], { erases: false });
    } else if (key === ' ' || key === 'Enter') onPaint([cursor], { erases: false });
    else if (key === 'Delete' || key === 'Backspace') onPaint([cursor], { erases: true });
    else return;
    event.preventDefault();
  }

  const cellAt = (cell: number): JSX.Element => {
    const [brick, bonus] = [BRUSHES.bricks.get(brickAt(level, cell)), BRUSHES.bonuses.get(bonusAt(level, cell))];
    const isMarked = marked.includes(cell);
    const name = [brick?.name() ?? t.grid.empty(), bonus?.name(), isMarked && t.grid.outOfReach()]
      .filter(Boolean)
      .join(', ');
    return (
      <td key={cell} id={`cell-${cell}`} aria-label={name} data-cursor={cell === cursor} data-marked={isMarked}>
        {brick && <Pixels art={brick.art} colour={brick.colour} class={s.brick} />}
        {bonus && <Pixels art={bonus.art} colour={bonus.colour} class={s.capsule} />}
      </td>
    );
  };
  return (
    <table
      class={s.grid}
      dir="ltr"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is what ARIA builds a grid on
      role="grid"
      aria-label={t.grid.label()}
      aria-describedby="grid-help"
      aria-activedescendant={`cell-${cursor}`}
      tabIndex={0}
      data-mirrored={mirrored}
      onPointerDown={press}
      onPointerMove={move}
      onLostPointerCapture={release}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
    >
      <tbody>
        {range(ROWS).map((row) => (
          <tr key={row}>{range(COLUMNS).map((column) => cellAt(cellIn(column, row)))}</tr>
        ))}
      </tbody>
    </table>
  );
}
