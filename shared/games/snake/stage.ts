import type { Context, Stage, WorldParams } from '../../match/stage.ts';
import type { SnakeEvent } from './events.ts';
import type { Tuning } from './tuning.ts';
import type { SnakeWorld } from './world.ts';

export type SnakeStage = Stage<SnakeWorld, Tuning, SnakeEvent>;
export type SnakeContext = Context<Tuning, SnakeEvent>;
export type SnakeParams = WorldParams<Tuning>;
