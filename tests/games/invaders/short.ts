import { divide } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import type { InvadersEvent } from '../../../shared/games/invaders/events.ts';
import { alienBox, gapToShips } from '../../../shared/games/invaders/formation.ts';
import type { Tuning } from '../../../shared/games/invaders/tuning.ts';
import { Alien, DOWN, type Invaders } from '../../../shared/games/invaders/world.ts';
import type { Stage } from '../../../shared/match/stage.ts';

/** A few aliens wait just above each ship, then march to the edge and land. A round of versus starts near its end. */
export const shorten: Stage<Invaders, Tuning, InvadersEvent> = (world, { config, tuning }) => {
  const { formation } = world;
  if (config.mode === 'versus') {
    world.tick = tuning.versus.longestRound - seconds(8);
    return;
  }
  if (config.settings.length === 'quick') world.stage = tuning.waves.count - 1;
  // A turn has no last wave, so there the row must be too strong to clear.
  formation.cells = Array(formation.columns).fill(config.inTurns ? Alien.armoured : Alien.none);
  formation.y += gapToShips(formation, 0, DOWN, tuning) - tuning.formation.drop;
  formation.stepAt = config.inTurns ? 0 : seconds(5);
  world.bunkers.fill(0);
  // Under rules 3, four aliens or fewer would flee at once.
  const reach = config.players === 1 && config.field.width < config.field.height ? 2 : 1;
  world.players.forEach((ship, player) => {
    const column = divide(formation.columns * (2 * player + 1), 2 * config.players);
    formation.cells.fill(Alien.plain, column - reach, column + reach + 1);
    ship.x = alienBox(formation, column, tuning).x;
  });
};
