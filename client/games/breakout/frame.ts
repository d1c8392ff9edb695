import type { Tuning } from '../../../shared/games/breakout/tuning.ts';
import type { Breakout } from '../../../shared/games/breakout/world.ts';
import type { Frame } from '../../feeds/feed.ts';

export type BreakoutFrame = Frame<Breakout, Tuning>;
