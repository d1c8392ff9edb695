import { seconds } from '../../../core/units.ts';
import type { WorldConfig } from '../../../match/setup.ts';
import { rules3 } from '../rules-3.ts';
import type { Tuning } from '../tuning.ts';
import type { Wave } from '../wave-list.ts';
import { Kind, Weapon } from '../world.ts';

export const RAID = {
  /** How long a broken weak point stays shut, and how often an escort is replaced. */
  shutFor: seconds(2),
  escortEvery: seconds(1.1),
  gift: { weapon: Weapon.spread, lasts: seconds(3) },
  /** By phase: a row of these, `pitch` pixels apart but for one gap, and so many fireballs. */
  attacks: [
    { kind: Kind.meteor, pitch: 60, speed: 18, fireballs: 0 },
    { kind: Kind.orb, pitch: 20, speed: 19, fireballs: 0 },
    { kind: Kind.orb, pitch: 18, speed: 21, fireballs: 2 },
  ],
  gap: 96,
};

/** Invaders' mother ship is here one weak point of a far larger one. There are no chains, so that everyone's hits count. */
export function raidTuning(config: WorldConfig): Tuning {
  const heat = rules3.tuning(config);
  const wave: Wave = {
    ...heat.waves.list[0],
    place: 'orbit',
    rows: () => ['oooooo', 'oooooo'],
    colours: [[Weapon.spread, Weapon.beam, Weapon.bomb]],
    bombs: 60,
    divers: 50,
    saucer: false,
    mother: true,
  };
  return {
    ...heat,
    waves: { ...heat.waves, list: [wave], top: 170, lowestTop: 170 },
    formation: { ...heat.formation, drop: 0, narrows: false, columnPitch: 40, fastestStep: 10, slowestStep: 10 },
    ship: { ...heat.ship, downFor: seconds(7) },
    mother: { ...heat.mother, y: 104, halfWidth: 30, health: 10, hitPoints: 40, points: 300, fanEvery: seconds(5) },
  };
}
