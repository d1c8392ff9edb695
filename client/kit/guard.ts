// A fault in drawing must not stop a match: the loop that draws also sends the player's inputs.
import type { View } from './view.ts';

/** `work`, which returns `fallback` instead of throwing. It may fail on every frame, so only the first is reported. */
export function guard<A extends unknown[], R, F = undefined>(
  name: string,
  work: (...args: A) => R,
  fallback?: F,
): (...args: A) => R | F {
  let reported = false;
  return (...args) => {
    try {
      return work(...args);
    } catch (error) {
      if (!reported) console.error(`2UP: ${name} failed`, error);
      reported = true;
      return fallback as F;
    }
  };
}

type Method = {
  [K in keyof View]-?: NonNullable<View[K]> extends (...args: never[]) => unknown ? K : never;
}[keyof View];

/** What each of a view's methods answers when it throws. A new method fails the type check until it is here. */
const FALLBACKS: { [K in Method]: ReturnType<NonNullable<View[K]>> } = {
  flipped: false,
  sizeIn: { width: 1, height: 1 },
  status: { label: '' },
  draw: undefined,
  drawFront: undefined,
  keepClear: [],
  intensity: 0,
  stats: [],
  decider: undefined,
  thumbnail: '.',
};

/** The same view, except that nothing in it throws. */
export function guardView(view: View): View {
  const named = (part: string): string => `the ${view.game.id} view's ${part}`;
  const methods = Object.entries(FALLBACKS).map(([name, fallback]) => {
    const method: ((...args: never[]) => unknown) | undefined = view[name as Method];
    return [name, method && guard(named(name), method.bind(view), fallback)];
  });
  const events = Object.entries(view.events).map(([kind, handle]) => [kind, guard(named(`${kind} event`), handle)]);
  return {
    ...view,
    ...Object.fromEntries(methods),
    events: Object.fromEntries(events),
    achievements: view.achievements?.map((medal) => ({
      ...medal,
      isEarned: guard(named(`${medal.id} medal`), medal.isEarned, false),
    })),
  };
}
