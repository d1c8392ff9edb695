// A party ends with one of several finales, and knows each only through this interface.
import type { FinaleKind } from '../../shared/protocol/party.ts';
import type { RaidInfo } from '../../shared/protocol/raid.ts';
import type { Guest } from './guests.ts';
import type { Heat } from './heat.ts';

/** A finale in a party's snapshot: plain JSON. */
export interface SavedFinale {
  kind: FinaleKind;
}

export interface Finale {
  /** The organiser can hold it only while it is `calling`, or has a `heat`. */
  readonly phase: 'calling' | 'playing' | 'over';
  /** For the clock on the screens, or 0 for none. */
  readonly ticksLeft: number;
  /** The party goes on to the podium. */
  readonly done: boolean;
  /** The code of its room, if it has exactly one. */
  readonly code?: string;
  /** The code of the room that this guest is to join, or that anyone else can watch, if it is played in rooms. */
  codeFor?(guest: Guest | undefined): string | undefined;
  /** If it gives points: those that each guest would get if it ended now. */
  readonly points?: Map<Guest, number>;
  /** If it is played in the party: its runs, how it stands, and what it does each time that they have been ranked. */
  readonly heat?: Heat;
  readonly raid?: RaidInfo;
  review?(): void;
  /** Not called during a hold. */
  tick(): void;
  /** The organiser cuts it short. It is `done` at once, or within seconds. */
  stop(): void;
  /** Called once, as the party leaves it, also when it is not `done`. Returns whether it gave points, as one more heat. */
  finish(): boolean;
  save(): SavedFinale;
}
