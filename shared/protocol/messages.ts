// Everything that the server sends on a socket, beside the state. Both ends are checked against it.

import type closing from '#text/reasons-closing';
import type { ChatMessage, Retraction } from './chat.ts';
import type { Relay, WholeWorld } from './pacing.ts';
import type { BoardUpdate, GuestInfo, RunReport, Standing } from './party.ts';
import type { Notice, PeopleList, Profile } from './people.ts';
import type { ExplainedIn } from './reasons.ts';
import type { Refused } from './refusals.ts';

/** Each message, and what it carries. */
export interface ServerMessages {
  refused: Refused;
  profile: Profile;
  notice: Notice;
  chat: ChatMessage;
  react: ChatMessage;
  retract: Retraction;
  relay: Relay;
  world: WholeWorld;
  standing: Standing;
  run: RunReport;
  boards: BoardUpdate[];
}

/** A message's type, followed by what it carries. */
export type ServerMessage = {
  [T in keyof ServerMessages]: [type: T, payload: ServerMessages[T]];
}[keyof ServerMessages];

/** The requests that have an answer. A rename is answered with the name as it then stands. */
interface Answers {
  name: string;
  namePlayer: string;
  rename: string;
  chat: ChatMessage;
  react: ChatMessage;
  people: PeopleList;
  play: RunReport;
  teams: GuestInfo[];
}

// biome-ignore lint/suspicious/noConfusingVoidType: it is the return type of a handler
export type Answer<T extends string> = T extends keyof Answers ? Answers[T] : void;

/** Why the server closed a socket. `code` is a key of `CloseCode`. */
export type Closing = Omit<ExplainedIn<typeof closing>, 'values'>;
