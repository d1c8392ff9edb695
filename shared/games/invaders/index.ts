import { divide, range } from '../../core/maths.ts';
import { FIELD_WIDTH } from '../../core/units.ts';
import { type Body, defineGame } from '../../match/game.ts';
import { SETTINGS_1, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import type { Stage, WorldParams } from '../../match/stage.ts';
import { blank } from '../../sync/shape.ts';
import { teamOf } from './attack.ts';
import { dropBombs, fireFans } from './bombs.ts';
import { bot } from './bot.ts';
import { resolveHits } from './damage.ts';
import type { InvadersEvent } from './events.ts';
import { EVENTS } from './events.ts';
import { announceSaucer } from './flyers.ts';
import { marchFormation } from './formation.ts';
import { loseStrays } from './missiles.ts';
import { strikeShips } from './peril.ts';
import { fireShots, isAlive, moveShips, reviveShips, shipBox } from './ships.ts';
import { type Tuning, tuning } from './tuning.ts';
import { beginRound, endRound, refillFormation, slideFormation } from './versus.ts';
import { beginWave, endWave } from './waves.ts';
import { type Invaders, InvadersState, MissileState } from './world.ts';

/** One tick. Hits come before the march, so that only the living turn the formation at an edge. */
const stages: Stage<Invaders, Tuning, InvadersEvent>[] = [
  reviveShips,
  moveShips,
  fireShots,
  resolveHits,
  strikeShips,
  loseStrays,
  marchFormation,
  slideFormation,
  refillFormation,
  dropBombs,
  fireFans,
  announceSaucer,
  endWave,
  endRound,
];

const start: Stage<Invaders, Tuning, InvadersEvent> = (world, context) => {
  const { config, tuning } = context;
  world.players.forEach((ship, player) => {
    ship.x = divide(FIELD_WIDTH * (2 * player + 1), 2 * config.players);
    ship.shots = range(tuning.ship.shots).map(() => blank(MissileState));
  });
  if (config.mode === 'versus') beginRound(world, context);
  else {
    world.lives = teamOf(world, context).lives;
    beginWave(world, context);
  }
};

/** A ship's body has its player's number. The formation is one too, since anyone's kill can move it. */
export const FORMATION_BODY = 100;

const bodies = ({ players, formation }: Invaders, params: WorldParams<Tuning>): Body[] => [
  ...players.flatMap((ship, id) => (isAlive(ship) ? [{ id, x: ship.x, y: shipBox(ship, id, params).y }] : [])),
  { id: FORMATION_BODY, x: formation.x, y: formation.y },
];

export const invaders = defineGame<Invaders, Tuning, InvadersEvent>({
  id: 'invaders',
  title: 'Invaders',
  state: InvadersState,
  events: EVENTS,
  rules: {
    1: {
      settings: SETTINGS_1,
      timings: TIMINGS_1,
      tuning,
      modes: {
        solo: { seats: seats(1), start: [start], stages },
        coop: { seats: seats(2, 4), start: [start], stages },
        versus: { seats: seats(2), start: [start], stages },
      },
    },
  },
  bot,
  bodies,
});
