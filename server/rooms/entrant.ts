import type { Skill } from '../../shared/match/game.ts';
import type { Member } from '../people/members.ts';

/** Whoever began the match in a seat, or in a crowd took it last. */
export interface Entrant {
  name: string;
  /** Undefined for a bot, and for someone who has left. */
  member?: Member;
  /** Whoever has left. The score is still theirs. */
  formerMember?: Member;
  /** Which of the member's players they are. */
  slot: number;
  bot?: Skill;
  /** A bot is playing in this person's place. */
  minded: boolean;
  pauses: number;
  /** The stage that they would like to skip, or −1. */
  skipping: number;
}
