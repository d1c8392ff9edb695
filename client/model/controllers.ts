// Which of a device's players each key, pad and finger steers. It knows nothing of the page or the room.
import type { Controller, Source } from '../../shared/core/controller.ts';

export interface Choice {
  slot: number;
  /** None for someone who takes whatever is spare. */
  controller?: Controller;
}

const TOUCH_ENDS = ['touch', 'farTouch'] as const;
const OTHER_HALF: Partial<Record<Source, Source>> = { wasd: 'arrows', arrows: 'wasd' };

/**
 * The source of each of the `active` players, by slot. Each has their own choice, unless an earlier one has it too.
 * The rest borrow: first from those who are sitting out, and then from `spare`. Someone may be left with none.
 */
export function assignSources(
  active: readonly Choice[],
  everyone: readonly Choice[],
  spare: readonly Controller[],
): Map<number, Source> {
  const sources = new Map<number, Source>();
  function give(slot: number, controller?: Controller): void {
    const wanted = controller === 'touch' ? TOUCH_ENDS : controller ? [controller] : [];
    const free = wanted.find((source) => ![...sources.values()].includes(source));
    if (free && !sources.has(slot)) sources.set(slot, free);
  }
  for (const { slot, controller } of active) give(slot, controller);
  const borrowable = [...everyone.map(({ controller }) => controller), ...spare];
  for (const { slot } of active) for (const controller of borrowable) give(slot, controller);
  return sources;
}

/** Whom a source steers, if anyone. What is nobody's goes to a lone player, and a spare half of the keyboard to its other half's. */
export function slotSteeredBy(
  source: Source,
  sources: ReadonlyMap<number, Source>,
  everyone: readonly Choice[],
): number | undefined {
  const holder = (wanted?: Source): number | undefined => [...sources].find(([, each]) => each === wanted)?.[0];
  if (holder(source) !== undefined || everyone.some(({ controller }) => controller === source)) return holder(source);
  return sources.size === 1 ? [...sources.keys()][0] : holder(OTHER_HALF[source]);
}
