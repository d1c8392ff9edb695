import { TICK_MS } from '../../shared/core/units.ts';
import { Refusal } from '../core/refusal.ts';
import { TokenBucket } from '../core/token-bucket.ts';
import type { Member } from './members.ts';
import type { Clock } from './presence.ts';

/** How many a second, and how many at once. */
export type Rate = readonly [perSecond: number, burst: number];

export const bucketFor = (rate: Rate, clock: Clock): TokenBucket => new TokenBucket(...rate, () => clock() * TICK_MS);

/** One rate for each member. Reconnecting does not reset it. */
export class MemberLimit {
  private readonly buckets = new WeakMap<Member, TokenBucket>();

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
    private readonly reason: `${'chat' | 'reactions' | 'renames' | 'searches'}TooFast`,
  ) {}

  /** Throws a Refusal if they are over it. */
  spend(member: Member): void {
    const bucket = this.buckets.get(member) ?? bucketFor(this.rate, this.clock);
    this.buckets.set(member, bucket);
    if (!bucket.take()) throw new Refusal(this.reason);
  }
}
