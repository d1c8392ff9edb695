import type { Contest } from '../rooms/director.ts';
import type { Room } from '../rooms/room.ts';
import { CUP } from './cup/index.ts';
import { FINAL } from './final/index.ts';
import { QUICK_ARENA } from './quick-play/arena.ts';
import { QUICK_PLAY } from './quick-play/index.ts';

/** Every kind of contest that can direct a room. */
export const CONTESTS: readonly Contest<Room>[] = [CUP, FINAL, QUICK_PLAY, QUICK_ARENA];
