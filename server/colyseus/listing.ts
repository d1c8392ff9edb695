import type { RoomDescription } from '../../shared/protocol/api.ts';
import type { PartySummary } from '../../shared/protocol/party.ts';
import type { Codes } from './codes.ts';

export interface Description {
  /** A room has the first, and a party the second. */
  summary?: RoomDescription;
  party?: Omit<PartySummary, 'code' | 'url'>;
  /** Belongs on the front page. */
  shown: boolean;
}

/** What other processes know of a room or a party. It is refreshed every second. */
export interface Listing extends Description, Codes {
  /** Its watch code works. */
  watchable: boolean;
  at: number;
  build: string;
  processPath: string;
  port: number;
}
