// How a match starts, goes from stage to stage, and ends. A prediction never ends anything.
import { decide, Outcome } from '../../match/outcome.ts';
import { lineUp, revive } from './ships.ts';
import { HANDICAP, HEAT_HEAD_START } from './tuning-2.ts';
import type { Ship, Shooter, ShooterContext, ShooterStage } from './world.ts';

export const giveLives: ShooterStage = (world, { tuning }) => {
  world.lives = tuning.lives;
};

export const giveHearts: ShooterStage = (world, { config, tuning }) => {
  world.players.forEach((ship, player) => {
    ship.hearts = tuning.hearts + config.handicaps[player] * HANDICAP.hearts;
  });
};

export const giveHeadStart: ShooterStage = (world) => {
  world.began = -HEAT_HEAD_START;
};

/** Whoever lasted longest wins, and among those whoever has most points. */
function decideRace(world: Shooter): void {
  const lasted = (ship: Ship): number => (ship.hearts > 0 ? world.tick + 1 : ship.fellAt);
  const longest = Math.max(...world.players.filter((ship) => !ship.gone).map(lasted));
  decide(world, (ship) => (lasted(ship) === longest ? ship.score : -1));
}

export const isRacing = (ship: Ship): boolean => !ship.gone && ship.hearts > 0;

export const loseWithoutLives: ShooterStage = (world, { predictingFor }) => {
  if (!predictingFor && world.lives === 0) world.outcome = Outcome.lost;
};

export const decideWithoutRivals: ShooterStage = (world, { predictingFor }) => {
  if (!predictingFor && world.players.filter(isRacing).length < 2) decideRace(world);
};

/** Whether the boss has been gone for long enough, in a match that is still open. */
const isStageOver = (world: Shooter, { tuning, predictingFor }: ShooterContext): boolean =>
  !predictingFor &&
  world.outcome === Outcome.open &&
  world.bossEndedAt > 0 &&
  world.tick - world.bossEndedAt >= tuning.boss.outro;

const isLastStageOver = (world: Shooter, context: ShooterContext): boolean =>
  isStageOver(world, context) && world.stage + 1 >= context.tuning.stages;

export const winAfterLastStage: ShooterStage = (world, context) => {
  if (isLastStageOver(world, context)) world.outcome = Outcome.won;
};

export const decideAfterLastStage: ShooterStage = (world, context) => {
  if (isLastStageOver(world, context)) decideRace(world);
};

export const beginNextStage: ShooterStage = (world, context) => {
  if (!isStageOver(world, context)) return;
  world.stage++;
  world.began = world.tick;
  world.hold = context.tuning.stageGap;
  world.damage = [];
  world.bossDamage = world.bossAttacks = world.bossEndedAt = 0;
  // With no gap, a ship that jumped to its starting place would be lost from sight.
  if (world.hold > 0) lineUp(world, context);
  for (const ship of world.players) {
    for (const volley of ship.volleys) volley.flying = 0;
    if (ship.beacon && !ship.gone) revive(world, context, ship);
  }
  context.emit('stage', world.stage);
};
