// Who is in which team. shared/standings/teams.ts says what the teams score.
import { range } from '../../shared/core/maths.ts';
import { type Rng, roll } from '../../shared/core/random.ts';
import { Refusal } from '../core/refusal.ts';
import type { Guest, Guests } from './guests.ts';

export const membersOf = ({ list }: Guests, team?: number): Guest[] => list.filter((guest) => guest.team === team);

/** Each guest who has no team goes to the smallest, and of those to the one with the fewest people, or bots as good. */
export function dealTeams(guests: Guests, count: number, luck?: Rng): void {
  const waiting = (count > 0 ? membersOf(guests, undefined) : []).map((guest) => ({
    guest,
    lot: luck ? roll(luck, 2 ** 30) : 0,
  }));
  const teams = range(count).map((team) => membersOf(guests, team));
  for (const { guest } of waiting.sort(
    (a, b) => (a.guest.bot?.skill ?? -1) - (b.guest.bot?.skill ?? -1) || a.lot - b.lot,
  )) {
    const alike = (members: Guest[]): number => members.filter(({ bot }) => bot?.skill === guest.bot?.skill).length;
    const [smallest] = teams.toSorted((a, b) => a.length - b.length || alike(a) - alike(b));
    guest.team = teams.indexOf(smallest);
    smallest.push(guest);
  }
}

/** A guest's own choice, which leaves the teams as even as they were. A bot changes places with them if need be. */
export function changeTeam(guests: Guests, guest: Guest, team: number): void {
  const members = membersOf(guests, team);
  if (team !== guest.team && members.length >= membersOf(guests, guest.team).length) {
    const bot = members.findLast((member) => member.bot);
    if (!bot) throw new Refusal('teamFull');
    bot.team = guest.team;
  }
  guest.team = team;
}
