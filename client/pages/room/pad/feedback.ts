// What a pad gives back: the player's own figures, and their own events as vibration.
import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { TICK_MS, TICKS_PER_PATCH } from '../../../../shared/core/units.ts';
import { isBetweenMatches, isRunning } from '../../../../shared/protocol/room.ts';
import type { RoomContext } from '../../../context/room.ts';
import { vibrate } from '../../../controls/vibration.ts';
import { type HudState, hudUpdater } from '../../../field/Field.tsx';
import { viewOf } from '../../../games/loader.ts';
import type { Effects } from '../../../kit/view.ts';
import type { Held } from './touches.ts';

const STRENGTH = { press: 0, count: 0.15, go: 0.6, calledUp: 1 };
/** A new vibration ends the one before, so a press keeps quiet for this long after anything else. */
const FELT_MS = 200;

let buzzedAt = -FELT_MS;

function buzz(strength: number): void {
  buzzedAt = performance.now();
  vibrate(strength);
}

const nothing = (): void => {};

/** The big screen shows and plays everything else. */
const vibrationOf = (me: number): Effects => ({
  ...{ sound: nothing, burst: nothing, ring: nothing, animate: nothing },
  ...{ float: nothing, shake: nothing, flash: nothing, hitStop: nothing },
  vibrate: (player, strength) => me >= 0 && player === me && buzz(strength),
});

/** Follows the match as a field would, without drawing it. */
export function useMatchFeedback({ client, game, card, isPlaying }: RoomContext): ReadonlySignal<HudState | undefined> {
  const hud = useSignal<HudState | undefined>(undefined);
  useEffect(() => {
    const view = viewOf(card);
    if (!isPlaying || !view) return undefined;
    const updateHud = hudUpdater(view, hud);
    const timer = setInterval(() => {
      const frame = client.frame(performance.now());
      if (frame?.game !== game) return;
      for (const event of frame.events) view.events[event.kind](event, vibrationOf(frame.me), frame);
      updateHud(frame);
    }, TICKS_PER_PATCH * TICK_MS);
    return () => {
      clearInterval(timer);
      hud.value = undefined;
    };
  }, [client, card, isPlaying]);
  return hud;
}

/** Counts the player in, and calls someone whose phone is lying on their knee. */
export function useCues({ info, seat, queued, isUp }: RoomContext, countdown: number): void {
  const count = isUp && info.phase === 'countdown' ? countdown : 0;
  const hurried = isBetweenMatches(info.phase) && info.seats[seat]?.readyIn > 0;
  const before = useRef({ count, queued, hurried, isUp });
  useEffect(() => {
    const was = before.current;
    before.current = { count, queued, hurried, isUp };
    if ((seat >= 0 && was.queued >= 0) || (hurried && !was.hurried) || (isUp && !was.isUp)) buzz(STRENGTH.calledUp);
    else if (count > 0 && count < was.count) buzz(STRENGTH.count);
    else if (was.count === 1 && count === 0 && isRunning(info.phase)) buzz(STRENGTH.go);
  }, [count, queued, hurried, isUp]);
}

/** Glass has no click, so each new press gives a short one. Returns what to call when the thumbs hold something else. */
export function usePressClicks(): (held: Held) => void {
  const before = useRef<Held>({});
  return (held) => {
    const isNew = (['x', 'y', 'fire'] as const).some((name) => held[name] && held[name] !== before.current[name]);
    before.current = held;
    if (isNew && performance.now() - buzzedAt > FELT_MS) vibrate(STRENGTH.press);
  };
}
