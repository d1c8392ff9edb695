import { waveX } from '../../../shared/games/shooter/bombs.ts';
import { bossAt, bossNumber } from '../../../shared/games/shooter/boss.ts';
import { enemiesAt } from '../../../shared/games/shooter/enemies.ts';
import { hazardsAt } from '../../../shared/games/shooter/hazards.ts';
import { placeOf, timetable } from '../../../shared/games/shooter/timetable.ts';
import { isFlying, type Shooter, type ShooterParams } from '../../../shared/games/shooter/world.ts';

/** The kinds of enemy, hazard and weapon on the field now. A boss's patterns and a weapon's levels do not count. */
export function featuresOn(world: Shooter, params: ShooterParams): string[] {
  const { tuning } = params;
  const flights = timetable(params, world.stage);
  return [
    ...enemiesAt(world, params, world.tick).map(({ index }) => flights[index].kind),
    hazardsAt(world, params, world.tick).length > 0 && placeOf(tuning, world.stage).hazard?.kind,
    bossAt(world, tuning, world.tick) && `boss ${bossNumber(world, tuning)}`,
    ...world.players.flatMap((ship) => [
      ...ship.upgrades.map((kind) => `upgrade ${kind}`),
      ship.spread > 0 && 'spread',
      ship.rapid > 0 && 'rapid',
      ship.shield && 'shield',
      waveX(ship, tuning, world.tick) !== undefined && 'bomb',
    ]),
  ].filter((name) => typeof name === 'string');
}

export const isInPlay = (world: Shooter, player: number): boolean => isFlying(world.players[player]);
