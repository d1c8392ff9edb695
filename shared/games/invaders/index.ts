import { divide, range } from '../../core/maths.ts';
import { FIELD_WIDTH } from '../../core/units.ts';
import { type Body, defineGame, type Stage, seats, type WorldParams } from '../../match/game.ts';
import { blank } from '../../sync/shape.ts';
import { teamOf } from './attack.ts';
import { dropBombs, fireFans } from './bombs.ts';
import { bot } from './bot.ts';
import { resolveHits } from './damage.ts';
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
const stages: Stage<Invaders, Tuning>[] = [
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

const start: Stage<Invaders, Tuning> = (world, context) => {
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

export const invaders = defineGame<Invaders, Tuning>({
  id: 'invaders',
  title: 'Invaders',
  modes: { solo: seats(1), coop: seats(2, 4), versus: seats(2) },
  state: InvadersState,
  rules: { 1: { tuning, stages } },
  start,
  bot,
  bodies,
  confirmedEvents: ['hit', 'overrun', 'wreck', 'clear', 'round'],
});
