import { schema, t } from '@colyseus/schema';
import type { Box } from '../../core/collision.ts';
import type { Context, Stage, WorldParams } from '../../match/stage.ts';
import { PlayerState, WorldState } from '../../match/world.ts';
import type { Plain } from '../../sync/shape.ts';
import type { ShooterEvent } from './events.ts';
import type { Tuning } from './tuning.ts';

/** One pull of the trigger: where and when, so it costs no bytes as it flies. */
const VolleyState = schema(
  {
    fired: t.uint32(),
    x: t.uint8(),
    y: t.uint16(),
    spread: t.uint8(),
    /** A bit for each of its shots that is still flying. 0 in a free slot. */
    flying: t.uint8(),
    /** From rules 3: how many drones fired with it, and whether its shots count double. */
    drones: t.uint8(),
    heavy: t.boolean(),
  },
  'ShooterVolley',
);

/** A whole pattern of enemy bullets. Until the tick `fired` it is only a warning. That is 0 in a free slot. */
const SalvoState = schema(
  {
    id: t.uint16(),
    pattern: t.uint8(),
    fired: t.uint32(),
    x: t.int16(),
    y: t.int16(),
    /** Its heading, as a vector of length `UNIT`. */
    aimX: t.int16(),
    aimY: t.int16(),
    /** From rules 3: a bit for each of its bullets that a beam has stopped. */
    stopped: t.uint32(),
  },
  'ShooterSalvo',
);

/** A beam that two ships have let go, and that crosses the field. `fired` is 0 before the first. */
const SweepState = schema(
  { fired: t.uint32(), x: t.uint8(), top: t.uint16(), bottom: t.uint16(), partner: t.uint8() },
  'ShooterSweep',
);

const ShipState = PlayerState.extend(
  {
    x: t.uint8(),
    y: t.uint16(),
    volleys: t.array(VolleyState),
    /** The first tick on which it can fire again. */
    loadedAt: t.uint32(),
    spread: t.uint8(),
    rapid: t.uint8(),
    shield: t.boolean(),
    /** The number of the last pick-up that it took. Everyone can take each of them once. */
    taken: t.uint16(),
    /** Kills in its chain, and the tick of the last. */
    chain: t.uint16(),
    killedAt: t.uint32(),
    /** The tick at which it fell, or 0 while it flies. */
    fellAt: t.uint32(),
    /** Whether it is down and not yet paid for, so that a teammate can bring it back free. */
    beacon: t.boolean(),
    safeUntil: t.uint32(),
    /** The last threat that it dodged, so that backing past one does not count it twice. */
    dodged: t.uint32(),
    /** In versus: its lives, and the hunter that is after it. `huntedAt` is 0 if there is none. */
    hearts: t.uint8(),
    huntedAt: t.uint32(),
    hunterY: t.uint16(),
    hunterDamage: t.uint8(),
    /** From rules 2: grazes toward its next bomb, the tick of its last, and whether that one scores. */
    charge: t.uint8(),
    bombAt: t.uint32(),
    bombScores: t.boolean(),
    /** From rules 2: counts for the ending. */
    bombs: t.uint16(),
    grazes: t.uint16(),
    bestChain: t.uint16(),
    saves: t.uint16(),
    /** From rules 3: its beam's charge, the ticks since it last held one, and its sweeps since a long break. */
    beam: t.uint16(),
    unstrung: t.uint8(),
    streak: t.uint8(),
    /** From rules 3: the last sweep of which it was the upper end, and how many it has shared. */
    sweep: t.ref(SweepState),
    sweeps: t.uint16(),
    /** From rules 3: whether its last volley was heavy, and the ticks for which it has had no shield. */
    firedHeavy: t.boolean(),
    mending: t.uint16(),
    /** From rules 3, in a heat: the tick at which a gift's drone leaves. */
    escortUntil: t.uint32(),
  },
  'ShooterShip',
);

export const ShooterState = WorldState.extend(
  {
    players: t.array(ShipState),
    /** The tick at which this stage's timetable began. */
    began: t.int32(),
    /** The hits taken by each enemy that has entered so far. All else about them is in the timetable. */
    damage: t.array('uint8'),
    salvos: t.array(SalvoState),
    bossDamage: t.uint16(),
    /** How many attacks the boss has begun, and the tick of its next. */
    bossAttacks: t.uint16(),
    bossAttacksAt: t.uint32(),
    /** The tick at which the boss fell or fled, or 0. */
    bossEndedAt: t.uint32(),
    /** From rules 3, in co-op: the player whom the boss's shield faces, until when, and the shots that have got past it. */
    guardFaces: t.uint8(),
    guardUntil: t.uint32(),
    guardPassed: t.uint8(),
    /** From rules 3, in a heat: the tick and row at which an attack came, and a bit for each raider that is left. */
    raidAt: t.uint32(),
    raidY: t.uint16(),
    raiders: t.uint8(),
  },
  'Shooter',
);

export type Shooter = Plain<typeof ShooterState>;
export type Ship = Plain<typeof ShipState>;
export type Volley = Plain<typeof VolleyState>;
export type Sweep = Plain<typeof SweepState>;
export type Salvo = Plain<typeof SalvoState>;
export type ShooterParams = WorldParams<Tuning>;
export type ShooterContext = Context<Tuning, ShooterEvent>;
export type ShooterStage = Stage<Shooter, Tuning, ShooterEvent>;

/**
 * Anything that kills at a touch, at one moment, with how far it came in the last tick. It is a class because V8 goes on
 * building a literal that once held only whole numbers in an outdated layout, and converting each one triples a tick's cost.
 */
export class Threat implements Box {
  constructor(
    readonly kind: 'enemy' | 'boss' | 'hunter' | 'raider' | 'bullet' | 'hazard',
    /** An enemy's or a hazard's place in its timetable, a hunter's prey, a raider's place in its wing or a bullet's pattern. */
    readonly index: number,
    /** Names it in events. */
    readonly subject: number,
    readonly x: number,
    readonly y: number,
    readonly dx: number,
    readonly dy: number,
    readonly halfWidth: number,
    readonly halfHeight: number,
  ) {}
}

/** A band across the field. Whatever stays wholly outside the one in play need not be looked at. */
export class Rows {
  top = Infinity;
  bottom = -Infinity;

  /** Widens the band to hold all within `reach` of `y`. */
  include(y: number, reach: number): void {
    this.top = Math.min(this.top, y - reach);
    this.bottom = Math.max(this.bottom, y + reach);
  }

  misses(y: number, reach: number): boolean {
    return y + reach < this.top || y - reach > this.bottom;
  }
}

/** Each kind of threat has its own range of subjects, and each stage its own set of ranges. No mode has both of the last two. */
export const FIRST_SUBJECT = { boss: 0, enemy: 1, hazard: 2 ** 11, bullet: 2 ** 12, hunter: 2 ** 19, raider: 2 ** 19 };
export const SUBJECTS_A_STAGE = 2 ** 20;

export const subjectOf = (world: Shooter, kind: Threat['kind'], number = 0): number =>
  world.stage * SUBJECTS_A_STAGE + FIRST_SUBJECT[kind] + number;

export const isFlying = (ship: Ship): boolean => !ship.gone && ship.fellAt === 0;
