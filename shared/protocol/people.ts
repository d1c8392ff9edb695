// What a room or a party says about the people in it. docs/api.md describes it.

import type notices from '#text/reasons-notices';
import type { CauseIn, ExplainedIn } from './reasons.ts';

/** `away` is a hidden tab. `offline` is no connection. */
export type Status = 'present' | 'away' | 'offline';

/** In the order that the People list has them. */
export const ROLES = ['playing', 'queueing', 'watching'] as const;
export type Role = (typeof ROLES)[number];

export interface Place {
  role: Role;
  /** Their seat, or their place in the queue, from 0. */
  index?: number;
}

export interface Person extends Place {
  sessionId: string;
  name: string;
  status: Status;
  host: boolean;
  muted: boolean;
  /** A host by the key that the room or party was opened with, whom nobody can remove. */
  organiser?: boolean;
  /** The room is theirs. Any other host only stands in for them. */
  owner?: boolean;
  /** A program that has declared itself. */
  bot?: boolean;
  /** A party's guest who has help. Only organisers are told. */
  helped?: boolean;
  /** Set for the second and later players at a device. They share its `sessionId`. */
  slot?: number;
}

/** The most rows in one answer. A search finds the rest. */
export const PEOPLE_LISTED = 100;

/** The answer to `people`. */
export interface PeopleList {
  people: Person[];
  /** How many match the search, and how many there are. */
  matching: number;
  total: number;
  /** Those who are kept out. Only the host is told. */
  removed: Pick<Person, 'sessionId' | 'name'>[];
}

/** How many from the front of a room's queue its state lists. */
export const QUEUE_LISTED = 50;

export interface QueuePlace {
  slot: number;
  /** From 0. */
  index: number;
}

/** A member as they themselves see it. */
export interface Profile {
  name: string;
  muted: boolean;
  /** Their latest connections, by which their own lines of chat are known. */
  sessionIds: string[];
  /** Their places in the queue, if those are too far back for the state to list. */
  queuePlaces?: QueuePlace[];
  /** For a host: the connections of those whom they cannot rename, mute or remove. */
  protectedIds?: string[];
}

/** Whether a host with this profile may rename, mute or remove someone: not themselves, nor anyone who outranks them. */
export const mayModerate = (profile: Profile | undefined, sessionId: string): boolean =>
  profile !== undefined && ![...profile.sessionIds, ...(profile.protectedIds ?? [])].includes(sessionId);

/** Something that has happened to a member, and why. An `announcement` is from whoever runs the arcade, to everyone. */
export type Notice = ExplainedIn<typeof notices>;
export type NoticeCause = CauseIn<typeof notices>;
