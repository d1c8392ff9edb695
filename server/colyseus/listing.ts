import type { RoomSummary } from '../../shared/protocol/api.ts';
import type { PartySummary } from '../../shared/protocol/party.ts';

export interface Description {
  /** A room has the first, and a party the second. */
  summary?: Omit<RoomSummary, 'code' | 'url'>;
  party?: Omit<PartySummary, 'code' | 'url'>;
  /** Belongs on the front page. */
  shown: boolean;
}

/** What other processes know of a room or a party. It is refreshed every second. */
export interface Listing extends Description {
  at: number;
  build: string;
  processPath: string;
  port: number;
}
