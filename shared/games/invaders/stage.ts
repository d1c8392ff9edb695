// The platform's stage types, with Invaders' world, tuning and events filled in.

import type { Context, Stage, WorldParams } from '../../match/stage.ts';
import type { InvadersEvent } from './events.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders } from './world.ts';

export type InvadersStage = Stage<Invaders, Tuning, InvadersEvent>;
export type InvadersContext = Context<Tuning, InvadersEvent>;
export type InvadersParams = WorldParams<Tuning>;
