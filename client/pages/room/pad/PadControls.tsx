import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import t from '#text/pad';
import { oneThumb } from '../../../field/touch.ts';
import type { Card } from '../../../kit/view.ts';
import { classes } from '../../../ui/classes.ts';
import { useLatest, useListeners } from '../../../ui/listeners.ts';
import { Pixels } from '../../../ui/Pixels.tsx';
import s from './PadControls.module.css';
import { type Control, type Held, Touches } from './touches.ts';

interface Zone {
  control: Control;
  /** Printed under it. */
  label: keyof typeof t.control;
  /** It is there only when a second thumb has space. */
  sideways?: boolean;
}

/** The pad for each of the schemes that a game's card can name. */
const LAYOUTS: Record<Card['touch'], Zone[]> = {
  buttons: [
    { control: 'rocker', label: 'move' },
    { control: 'fire', label: 'fire' },
  ],
  drag: [
    { control: 'slider', label: 'slide' },
    { control: 'fire', label: 'launch' },
  ],
  swipe: [
    { control: 'cross', label: 'turn' },
    { control: 'cross', label: 'turn', sideways: true },
  ],
  stick: [{ control: 'stick', label: 'drag' }],
};
const SPRINTING: Zone[] = [LAYOUTS.swipe[0], { control: 'fire', label: 'sprint' }];

const SPARK = '....w.... .w..w..w. ..w.w.w.. ...www... wwwwwwwww ...www... ..w.w.w.. .w..w..w. ....w....';
/** Each arrow's turn from pointing right, and what it stands for. */
const ARROWS = {
  left: { turn: 180, axis: 'x', way: -1 },
  right: { turn: 0, axis: 'x', way: 1 },
  up: { turn: 270, axis: 'y', way: -1 },
  down: { turn: 90, axis: 'y', way: 1 },
} as const;

/** A control as it looks while the thumbs hold `held`. */
function Drawing({ control, card, held }: { control: Control; card: Card; held: Held }): JSX.Element {
  const isFire = control === 'fire';
  const arrows = Object.entries(ARROWS)
    .filter(([, { axis }]) => control === 'cross' || control === 'stick' || (control === 'rocker' && axis === 'x'))
    .map(([name, { turn, axis, way }]) => (
      <i
        key={name}
        class={s.arrow}
        style={{ '--turn': `${turn}deg` }}
        data-part={name}
        data-held={held[axis] === way || undefined}
      />
    ));
  return (
    <div class={classes(s.control, s[control])} data-testid={control}>
      <span>{arrows}</span>
      {control !== 'rocker' && control !== 'cross' && (
        <i class={s.knob} data-held={isFire ? held.fire : undefined}>
          <Pixels art={isFire ? SPARK : card.life} />
        </i>
      )}
    </div>
  );
}

function listenToThumbs(
  surface: HTMLElement,
  fieldWidth: number,
  onChange: (held: Held) => void,
  signal: AbortSignal,
): void {
  const touches = new Touches(onChange);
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
  const [held, setHeld] = useState<Held>({});
  const latest = useLatest((now: Held) => {
    onChange(now);
    // The slider's knob stays where the thumb left it, as the paddle does.
    setHeld(({ aim }) => ({ aim, ...now }));
  });
  useListeners(
    (signal) => {
      if (surface.current) listenToThumbs(surface.current, fieldWidth, (now) => latest.current(now), signal);
    },
    [fieldWidth],
  );
  const side = oneThumb();
  // One thumb cannot fire as it moves, so those guns fire by themselves.
  const suitsOneThumb = ({ label, sideways }: Zone): boolean => !sideways && label !== 'fire';
  const zones = (card.sprints ? SPRINTING : LAYOUTS[card.touch]).filter((zone) => !side || suitsOneThumb(zone));
  const upright = zones.filter(({ sideways }) => !sideways);
  const { x, y, aim } = held;
  return (
    <div
      ref={surface}
      class={s.controls}
      style={{ '--stacked': upright.length, '--x': x, '--y': y, '--aim': aim && aim / fieldWidth }}
      data-thumb={side}
      dir="ltr"
      role="img"
      aria-label={t.controls({ controls: upright.map(({ label }) => t.control[label]()) })}
    >
      {zones.map(({ control, label, sideways }, index) => (
        <div key={index} class={s.zone} data-control={control} data-sideways={sideways}>
          <Drawing control={control} card={card} held={held} />
          <span class={s.label}>{t.control[label]()}</span>
        </div>
      ))}
    </div>
  );
}
