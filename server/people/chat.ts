import { seconds } from '../../shared/core/units.ts';
import type { ChatMessage } from '../../shared/protocol/chat.ts';
import { MAX_CHAT } from '../../shared/protocol/limits.ts';
import { Refusal } from '../core/refusal.ts';
import type { TokenBucket } from '../core/token-bucket.ts';
import type { Member } from './members.ts';
import type { Clock } from './presence.ts';
import { bucketFor, MemberLimit, type Rate } from './rate-limits.ts';
import { cleanText } from './text.ts';

const LINES_EACH: Rate = [0.5, 5];
const LINES_IN_ALL: Rate = [10, 40];
const REACTIONS_EACH: Rate = [2, 6];
/** Reactions beyond this are never refused. They are summed, and sent together. */
const SINGLE_REACTIONS: Rate = [5, 20];
const SUMS_EVERY = seconds(0.5);

const messageFrom = ({ session, name, program }: Member, text: string): ChatMessage => ({
  ...{ sessionId: session, name, text },
  ...(program && { bot: true }),
});

/** Lines and reactions, each with limits of their own, so that a cheering crowd cannot crowd out a conversation. */
export class Chat {
  private readonly linesEach: MemberLimit;
  private readonly reactionsEach: MemberLimit;
  private readonly lines: TokenBucket;
  private readonly singleReactions: TokenBucket;
  /** By emoji. */
  private readonly sums = new Map<string, ChatMessage>();
  private sumsDueAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly broadcast: (type: 'chat' | 'react', message: ChatMessage) => void,
    singleReactions = SINGLE_REACTIONS,
  ) {
    this.linesEach = new MemberLimit(LINES_EACH, clock, 'chatTooFast');
    this.reactionsEach = new MemberLimit(REACTIONS_EACH, clock, 'reactionsTooFast');
    this.lines = bucketFor(LINES_IN_ALL, clock);
    this.singleReactions = bucketFor(singleReactions, clock);
  }

  say(member: Member, typed: string): ChatMessage {
    this.linesEach.spend(member);
    const message = messageFrom(member, cleanText(typed, MAX_CHAT));
    if (!message.text) throw new Refusal('emptyChat');
    if (!this.lines.take()) throw new Refusal('chatCrowded');
    this.broadcast('chat', message);
    return message;
  }

  react(member: Member, emoji: string): ChatMessage {
    this.reactionsEach.spend(member);
    const message = messageFrom(member, emoji);
    if (this.singleReactions.take()) this.broadcast('react', message);
    else {
      if (this.sums.size === 0) this.sumsDueAt = this.clock() + SUMS_EVERY;
      this.sums.set(emoji, { ...message, count: (this.sums.get(emoji)?.count ?? 0) + 1 });
    }
    return message;
  }

  /** Sends the summed reactions when they are due. Call at least a few times a second. */
  flush(): void {
    if (this.sums.size === 0 || this.clock() < this.sumsDueAt) return;
    for (const sum of this.sums.values()) this.broadcast('react', sum);
    this.sums.clear();
  }
}
