// One guest's part of the raid: the mother ship's escorts, and one of her weak points. The party pools the scores.
import { t } from '@colyseus/schema';
import { between, pick } from '../../../core/random.ts';
import { seconds } from '../../../core/units.ts';
import { defineGame } from '../../../match/game.ts';
import type { ModeRules } from '../../../match/ruleset.ts';
import { seats } from '../../../match/setup.ts';
import type { Stage } from '../../../match/stage.ts';
import type { RaidGame } from '../../../protocol/raid.ts';
import type { Plain } from '../../../sync/shape.ts';
import { addBomb, dropBombs, fireFans } from '../bombs.ts';
import { resolveHits } from '../damage.ts';
import { launchDivers } from '../divers.ts';
import type { InvadersEvent } from '../events.ts';
import { alienBox, marchFormation } from '../formation.ts';
import { earnByHit } from '../heat.ts';
import { invaders } from '../index.ts';
import { removeStrayMissiles } from '../missiles.ts';
import { rules3 } from '../rules-3.ts';
import { strikeShips } from '../ship-hits.ts';
import { fireShots, isAlive, moveShips, placeShips, reviveShips } from '../ships.ts';
import type { InvadersContext } from '../stage.ts';
import type { Tuning } from '../tuning.ts';
import { beginWave, giveLives } from '../waves.ts';
import { announceBlast, catchCapsules, disarmLostShips, expireWeapons, extendRun } from '../weapons.ts';
import { Alien, InvadersState, Kind } from '../world.ts';
import { RAID, raidTuning } from './tuning.ts';

const RaidWorldState = InvadersState.extend({ shutFor: t.uint8() }, 'InvadersRaid');
export type RaidWorld = Plain<typeof RaidWorldState>;
type RaidStage = Stage<RaidWorld, Tuning, InvadersEvent>;

const openWeakPoint: RaidStage = (world) => {
  if (world.motherHealth > 0 || ++world.shutFor < RAID.shutFor) return;
  world.shutFor = 0;
  world.motherHealth = world.motherFullHealth;
};

const replaceEscort: RaidStage = (world, { tuning, emit }) => {
  const { formation } = world;
  if (world.tick % RAID.escortEvery !== 0) return;
  const empty = formation.cells.flatMap((alien, cell) => (alien === Alien.none ? cell : []));
  if (empty.length === 0) return;
  const cell = pick(world, empty);
  const { x, y } = alienBox(formation, cell, tuning);
  formation.cells[cell] = Alien.plain;
  emit('refill', cell, { x, y });
};

function bombard(world: RaidWorld, { tuning, emit }: InvadersContext, phase: number): void {
  const { kind, pitch, speed, fireballs } = RAID.attacks[phase - 1];
  const [{ width }, { y }] = [tuning.field, tuning.mother];
  const gap = between(world, RAID.gap, width - RAID.gap);
  for (let x = pitch / 2; x < width; x += pitch)
    if (2 * Math.abs(x - gap) > RAID.gap) addBomb(world, kind, { x, y }, 0, speed);
  for (let each = 1; each <= fireballs; each++)
    addBomb(world, Kind.fireball, { x: (each * width) / (fireballs + 1), y }, 0, tuning.bombs.miteSpeed);
  emit('meteor', 0, { x: gap, y });
}

const reviveAndArm: RaidStage = (world, context) => {
  const [ship] = world.players;
  if (!isAlive(ship)) ship.backAt = world.tick;
  reviveShips(world, context);
  ship.weapon ||= RAID.gift.weapon;
  ship.weaponUntil = Math.max(ship.weaponUntil, world.tick + RAID.gift.lasts);
};

const heat: ModeRules<RaidWorld, Tuning, InvadersEvent> = {
  seats: seats(1),
  handicaps: true,
  start: [placeShips, giveLives, beginWave],
  stages: [
    reviveShips,
    moveShips,
    fireShots,
    resolveHits(extendRun, announceBlast, earnByHit),
    expireWeapons,
    strikeShips,
    removeStrayMissiles,
    marchFormation,
    replaceEscort,
    openWeakPoint,
    dropBombs,
    launchDivers,
    fireFans,
    disarmLostShips,
    catchCapsules,
  ],
  deliveries: { cost: 9, toCancel: 7, attack: bombard, gift: reviveAndArm },
};

/** She takes the countdown to arrive. */
const timings = { ...rules3.timings, countdown: seconds(4) };

const game = defineGame<RaidWorld, Tuning, InvadersEvent>({
  ...invaders,
  id: 'raid',
  state: RaidWorldState,
  rules: { 3: { ...rules3, timings, tuning: raidTuning, modes: { heat } } },
});

export const raid = {
  ...game,
  downFor: ({ players: [ship], tick }: RaidWorld): number => Math.max(0, ship.backAt - tick),
} satisfies RaidGame;
