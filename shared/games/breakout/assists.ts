// Help for a first half minute, for the last few bricks, and for the weaker of two rivals.
import { End, endOf } from './field.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import { type Breakout, grant, has, POWERS } from './world.ts';

export const raiseNet: BreakoutStage = (world, { tuning }) => {
  world.netUntil = tuning.netTime;
};

/** The net is a floor that mends itself. When its time is up, it saves one more ball like any floor. */
export const mendNet: BreakoutStage = (world) => {
  if (world.tick <= world.netUntil) world.floors |= End.bottom;
};

/** Hunting for bricks is the dull part of a wall, so everyone gets a laser for the last few, or if it drags on. */
export const armForLastBricks: BreakoutStage = (world, { tuning, emit }) => {
  const dragsOn = world.tick - world.builtAt >= tuning.laserAfter;
  if (world.left === 0 || world.boss > 0 || (world.left > tuning.lastBricks && !dragsOn)) return;
  world.players.forEach((paddle, player) => {
    if (paddle.gone || paddle.until[POWERS.indexOf('laser')] > world.tick + 1) return;
    if (!has(paddle, 'laser', world.tick)) emit('armed', player, { player, x: paddle.x });
    grant(paddle, 'laser', world.tick + tuning.lasts.laser);
  });
};

const isIdle = ({ players }: Breakout): boolean => players.every(({ score, input }) => score === 0 && input === 0);

/** Holds back a stage that would score by itself until the player joins in, so that an untouched paddle earns nothing. */
export const unlessIdle =
  (stage: BreakoutStage): BreakoutStage =>
  (world, context) => {
    if (!isIdle(world)) stage(world, context);
  };

export const delayLightningWhileIdle: BreakoutStage = (world) => {
  if (isIdle(world)) world.hitAt = world.tick;
};

/** A player with a handicap gets a floor at the start, and at set times from then on. */
export const giveHandicapFloors: BreakoutStage = (world, context) => {
  const { config, tuning } = context;
  config.handicaps.forEach((handicap, player) => {
    if (handicap === 0 || (world.tick - 1) % tuning.handicapFloorEvery[handicap - 1] > 0) return;
    giveFloor(world, player, context);
  });
};

/** A duel begins with a floor at each end. */
export const raiseFloors: BreakoutStage = (world) => {
  world.floors = End.bottom | End.top;
};

/** After `scoring`, whoever has let in a goal and is behind gets a floor, so that no duel is over in a moment. */
export const withFloorForTrailer =
  (scoring: BreakoutStage): BreakoutStage =>
  (world, context) => {
    const before = world.players.map(({ score }) => score);
    scoring(world, context);
    world.players.forEach(({ score }, player) => {
      const rival = world.players[1 - player].score;
      if (rival > before[1 - player] && rival > score) giveFloor(world, player, context);
    });
  };

export function giveFloor(world: Breakout, player: number, { tuning, emit }: BreakoutContext): void {
  const end = endOf(player, tuning);
  if (world.floors & end || world.tick > tuning.floorsUntil) return;
  world.floors |= end;
  emit('earn', player, { player });
}
