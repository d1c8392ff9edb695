import './pad-controls.css';
import './pad-parts.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../../kit/view.ts';
import { useLatest, useListeners } from '../../../ui/hooks.ts';
import { Pixels } from '../../../ui/Pixels.tsx';
import { type Control, type Held, Touches } from './touches.ts';

interface Zone {
  control: Control;
  /** Printed under it. */
  label: string;
  /** It is there only when a second thumb has space. */
  sideways?: boolean;
}

/** The pad for each of the schemes that a game's card can name. */
const LAYOUTS: Record<Card['touch'], Zone[]> = {
  buttons: [
    { control: 'rocker', label: 'Move' },
    { control: 'fire', label: 'Fire' },
  ],
  drag: [
    { control: 'slider', label: 'Slide to move' },
    { control: 'fire', label: 'Launch' },
  ],
  swipe: [
    { control: 'cross', label: 'Turn' },
    { control: 'cross', label: 'Turn', sideways: true },
  ],
  stick: [{ control: 'stick', label: 'Drag anywhere. Guns fire by themselves.' }],
};

const SPARK = '....w.... .w..w..w. ..w.w.w.. ...www... wwwwwwwww ...www... ..w.w.w.. .w..w..w. ....w....';
const WAYS = ['left', 'right', 'up', 'down'];
/** The parts that each control is drawn from. */
const PARTS: Record<Control, string[]> = {
  rocker: WAYS.slice(0, 2),
  cross: WAYS,
  slider: ['knob'],
  stick: [...WAYS, 'knob'],
  fire: ['cap'],
};

function listenToThumbs(
  surface: HTMLElement,
  fieldWidth: number,
  onChange: (held: Held) => void,
  signal: AbortSignal,
): void {
  const touches = new Touches((held) => {
    onChange(held);
    // The styles press the buttons and move the knobs from these.
    Object.assign(surface.dataset, { x: held.x ?? 0, y: held.y ?? 0, fire: held.fire ?? false });
    if (held.aim) surface.style.setProperty('--aim', String(held.aim / fieldWidth));
  });
  const pointOf = ({ clientX: x, clientY: y }: PointerEvent): { x: number; y: number } => ({ x, y });
  function land(event: PointerEvent): void {
    const zone = (event.target as Element).closest<HTMLElement>('[data-control]');
    const box = zone?.firstElementChild?.getBoundingClientRect();
    if (!box || event.button !== 0) return;
    touches.land(event.pointerId, zone?.dataset.control as Control, { ...box.toJSON(), fieldWidth }, pointOf(event));
  }
  const letGo = (): void => touches.clear();
  surface.addEventListener('pointerdown', land, { signal });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('pointermove', (event) => touches.move(event.pointerId, pointOf(event)), { signal });
  for (const name of ['pointerup', 'pointercancel'] as const)
    addEventListener(name, ({ pointerId }) => touches.lift(pointerId), { signal });
  for (const name of ['blur', 'touchcancel']) addEventListener(name, letGo, { signal });
  signal.addEventListener('abort', letGo);
}

interface Props {
  card: Card;
  fieldWidth: number;
  onChange(held: Held): void;
}

/** The game's controls, filling all that the display leaves. */
export function PadControls({ card, fieldWidth, onChange }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const latest = useLatest(onChange);
  useListeners(
    (signal) => {
      if (surface.current) listenToThumbs(surface.current, fieldWidth, (held) => latest.current(held), signal);
    },
    [fieldWidth],
  );
  const zones = LAYOUTS[card.touch];
  return (
    <div
      ref={surface}
      class="pad-controls"
      data-scheme={card.touch}
      role="img"
      aria-label={`Controls: ${[...new Set(zones.map(({ label }) => label))].join(', ')}`}
    >
      {zones.map(({ control, label, sideways }, index) => (
        <div key={index} data-control={control} data-sideways={sideways}>
          <div class={`pad-${control}`}>
            {PARTS[control].map((part) => (
              <i key={part} data-part={part}>
                {(part === 'knob' || part === 'cap') && <Pixels art={part === 'cap' ? SPARK : card.life} />}
              </i>
            ))}
          </div>
          <span>{label}</span>
        </div>
      ))}
    </div>
  );
}
