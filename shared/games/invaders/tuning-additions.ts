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
  reserves: {
    /** By team size: how many each wave has after the first, and how often one can come. */
    columns: [0, 5, 10, 16],
    every: [1, seconds(1.2), seconds(0.8), seconds(0.5)],
    leastGap: 160,
  },
  pods: {
    /** It flies this far in `flight`, and then crawls. */
    thrown: 120,
    flight: seconds(0.65),
    crawl: 1,
    reach: 22,
    /** How long it lasts when there is nobody to come. */
    waitAlone: seconds(1.25),
    points: 500,
  },
  link: {
    /** Ships link within `reach`, and part beyond `stretch`. It is 0 where they do not. */
    reach: 0,
    stretch: 70,
    /** How long they must be linked for a lance. */
    charge: seconds(6),
    /** What a linked ship's hits are worth, in percent. */
    worth: 200,
  },
  carrier: {
    /** It first sets out when a wave is `firstAt` old. There is none where `every` is 0. */
    firstAt: seconds(3),
    every: 0,
    y: 336,
    speed: 0.75,
    /** Its locks are this far to each side: further apart than linked ships can be. */
    arm: 52,
    halfWidth: 13,
    halfHeight: 11,
    litFor: seconds(1.5),
    /** The hits that break it open. */
    hull: 14,
    hitPoints: 10,
    points: 1000,
  },
  upgrades: {
    /** Where an offer lies, and how near a ship must stay to take one. */
    y: 368,
    reach: 26,
    /** How fast a ship drifts off one as it arrives. */
    drift: 2,
    /** What each level adds: in percent, but pixels a tick for `engine` and ticks for `tempo`. `pace` is the gun's. */
    pace: { rapid: 25, engine: 30 },
    battery: 100,
    bounty: 20,
    engine: 1,
    tempo: seconds(0.5),
    /** By level: the time to mend, and one shot in how many is changed. `turn` says which. */
    plating: [seconds(60), seconds(45), seconds(30)],
    rapid: { every: [5, 3, 2], turn: 1 },
    wings: { every: [8, 4, 2], turn: 0 },
    drill: { every: [12, 8, 6], turn: 0 },
    mortar: { every: [14, 10, 6], turn: 3 },
  },
  escorts: { offsets: [-26, 26, -40, 40, -54], reload: seconds(2) },
  gift: { escorts: 2, lasts: seconds(15) },
  raiders: {
    /** From the middle of the wedge, which comes in within `reach` of the middle of the field. */
    wedge: [
      { across: -64, ahead: 0 },
      { across: 0, ahead: 28 },
      { across: 64, ahead: 0 },
    ],
    reach: 60,
    speed: 20,
    /** For each that gets as far as `passedAt` and leaves the ship whole. */
    points: 60,
    passedAt: 462,
  },
};
