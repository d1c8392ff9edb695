import { hasGem } from '../../../shared/games/snake/apples.ts';
import { closedRings, mapOf } from '../../../shared/games/snake/board.ts';
import { canFlee } from '../../../shared/games/snake/fleeing.ts';
import { NONE } from '../../../shared/games/snake/grid.ts';
import { upgrades } from '../../../shared/games/snake/upgrades.ts';

/** The kinds of thing that are on the field now. A board counts by what is on it, and not by its name or colours. */
export function featuresOn(world, params): string[] {
  const { rocks, portals, gates, gems, tracks, vents } = mapOf(world, params.tuning);
  const apples = world.apples.filter(({ cell }) => cell !== NONE);
  const present = {
    rocks: rocks.length > 0,
    portals: portals.length > 0,
    gates: gates.length > 0,
    gems: gems.some((_, index) => hasGem(world, index)),
    hedgehogs: tracks.length > 0,
    'fire vents': vents.length > 0,
    'closing walls': closedRings(world, params) > 0,
    'golden apple': apples.some(({ golden }) => golden),
    'fleeing apple': apples.some((apple) => canFlee(world, params.tuning, apple)),
    key: apples.some(({ key }) => key),
  };
  const offered = world.offer.map((kind) => upgrades.kinds[kind]);
  return [...Object.keys(present).filter((name) => present[name]), ...offered];
}
