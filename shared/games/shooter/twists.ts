// Other ways to play a party's heat.
import type { ModeRules } from '../../match/ruleset.ts';
import type { ShooterEvent } from './events.ts';
import { runReactors } from './offers.ts';
import type { Tuning } from './tuning.ts';
import { fit, type Upgrade } from './upgrades.ts';
import type { Shooter, ShooterStage } from './world.ts';

const startingWith =
  (...kinds: Upgrade[]) =>
  (usual: readonly ShooterStage[]): ShooterStage[] => [
    ...usual,
    ({ players: [ship] }) => {
      for (const kind of kinds) fit(ship, kind);
    },
  ];

export const twists = {
  dark: {},
  swarm: {
    tuning: (usual) => ({
      ...usual,
      timetable: { ...usual.timetable, crowd: 2 * usual.timetable.crowd },
      places: usual.places.map((place) => ({ ...place, mix: ['line', 'vee', 'slant', 'snake', 'braid'], debuts: [] })),
    }),
    start: startingWith('pierce', 'blast', 'wide'),
  },
  bombs: {
    tuning: (usual) => ({ ...usual, grazesABomb: 2 }),
    start: startingWith('reactor', 'reactor'),
    stages: (usual) => [...usual, runReactors],
  },
  rocks: {
    tuning: (usual) => ({
      ...usual,
      hazardGap: usual.hazardGap / 2,
      places: usual.places.map((place) => ({ ...place, hazard: { kind: 'rock', from: 0, until: 1.5 } })),
    }),
  },
} satisfies ModeRules<Shooter, Tuning, ShooterEvent>['twists'];
