// Who is in which team. shared/standings/teams.ts says what the teams score.
import { range, sum } from '../../shared/core/maths.ts';
import { between, type Rng } from '../../shared/core/random.ts';
import { Refusal } from '../core/refusal.ts';
import type { Guest, Guests } from './guests.ts';

export const membersOf = ({ list }: Guests, team?: number): Guest[] => list.filter((guest) => guest.team === team);

/** In a shuffle, points count for this many percent more or less, so that it does not always deal the same. */
const BLUR = 25;

/**
 * The guests who have no team are dealt, best of the evening first. Each goes to the smallest team, of those to the
 * weakest, and of those to the one with the fewest people, or bots as good.
 */
export function dealTeams(guests: Guests, count: number, luck?: Rng): void {
  const waiting = (count > 0 ? membersOf(guests, undefined) : []).map((guest) => {
    const lot = luck ? between(luck, 100 - BLUR, 100 + BLUR) : 100;
    return { guest, lot, points: guest.earlierPoints * lot, skill: guest.bot?.skill ?? -1 };
  });
  const teams = range(count).map((team) => membersOf(guests, team));
  const strength = (members: Guest[]): number => sum(members.map(({ earlierPoints }) => earlierPoints));
  for (const { guest } of waiting.sort((a, b) => b.points - a.points || a.skill - b.skill || a.lot - b.lot)) {
    const alike = (members: Guest[]): number => members.filter(({ bot }) => bot?.skill === guest.bot?.skill).length;
    const [smallest] = teams.toSorted(
      (a, b) => a.length - b.length || strength(a) - strength(b) || alike(a) - alike(b),
    );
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
