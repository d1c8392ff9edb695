import type { RoomSummary } from '../../shared/protocol/api.ts';

/** What other processes know of a room. It is refreshed every second. */
export interface Listing {
  summary: Omit<RoomSummary, 'code' | 'url'>;
  /** Belongs on the front page. */
  shown: boolean;
  at: number;
  build: string;
  processPath: string;
  port: number;
}
