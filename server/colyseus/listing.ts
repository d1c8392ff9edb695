import type { LiveRoom } from '../../shared/protocol/admin.ts';
import type { Codes } from './codes.ts';

export type Description = Omit<LiveRoom, keyof Codes>;

/** What other processes know of a room or a party. It is refreshed every second. */
export interface Listing extends LiveRoom {
  /** Its watch code works. */
  watchable: boolean;
  at: number;
  build: string;
  processPath: string;
  port: number;
}
