import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { bossHealth } from '../../../shared/games/shooter/boss.ts';
import { timetable } from '../../../shared/games/shooter/timetable.ts';
import { Pattern } from '../../../shared/games/shooter/tuning.ts';
import type { ShooterStage } from '../../../shared/games/shooter/world.ts';

const HITS_TO_WIN = 8;
const LANE = 24;

/** Opens on a weakened boss, with one life. After 8 s, lances fill every row, and end what is not over by then. */
export const shorten: ShooterStage = (world, context) => {
  const { config, tuning } = context;
  world.began = -tuning.boss.arrives - tuning.boss.entrance;
  world.damage = timetable(context, 0).map((flight) => flight.health);
  // In turns the boss must outlast the lances, or another stage would follow.
  if (!config.inTurns) world.bossDamage = bossHealth(world, tuning) - HITS_TO_WIN;
  world.bossAttacksAt = seconds(8);
  for (const ship of world.players) Object.assign(ship, { hearts: Math.min(ship.hearts, 1), shield: false });
  world.lives = Math.min(world.lives, 1);
  world.salvos = range(config.field.height / LANE).map((id) => ({
    id,
    pattern: Pattern.lance,
    fired: seconds(8),
    x: config.field.width + tuning.patterns[Pattern.lance].halfWidth,
    y: (id + 0.5) * LANE,
    aimX: -256,
    aimY: 0,
    stopped: 0,
  }));
};
