import { decide, Outcome } from '../../match/outcome.ts';
import { lineUp, revive } from './ships.ts';
import type { Ship, Shooter, ShooterStage } from './world.ts';

export const start: ShooterStage = (world, context) => {
  const { config, tuning } = context;
  if (config.mode === 'versus') for (const ship of world.players) ship.hearts = tuning.lives;
  else world.lives = tuning.lives;
  lineUp(world, context);
};

/** Whoever lasted longest wins, and among those whoever has most points. */
function decideRace(world: Shooter): void {
  const lasted = (ship: Ship): number => (ship.hearts > 0 ? world.tick + 1 : ship.fellAt);
  const longest = Math.max(...world.players.filter((ship) => !ship.gone).map(lasted));
  decide(world, (ship) => (lasted(ship) === longest ? ship.score : -1));
}

const isRacing = (ship: Ship): boolean => !ship.gone && ship.hearts > 0;

export const endByLosses: ShooterStage = (world, { config, predictingFor }) => {
  if (predictingFor >= 0) return;
  if (config.mode !== 'versus') {
    if (world.lives === 0) world.outcome = Outcome.lost;
  } else if (world.players.filter(isRacing).length < 2) decideRace(world);
};

/** Once the boss is gone, the match is won or the next stage is set out. */
export const endStage: ShooterStage = (world, context) => {
  const { config, tuning, emit, predictingFor } = context;
  if (predictingFor >= 0 || world.outcome !== Outcome.open) return;
  if (world.bossEndedAt === 0 || world.tick - world.bossEndedAt < tuning.boss.outro) return;
  if (world.stage + 1 >= tuning.stages) {
    if (config.mode === 'versus') decideRace(world);
    else world.outcome = Outcome.won;
    return;
  }
  world.stage++;
  world.began = world.tick;
  world.hold = tuning.stageGap;
  world.damage = [];
  world.bossDamage = world.bossAttacks = world.bossEndedAt = 0;
  lineUp(world, context);
  for (const ship of world.players) {
    for (const volley of ship.volleys) volley.flying = 0;
    if (ship.beacon && !ship.gone) revive(world, context, ship);
  }
  emit('stage', world.stage);
};
