// The last few aliens do not wait to be picked off.
import { addBomb } from './bombs.ts';
import { swoop } from './divers.ts';
import { alienBox, colourAt, countAliens, gapToShips } from './formation.ts';
import type { InvadersStage } from './stage.ts';
import { Alien, DOWN, Kind } from './world.ts';

/** They dive together, or flee upward from where a dive could not be dodged. */
export const routStragglers: InvadersStage = (world, { tuning, emit }) => {
  const { formation } = world;
  const { count, diveSpeed, fleeSpeed } = tuning.stragglers;
  if (countAliens(formation) > count || world.reserves > 0) return;
  formation.cells.forEach((alien, cell) => {
    if (alien === Alien.none) return;
    const { x, y } = alienBox(formation, cell, tuning);
    const colour = colourAt(world, cell, tuning);
    const flees = gapToShips(formation, cell, DOWN, tuning) < tuning.divers.leastGap;
    if (flees) addBomb(world, Kind.diver, { x, y }, 0, -fleeSpeed, colour);
    else swoop(world, { kind: Kind.diver, x, y, dy: diveSpeed, colour }, x, tuning);
    formation.cells[cell] = Alien.none;
    emit(flees ? 'flee' : 'dive', cell, { x, y });
  });
};
