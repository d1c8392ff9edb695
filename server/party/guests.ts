import { SKILLS } from '../../shared/match/bots.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { HeatResult } from '../../shared/protocol/party.ts';
import type { Member } from '../people/members.ts';
import { botName } from '../rooms/new-match.ts';

/** Someone who plays in a party: a member or a bot. */
export class Guest {
  /** By heat. A gap is a heat that they missed. */
  results: (HeatResult | null)[] = [];
  /** The id of the finalist whom they back, or 0. */
  backing = 0;
  /** How often the big screen has shown their board. */
  timesShown = 0;

  constructor(
    /** From 1, in order of arrival. */
    readonly id: number,
    readonly member: Member | undefined,
    readonly bot?: { skill: Skill; number: number },
  ) {}

  get name(): string {
    return this.bot ? botName(this.bot.skill, this.bot.number) : (this.member?.name ?? '');
  }

  get present(): boolean {
    return this.member?.present ?? true;
  }

  get hasPlayed(): boolean {
    return this.results.some(Boolean);
  }
}

/** A party's guests, in order of arrival. */
export class Guests {
  list: Guest[] = [];
  lastId = 0;
  private readonly byMember = new Map<Member, Guest>();

  get bots(): Guest[] {
    return this.list.filter((guest) => guest.bot);
  }

  get people(): number {
    return this.byMember.size;
  }

  of(member: Member): Guest | undefined {
    return this.byMember.get(member);
  }

  withId(id: number): Guest | undefined {
    return this.list.find((guest) => guest.id === id);
  }

  add(member: Member | undefined, bot?: Guest['bot'], id = this.lastId + 1): Guest {
    const guest = new Guest(id, member, bot);
    this.lastId = Math.max(this.lastId, id);
    this.list.push(guest);
    if (member) this.byMember.set(member, guest);
    return guest;
  }

  addBot(): void {
    const number = this.bots.length + 1;
    this.add(undefined, { skill: SKILLS[number % SKILLS.length], number });
  }

  remove(guest: Guest): void {
    this.list = this.list.filter((other) => other !== guest);
    if (guest.member) this.byMember.delete(guest.member);
  }
}
