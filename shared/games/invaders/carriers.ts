// In co-op a carrier crosses under the formation. It opens when two players have lit its two locks at once.
import { pick } from '../../core/random.ts';
import { pointsFor } from './chain.ts';
import { carrierAt } from './flyers.ts';
import type { HitRule } from './hits.ts';
import { rngFor } from './pressure.ts';
import { isAlive } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import { arm } from './weapons.ts';
import { type Invaders, Weapon } from './world.ts';

const CARGO = [Weapon.spread, Weapon.beam, Weapon.bomb];

/** The players whose hits are keeping a lock lit. */
export const lightersOf = ({ players }: Invaders, lock: number, time: number): number[] =>
  [...players.keys()].filter((player) => players[player].lock === lock && time < players[player].lockUntil);

export const lightLock: HitRule = ({ target, index, player }, world, { tuning }) => {
  if (target !== 'lock') return;
  Object.assign(world.players[player], { lock: index, lockUntil: world.tick + tuning.carrier.litFor });
  world.carrierHits++;
};

/** It arms every ship. Enough hits from one player also do that, but for no points. */
export const openCarrier: InvadersStage = (world, context) => {
  const { config, tuning, emit } = context;
  const carrier = carrierAt(world, world.tick, context);
  if (!carrier) return;
  const { x, y, setOut } = carrier;
  if (world.tick === setOut) {
    world.carrierHits = 0;
    emit('carrier', 0, { x, y });
  }
  const lighters = carrier.locks.map((_, lock) => lightersOf(world, lock, world.tick));
  const isUnlocked = lighters.every((players) => players.length > 0);
  if (!isUnlocked && world.carrierHits < tuning.carrier.hull) return;
  world.carrierOpened = setOut;
  emit(isUnlocked ? 'unlock' : 'breach', 0, { x, y, places: carrier.locks });
  for (const [lock, players] of isUnlocked ? lighters.entries() : []) {
    for (const player of players) {
      const value = pointsFor(tuning.carrier.points, world, world.players[player], tuning);
      world.players[player].score += value;
      emit('cargo', lock, { x: carrier.locks[lock].x, y, player, value });
    }
  }
  const weapon = pick(rngFor(config.seed, 'cargo', setOut), CARGO);
  for (const [player, ship] of world.players.entries()) if (isAlive(ship)) arm(world, player, weapon, context);
};
