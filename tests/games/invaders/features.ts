import { dronesAt } from '../../../shared/games/invaders/bonus-wave.ts';
import { carrierAt, saucerAt } from '../../../shared/games/invaders/flyers.ts';
import { isFlying } from '../../../shared/games/invaders/missiles.ts';
import { Alien, Kind, Weapon } from '../../../shared/games/invaders/world.ts';

/**
 * The kinds of enemy, hazard, board and weapon on the field now. A board is a formation's shape: a new backdrop or
 * colour does not count, nor does a capsule until it is caught.
 */
export function featuresOn(world, params): string[] {
  const { tuning } = params;
  const { cells, columns } = world.formation;
  const wave = tuning.waves.list[world.stage % tuning.waves.list.length];
  return [
    ...cells.filter(Boolean).map((alien) => `${Object.keys(Alien)[alien]} alien`),
    ...world.bombs.filter(isFlying).map(({ kind }) => Object.keys(Kind)[kind]),
    ...world.players.filter(({ weapon }) => weapon).map(({ weapon }) => `${Object.keys(Weapon)[weapon]} weapon`),
    ...(cells.some(Boolean) ? [`formation ${wave.rows(columns).join('/').replace(/\w/g, 'o')}`] : []),
    ...(saucerAt(world, world.tick, params) ? ['saucer'] : []),
    ...(carrierAt(world, world.tick, params) ? ['carrier'] : []),
    ...(world.motherHealth > 0 ? ['mother ship'] : []),
    ...(dronesAt(world, world.tick, tuning).length > 0 ? ['drone'] : []),
  ];
}
