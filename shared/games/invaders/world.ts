import { schema, t } from '@colyseus/schema';
import { PlayerState, WorldState } from '../../match/world.ts';
import type { Plain } from '../../sync/shape.ts';

export const UP = -1;
export const DOWN = 1;

/** What a cell of the formation holds. */
export const Alien = { none: 0, plain: 1, armoured: 2, splitter: 3 } as const;

/**
 * A `bolt` is a fast, aimed bomb, a `mite` is half of a splitter, an `orb` and a `fireball` are the mother ship's,
 * and a `diver` has left the formation. A `pellet`, a `beam` and a `shell` come from weapons, a `twin` and a
 * `lance` from linked ships, and a `raider` from another guest of a party.
 */
export const Kind = {
  shot: 0,
  bomb: 1,
  bolt: 2,
  mite: 3,
  orb: 4,
  diver: 5,
  meteor: 6,
  pellet: 7,
  beam: 8,
  shell: 9,
  capsule: 10,
  fireball: 11,
  twin: 12,
  lance: 13,
  raider: 14,
} as const;

/** An alien's colour has the number of the weapon that a run of that colour earns. */
export const Weapon = { none: 0, spread: 1, beam: 2, bomb: 3, shield: 4 } as const;

/** Hits in quick succession, which multiply points. A team has one, and in versus each ship has its own. */
const CHAIN = {
  chain: t.uint16(),
  /** The tick at which the chain ends, unless there is another hit. */
  chainUntil: t.uint32(),
  bestChain: t.uint16(),
};

/** A shot or a bomb is where, when and how fast it was fired, so it costs no bytes as it flies. */
export const MissileState = schema(
  {
    kind: t.uint8(),
    x: t.int16(),
    y: t.int16(),
    fired: t.uint32(),
    /** Eighths of a pixel a tick. `dy` is 0 in a free slot. */
    dx: t.int8(),
    dy: t.int8(),
    /** Of a diver or a capsule. */
    colour: t.uint8(),
  },
  'InvadersMissile',
);
export type Missile = Plain<typeof MissileState>;

const ShipState = PlayerState.extend(
  {
    x: t.int16(),
    shots: t.array(MissileState),
    /** The tick of a press that is still waiting for its shot, or 0. */
    pressedAt: t.uint32(),
    /** The tick at which a lost ship comes back, or 0 while it flies. */
    backAt: t.uint32(),
    safeUntil: t.uint32(),
    /** These two are for versus. Otherwise lives are the world's. */
    lives: t.uint8(),
    roundsWon: t.uint8(),
    /** Plain shots in this wave, and how many of them hit an enemy. */
    spent: t.uint32(),
    landed: t.uint32(),
    /** Percent, in the last wave cleared. */
    accuracy: t.uint8(),
    /** The colour of the latest kill, and how many in a row have had it. */
    runColour: t.uint8(),
    runLength: t.uint8(),
    /** What a finished run has dropped. Only this ship can catch it. */
    capsule: t.ref(MissileState),
    weapon: t.uint8(),
    weaponUntil: t.uint32(),
    /** In the whole match: capsules caught, and bombs shot down just above a teammate. */
    weaponsCaught: t.uint16(),
    saves: t.uint16(),
    rescues: t.uint16(),
    /** The tick at which it took to its pod, or 0, and where that lands. */
    podAt: t.uint32(),
    podX: t.int16(),
    /** Whether its pod holds its life. */
    hasSpare: t.boolean(),
    /** The player it is linked to plus 1, or 0, and the ticks spent linked since its last lance. */
    wingman: t.uint8(),
    charge: t.uint16(),
    /** The carrier's lock that it last hit, and the tick until which that is lit. */
    lock: t.uint8(),
    lockUntil: t.uint32(),
    /** Shots since its first upgrade. */
    volleys: t.uint32(),
    /** The tick from which its plating is whole again. */
    mendedAt: t.uint32(),
    /** The tick at which a gift of escorts leaves. */
    escortedUntil: t.uint32(),
    ...CHAIN,
  },
  'InvadersShip',
);
export type Ship = Plain<typeof ShipState>;

const FormationState = schema(
  {
    /** The centre of the top left cell. */
    x: t.int16(),
    y: t.int16(),
    /** In versus, the `y` that kills have pushed it toward. */
    pushedTo: t.int16(),
    /** 1 to the right, −1 to the left. */
    heading: t.int8(),
    /** Steps taken, wrapping round. */
    beat: t.uint8(),
    stepAt: t.uint32(),
    columns: t.uint8(),
    /** An `Alien` for each cell, row by row from the top. */
    cells: t.array('uint8'),
  },
  'InvadersFormation',
);
export type Formation = Plain<typeof FormationState>;

export const InvadersState = WorldState.extend(
  {
    players: t.array(ShipState),
    formation: t.ref(FormationState),
    bombs: t.array(MissileState),
    /** The x at which the next bolt is aimed. */
    quarry: t.int16(),
    /** Every bunker's columns from left to right, each a bit mask with bit 0 at the top. */
    bunkers: t.array('uint8'),
    /** The tick at which this wave or round began. The saucer and the mother ship fly by it. */
    began: t.uint32(),
    /** No saucer is in the sky before this tick, because it was shot down. */
    saucerGoneUntil: t.uint32(),
    /** The tick at which the last carrier to be opened set out, and the hits that the latest has taken. */
    carrierOpened: t.uint32(),
    carrierHits: t.uint8(),
    /** Columns of aliens that are still to come in this wave. */
    reserves: t.uint8(),
    /** Hits that the mother ship can still take, and could at first. */
    motherHealth: t.uint16(),
    motherFullHealth: t.uint16(),
    /** Each player's bonus for the last wave cleared. */
    speedBonus: t.uint16(),
    /** Who won the last round, or −1 if it was drawn. */
    roundWinner: t.int8(),
    /** A bit for each drone shot in the latest bonus wave. */
    dronesShot: t.uint32(),
    ...CHAIN,
  },
  'Invaders',
);
export type Invaders = Plain<typeof InvadersState>;
