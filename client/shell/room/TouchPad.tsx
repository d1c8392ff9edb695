import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Card } from '../../kit/view.ts';

/** Whether the player is using fingers. It follows whatever they used last. */
export const touching = signal(matchMedia('(pointer: coarse)').matches);

addEventListener('pointerdown', ({ pointerType }) => {
  touching.value = pointerType !== 'mouse';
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
