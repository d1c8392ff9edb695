import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Card } from '../../kit/view.ts';

const handheld = matchMedia('(pointer: coarse)');

/** Whether the player is using fingers: always on a phone, and on a laptop if they last touched its screen. */
export const touching = signal(handheld.matches);

addEventListener('pointerdown', ({ pointerType }) => {
  touching.value = handheld.matches || pointerType !== 'mouse';
});

const HINTS = {
  drag: ['Drag to move', 'Tap to launch'],
  swipe: ['Swipe to turn', 'Swipe to turn'],
  stick: ['Drag to fly', 'Guns fire by themselves'],
};

/** Shows where the thumbs go. The stage itself takes the touches, and tells this what to light up. */
export function TouchPad({ scheme }: { scheme: Card['touch'] }): JSX.Element {
  return (
    <div class={`pad ${scheme}`} aria-hidden="true">
      {scheme === 'buttons' ? (
        <>
          <div class="rocker">
            <i class="left" />
            <i class="right" />
          </div>
          <div class="trigger">FIRE</div>
        </>
      ) : (
        HINTS[scheme].map((hint, side) => (
          <div class="zone" key={side}>
            <div class="arrows">
              <i class="left" />
              <i class="right" />
              <i class="up" />
              <i class="down" />
            </div>
            {hint}
          </div>
        ))
      )}
    </div>
  );
}
