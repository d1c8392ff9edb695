import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Card } from '../kit/view.ts';
import { seatTint } from '../ui/tint.ts';

const handheld = matchMedia('(pointer: coarse)');

/** Whether the player is using fingers: always on a phone, and on a laptop if they last touched its screen. */
export const touching = signal(handheld.matches);

addEventListener('pointerdown', ({ pointerType }) => {
  touching.value = handheld.matches || pointerType !== 'mouse';
});

/** Upright there is one zone. Sideways there is one for each thumb. */
const HINTS = {
  drag: { both: 'Drag to move. Tap to launch.', left: 'Drag to move', right: 'Tap to launch' },
  swipe: { both: 'Swipe, or tap an arrow', left: 'Swipe or tap', right: 'Swipe or tap' },
  stick: { both: 'Drag to fly. Guns fire by themselves.', left: 'Drag to fly', right: 'Guns fire by themselves' },
};

function Arrows(): JSX.Element {
  return (
    <div class="arrows">
      <i class="left" />
      <i class="right" />
      <i class="up" />
      <i class="down" />
    </div>
  );
}

interface Props {
  scheme: Card['touch'];
  /** Where there are two pads: whose this is, and whether it is the one at the far end. */
  seat?: number;
  far?: boolean;
}

/** Shows where the thumbs go. The play area itself takes the touches, and tells this what to light up. */
export function TouchPad({ scheme, seat, far }: Props): JSX.Element {
  return (
    <div
      class={`pad ${scheme} ${far ? 'far' : 'near'}`}
      style={seat === undefined ? undefined : seatTint(seat)}
      aria-hidden="true"
    >
      {scheme === 'buttons' ? (
        <>
          <div class="rocker">
            <Arrows />
          </div>
          <div class="trigger">FIRE</div>
        </>
      ) : (
        <>
          <div class="zone">
            <Arrows />
            <span class="upright">{HINTS[scheme].both}</span>
            <span class="sideways">{HINTS[scheme].left}</span>
          </div>
          <div class={scheme === 'swipe' ? 'zone sideways' : 'zone sideways fire'}>
            {scheme === 'swipe' && <Arrows />}
            {HINTS[scheme].right}
          </div>
        </>
      )}
    </div>
  );
}
