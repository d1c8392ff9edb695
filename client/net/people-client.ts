import { signal } from '@preact/signals';
import type { ChatMessage } from '../../shared/protocol/chat.ts';
import type { Answer } from '../../shared/protocol/messages.ts';
import { mayModerate, type Notice, type Person, type Profile } from '../../shared/protocol/people.ts';
import type { Payload, PeopleMessageType } from '../../shared/protocol/requests.ts';
import { wordsFor } from '../../shared/text/catalogue.ts';
import { announcement } from './announcement.ts';
import type { Inbox } from './socket.ts';

const LINES_KEPT = 100;
const REACTIONS_KEPT = 12;
/** The same reaction within this time is added to the one already on screen. */
const SUM_WITHIN_MS = 1000;

export interface Reaction {
  id: number;
  emoji: string;
  count: number;
  at: number;
}

/** Sends a message and resolves to its answer. Rejects with a RequestError. */
export type PeopleRequest = <T extends PeopleMessageType>(type: T, payload?: Payload<T>) => Promise<Answer<T>>;

/** What this tab knows of the people in a room or a party. It outlasts each socket. */
export class PeopleClient {
  readonly lines = signal<(ChatMessage & { id: number })[]>([]);
  readonly reactions = signal<Reaction[]>([]);
  readonly profile = signal<Profile | undefined>(undefined);
  /** What has happened to this member, until it has been shown. */
  readonly notice = signal<Notice | undefined>(undefined);
  /** Whom the host has asked to remove, until they confirm it. */
  readonly removing = signal<Pick<Person, 'sessionId' | 'name' | 'slot'> | undefined>(undefined);
  private lastId = 0;

  constructor(readonly request: PeopleRequest) {}

  isMe(sessionId: string): boolean {
    return this.profile.value?.sessionIds.includes(sessionId) ?? false;
  }

  mayModerate(sessionId: string): boolean {
    return mayModerate(this.profile.value, sessionId);
  }

  /** Call with each new socket. */
  listen(room: Inbox): void {
    room.onMessage('chat', (line) => {
      this.lines.value = [...this.lines.peek().slice(1 - LINES_KEPT), { ...line, id: ++this.lastId }];
    });
    room.onMessage('retract', ({ sessionIds }) => {
      this.lines.value = this.lines.peek().filter(({ sessionId }) => !sessionIds.includes(sessionId));
    });
    room.onMessage('react', (reaction) => this.addReaction(reaction));
    room.onMessage('profile', (profile) => {
      this.profile.value = profile;
    });
    room.onMessage('notice', (notice) => {
      const message = wordsFor(notice);
      if (notice.reason === 'announcement') announcement.value = { text: message };
      else this.notice.value = { ...notice, message };
    });
  }

  private addReaction({ text: emoji, count = 1 }: ChatMessage): void {
    const [shown, at] = [this.reactions.peek(), performance.now()];
    const same = shown.find((each) => each.emoji === emoji && at - each.at < SUM_WITHIN_MS);
    this.reactions.value = same
      ? shown.map((each) => (each === same ? { ...same, count: same.count + count } : each))
      : [...shown.slice(1 - REACTIONS_KEPT), { id: ++this.lastId, emoji, count, at }];
  }
}
