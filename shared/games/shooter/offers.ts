// When upgrades are offered, and those that work by themselves.
import type { WorldConfig } from '../../match/setup.ts';
import { OFFER_TICKS } from '../../match/upgrades.ts';
import { addCharge } from './bombs.ts';
import { revive } from './ships.ts';
import { OFFER, UPGRADE } from './tuning-3.ts';
import { levelOf, upgrades } from './upgrades.ts';
import { isFlying, type ShooterStage } from './world.ts';

/** An offer is drawn by seed and stage, so a stage's second one needs another seed. */
const reseeded = (config: WorldConfig): WorldConfig => ({ ...config, seed: ~config.seed >>> 0 });

/** Before each boss, and after it if another stage follows. The fallen come back free, and all are safe while they choose. */
export const offerUpgrades: ShooterStage = (world, context) => {
  const { config, tuning } = context;
  const isAfterBoss = world.bossEndedAt > 0 && world.tick === world.bossEndedAt + tuning.boss.outro;
  if (isAfterBoss ? world.stage + 1 >= tuning.stages : world.tick !== world.began + OFFER.at) return;
  upgrades.offer(world, { tuning, config: isAfterBoss ? reseeded(config) : config });
  for (const ship of world.players) {
    if (ship.fellAt > 0 && !ship.gone && world.lives > 0) revive(world, context, ship);
    ship.safeUntil = world.tick + OFFER_TICKS;
  }
};

export const mendShields: ShooterStage = (world, { emit }) => {
  world.players.forEach((ship, player) => {
    const level = levelOf(ship, 'mender');
    if (level === 0 || ship.shield || !isFlying(ship) || ++ship.mending < UPGRADE.mendsAfter[level - 1]) return;
    ship.mending = 0;
    ship.shield = true;
    emit('mended', player, { player, x: ship.x, y: ship.y });
  });
};

export const runReactors: ShooterStage = (world, context) => {
  world.players.forEach((ship, player) => {
    const level = levelOf(ship, 'reactor');
    if (level > 0 && isFlying(ship) && world.tick % UPGRADE.reactorEvery[level - 1] === 0)
      addCharge(world, context, player, 1);
  });
};
