// Who has power over whom: an organiser, then a room's owner, then everyone else, a stand-in host included.
import type { Member } from './members.ts';

export interface Ranks {
  isHost(member: Member): boolean;
  /** A host by the key that the room or party was opened with. */
  isOrganiser(member: Member): boolean;
  /** A room's first host, or whoever they handed it to. */
  isOwner?(member: Member): boolean;
}

const rankOf = (ranks: Ranks, member: Member): number =>
  ranks.isOrganiser(member) ? 2 : ranks.isOwner?.(member) ? 1 : 0;

export const outranks = (ranks: Ranks, member: Member, other: Member): boolean =>
  rankOf(ranks, member) > rankOf(ranks, other);

/** Whether they are a host in their own right, and not a stand-in. */
export const isInCharge = (ranks: Ranks, member: Member): boolean => rankOf(ranks, member) > 0;
