import type { Tuning } from '../../../shared/games/invaders/tuning.ts';
import { ENTRANCE } from '../../../shared/games/invaders/waves.ts';
import type { Invaders } from '../../../shared/games/invaders/world.ts';
import type { Frame } from '../../feeds/feed.ts';

export type InvadersFrame = Frame<Invaders, Tuning>;

/** Whether the banner between two waves or rounds is up. */
export const isBetweenWaves = (world: Invaders): boolean => world.hold > ENTRANCE;
