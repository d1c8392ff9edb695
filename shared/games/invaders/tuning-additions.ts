// The numbers of what rules 2 and 3 add. Earlier rules have no stages that use them.
import { seconds } from '../../core/units.ts';
import { Weapon } from './world.ts';

export const ADDITIONS = {
  chain: {
    /** The longest wait for the next hit, by team size. */
    window: [seconds(1.5), seconds(1), seconds(0.8), seconds(0.7)],
    /** Added to that when a wave begins. */
    grace: seconds(2),
    /** This many hits add one to the multiplier, and each adds its share. */
    hitsPerStep: 10,
    mostSteps: 7,
  },
  weapons: {
    runLength: 4,
    capsuleSpeed: 26,
    /** By `Weapon`. */
    lasts: [0, seconds(6), seconds(4), seconds(4), seconds(8)],
    shield: { halfWidth: 32, halfHeight: 20 },
  },
  divers: {
    /** Nearer to a ship's row than this, an alien does not dive. */
    leastGap: 110,
    /** In bomb intervals. */
    every: 3,
  },
  /** When no more than `count` aliens are left, they leave the formation. */
  stragglers: { count: 4, diveSpeed: 26, fleeSpeed: 56 },
  meteors: { every: 2, mostDrift: 14 },
  /** A bomb that is shot down within this box above a teammate is a save. */
  saves: { halfWidth: 24, height: 150, points: 50 },
  bonus: {
    halfWidth: 13,
    halfHeight: 10,
    speed: 2.5,
    firstAt: seconds(0.75),
    squadEvery: seconds(2.5),
    squadSize: 6,
    droneEvery: 18,
    /** Each squad crosses at `y`, turning `turn` degrees a tick around an ellipse of `rise` by `loop`. */
    squads: [
      { colour: Weapon.spread, y: 250, rise: 40, loop: 0, turn: 2.5 },
      { colour: Weapon.beam, y: 200, rise: 90, loop: 0, turn: 1.5 },
      { colour: Weapon.spread, y: 220, rise: 70, loop: 70, turn: 3 },
      { colour: Weapon.bomb, y: 170, rise: 60, loop: 0, turn: 4 },
      { colour: Weapon.shield, y: 200, rise: 110, loop: 90, turn: 2.5 },
    ],
    points: 50,
    /** How many drones earn an extra life. */
    forLife: 20,
  },
};
