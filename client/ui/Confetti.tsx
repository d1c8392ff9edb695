import type { JSX } from 'preact';
import { range } from '../../shared/core/maths.ts';
import s from './Confetti.module.css';
import { seatTint } from './tint.ts';

const PIECES = 48;
const COLOURS = 6;

/** Falls over the whole page, `--rounds` times, once `--after` has passed. */
export function Confetti(): JSX.Element {
  return (
    <div class={s.confetti} data-testid="confetti" aria-hidden="true">
      {range(PIECES).map((piece) => (
        <i key={piece} style={{ ...seatTint(piece % COLOURS), '--x': (piece * 37) % 100, '--n': (piece * 7) % 13 }} />
      ))}
    </div>
  );
}
