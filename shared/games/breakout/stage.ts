// The platform's stage types, with Breakout's world, tuning and events filled in.
import type { Context, Stage, WorldParams } from '../../match/stage.ts';
import type { BreakoutEvent } from './events.ts';
import type { Tuning } from './tuning.ts';
import type { Breakout } from './world.ts';

export type BreakoutStage = Stage<Breakout, Tuning, BreakoutEvent>;
export type BreakoutContext = Context<Tuning, BreakoutEvent>;
export type BreakoutParams = WorldParams<Tuning>;
