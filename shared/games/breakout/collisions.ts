import { flyBalls } from './flight.ts';
import { flyBolts } from './lasers.ts';
import type { BreakoutStage } from './stage.ts';
import { burnFuses, type ImpactStep, type Impacts, strikeLightning } from './strikes.ts';

/** Finds all of a tick's impacts before `responses` act on any, so that seat order decides nothing. */
export function collide(...responses: ImpactStep[]): BreakoutStage {
  const steps = [flyBalls, flyBolts, burnFuses, strikeLightning, ...responses];
  return (world, context) => {
    const impacts: Impacts = { strikes: [], floors: 0, saves: [] };
    for (const step of steps) step(world, impacts, context);
  };
}
