// Hedgehogs and fire vents. Both follow from the clock alone, so they add nothing to the state.
import { seconds } from '../../core/units.ts';
import { type BoardMap, Tile } from './maps.ts';

const HEDGEHOG_STEP_TIME = seconds(0.3);

/** The two sets of vents take turns: each burns at the end of its period. */
export const VENT = { period: seconds(4), burnTime: seconds(1.5), warningTime: seconds(0.8) };

/** How far along its track a hedgehog is, in cells, and whether it is on its way back. */
export function patrolAt(track: readonly number[], time: number): { along: number; returning: boolean } {
  const span = track.length - 1;
  const walked = (time % (2 * span * HEDGEHOG_STEP_TIME)) / HEDGEHOG_STEP_TIME;
  return walked < span ? { along: walked, returning: false } : { along: 2 * span - walked, returning: true };
}

/** A hedgehog blocks both of the cells that it is between, so that a head cannot slip through it. */
function hasHedgehog(track: readonly number[], cell: number, tick: number): boolean {
  const { along } = patrolAt(track, tick);
  return track[Math.floor(along)] === cell || track[Math.ceil(along)] === cell;
}

/** The ticks until this kind of vent lights. It is 0 or less while it burns. */
export const ventLightsIn = (tile: string, time: number): number =>
  VENT.period - VENT.burnTime - ((time + (tile === Tile.vent ? 0 : VENT.period / 2)) % VENT.period);

export function isHazard({ tiles, tracks }: BoardMap, cell: number, tick: number): boolean {
  const tile = tiles[cell];
  if (tile === Tile.vent || tile === Tile.lateVent) return ventLightsIn(tile, tick) <= 0;
  return (tile === Tile.track || tile === Tile.otherTrack) && tracks.some((track) => hasHedgehog(track, cell, tick));
}
