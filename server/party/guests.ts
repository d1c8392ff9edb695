import { SKILLS } from '../../shared/match/bots.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { GuestInfo, HeatResult } from '../../shared/protocol/party.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import { pointsFor } from '../../shared/standings/points.ts';
import type { Member } from '../people/members.ts';
import type { NamedEntrant } from '../results/saved-results.ts';
import { botName } from '../rooms/new-match.ts';

/** As many as a browser remembers. */
const FORMER_KEYS_KEPT = 8;

/** Someone who plays in a party: a member or a bot. */
export class Guest implements NamedEntrant {
  /** By heat. A gap is a heat that they missed. */
  results: (HeatResult | null)[] = [];
  /** From 0, if the party has teams. */
  team?: number;
  /** Their points in this evening's earlier programmes. */
  earlierPoints = 0;
  /** For their feat, as `Achiever` describes them. */
  gifts = 0;
  chains: number[] = [];
  lastScores: Record<string, number> = {};
  /** In this programme: each run's `form`, and the replays and seats that name them as a sender. */
  forms: number[] = [];
  namedIn: [id: string, seat: number][] = [];
  /** How often the big screen has shown their board. */
  timesShown = 0;
  /** The organiser keeps them out. They are in no standings, but have their points if they are let back. */
  removed = false;
  /** The organiser has made their heats easier. */
  helped = false;
  savedName?: string | null;
  /** The keys of their browser's earlier tabs, oldest first. */
  formerKeys: string[] = [];

  constructor(
    /** From 1, in order of arrival. */
    readonly id: number,
    public member: Member | undefined,
    readonly bot?: { skill: Skill; number: number },
  ) {}

  get name(): string {
    return this.bot ? botName(this.bot.skill, this.bot.number) : (this.member?.name ?? '');
  }

  /** A program that has declared itself. */
  get program(): boolean {
    return this.member?.program ?? false;
  }

  get info(): GuestInfo {
    const { id: guestId, name, bot, program, team = NO_TEAM } = this;
    return { guestId, name, bot: bot !== undefined || program, team };
  }

  get present(): boolean {
    return this.member?.present ?? true;
  }

  get hasPlayed(): boolean {
    return this.results.some(Boolean);
  }

  /** Keeps what the rest of the evening needs of a programme that is over. */
  carryOver(points: number, games: readonly string[]): void {
    this.earlierPoints += points;
    // Anything beats a 0.
    for (const [heat, game] of games.entries())
      if (this.results[heat]?.score) this.lastScores[game] = this.results[heat].score;
  }

  /** Whether one of their tabs has this key. */
  hasKey(key: string): boolean {
    return this.member?.key === key || this.formerKeys.includes(key);
  }

  keepKey(key: string): void {
    this.formerKeys = [...this.formerKeys.filter((each) => each !== key), key].slice(-FORMER_KEYS_KEPT);
  }
}

/** Gives each their result as heat number `index`. Someone who was removed has theirs too, and costs the others nothing. */
export function givePoints(scored: (Omit<HeatResult, 'points'> & { guest: Guest })[], index: number, weight = 1): void {
  for (const among of [scored, scored.filter(({ guest }) => !guest.removed)]) {
    const points = pointsFor(among.map(({ score }) => score));
    among.forEach(({ guest, score, ...replay }, at) => {
      guest.results[index] = { score, points: points[at] * weight, ...replay };
    });
  }
}

/** What each would be given if play ended now, except that there are no points until someone has scored. */
export function pointsSoFar(scored: { guest: Guest; score: number }[], weight = 1): Map<Guest, number> {
  const points = pointsFor(scored.map(({ score }) => score));
  const hasBegun = scored.some(({ score }) => score > 0);
  return new Map(scored.map(({ guest }, at) => [guest, hasBegun ? points[at] * weight : 0]));
}

/** A party's guests, in order of arrival. */
export class Guests {
  list: Guest[] = [];
  /** Those who have gone but whose points are kept: they were removed, or they left on the podium. */
  former: Guest[] = [];
  lastId = 0;
  private readonly byMember = new Map<Member, Guest>();

  get all(): Guest[] {
    return [...this.list, ...this.former].sort((a, b) => a.id - b.id);
  }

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
    const hasId = (guest: Guest): boolean => guest.id === id;
    return this.list.find(hasId) ?? this.former.find(hasId);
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

  /** Makes a former guest a guest again. */
  restore(guest: Guest, member: Member): void {
    this.former = this.former.filter((other) => other !== guest);
    this.list.push(Object.assign(guest, { member, removed: false }));
    this.byMember.set(member, guest);
  }
}
