import type { Member } from '../people/members.ts';
import type { LiveMatch } from './live-match.ts';
import { nameOf, type Participant } from './seat.ts';

/** People whose results a room remembers. Past this, those who have not played for longest are forgotten. */
const MAX_KEPT = 500;

export interface TallyLine {
  key: string;
  /** Left out for slot 0. */
  slot?: number;
  name: string;
  played: number;
  wins: number;
  bot?: true;
}

/** The evening's results, by person. */
export class Tally {
  /** Whoever played last is last. */
  lines: TallyLine[] = [];

  count(person: Participant, won: boolean): void {
    const [key, slot] = [person.member.key, person.slot || undefined];
    const before = this.lines.find((line) => line.key === key && line.slot === slot);
    const { played = 0, wins = 0 } = before ?? {};
    const others = this.lines.filter((line) => line !== before).slice(1 - MAX_KEPT);
    const bot = person.member.program || undefined;
    this.lines = [...others, { key, slot, name: nameOf(person), played: played + 1, wins: wins + Number(won), bot }];
  }

  /** Those who gave up were counted then. */
  countMatch(live: LiveMatch): void {
    if (!live.counts || live.cancelled) return;
    const winners = live.drawn ? [] : live.match.winners;
    live.entrants.forEach(({ member, formerMember, slot }, seat) => {
      const person = member ?? formerMember;
      if (person && !live.gaveUp(seat)) this.count({ member: person, slot }, winners.includes(seat));
    });
  }

  /** Brings a member's lines up to date with their name and key. Returns whether they have any. */
  follow(member: Member, formerKey = member.key): boolean {
    const lines = this.lines.filter(({ key }) => key === formerKey);
    for (const line of lines)
      Object.assign(line, { key: member.key, name: member.nameOf(line.slot ?? 0) ?? line.name });
    return lines.length > 0;
  }

  best(count: number): TallyLine[] {
    return this.lines.toSorted((a, b) => b.wins - a.wins || a.played - b.played).slice(0, count);
  }
}
