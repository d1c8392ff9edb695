// What guests of a party send each other, and the twists.
import { between } from '../../core/random.ts';
import { type DeliveryRules, earn } from '../../match/deliveries.ts';
import type { Twist } from '../../match/ruleset.ts';
import { swoop } from './divers.ts';
import type { InvadersEvent } from './events.ts';
import type { HitRule } from './hits.ts';
import { isFlying, missileAt, spend } from './missiles.ts';
import { isAlive, rowOf } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import type { Wave } from './wave-list.ts';
import { type Invaders, Kind, UP, Weapon } from './world.ts';

export const earnByHit: HitRule = (_hit, world, context) => earn(world, context);

/** A wedge of raiders swoops on the ship, with room to slip between them. */
const sendRaiders: InvadersStage = (world, { tuning, emit }) => {
  const { wedge, speed, reach } = tuning.raiders;
  const x = tuning.field.width / 2 + between(world, -reach, reach);
  for (const { across, ahead } of wedge) {
    const raider = { kind: Kind.raider, x: x + across, y: ahead, dy: speed, colour: Weapon.none };
    swoop(world, raider, world.players[0].x + across, tuning);
  }
  emit('raiders', 0, { x });
};

/** Each raider that passes a living ship is worth points. */
export const outlastRaiders: InvadersStage = (world, { tuning, emit }) => {
  const [ship] = world.players;
  const { passedAt, points: value } = tuning.raiders;
  world.bombs.forEach((bomb, slot) => {
    if (bomb.kind !== Kind.raider || !isFlying(bomb) || !isAlive(ship)) return;
    const { x, y } = missileAt(bomb, world.tick, tuning);
    if (y < passedAt) return;
    spend(bomb);
    ship.score += value;
    emit('outlast', slot, { x, y, player: 0, value });
  });
};

const sendEscorts: InvadersStage = ({ players: [ship], tick }, { tuning, emit }) => {
  ship.escortedUntil = Math.max(ship.escortedUntil, tick) + tuning.gift.lasts;
  emit('gift', 0, { x: ship.x, y: rowOf(UP, tuning), player: 0 });
};

export const deliveries: DeliveryRules<Invaders, Tuning, InvadersEvent> = {
  cost: 18,
  toCancel: 5,
  attack: sendRaiders,
  gift: sendEscorts,
};

const everyWave = (usual: Tuning, rows: Partial<Wave>): Tuning => ({
  ...usual,
  waves: { ...usual.waves, list: usual.waves.list.map((wave) => (wave.bonus ? wave : { ...wave, ...rows })) },
});

export const twists: Record<string, Twist<Invaders, Tuning, InvadersEvent>> = {
  dark: {},
  fast: { tuning: (usual) => ({ ...usual, formation: { ...usual.formation, pace: 3 * usual.formation.pace } }) },
  meteors: { tuning: (usual) => everyWave(usual, { meteors: 220, bombs: 20, divers: 0 }) },
  arsenal: { tuning: (usual) => ({ ...usual, weapons: { ...usual.weapons, runLength: 1 } }) },
};
