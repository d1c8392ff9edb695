import { flyBalls } from './flight.ts';
import { flyBolts } from './lasers.ts';
import type { BreakoutStage } from './stage.ts';
import { burnFuses, type ImpactStep, type Impacts, strikeLightning } from './strikes.ts';

/** Moves all that flies, and lists what it runs into. */
export const findImpacts: ImpactStep[] = [flyBalls, flyBolts, burnFuses, strikeLightning];

/** Runs `steps` on one list of impacts. All are found before any is acted on, so that seat order decides nothing. */
export const collide =
  (...steps: ImpactStep[]): BreakoutStage =>
  (world, context) => {
    const impacts: Impacts = { strikes: [], floors: 0, saves: [], returns: [] };
    for (const step of steps) step(world, impacts, context);
  };
