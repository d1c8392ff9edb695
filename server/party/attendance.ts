import { seconds } from '../../shared/core/units.ts';
import type { PartyStage, Standing } from '../../shared/protocol/party.ts';
import type { Place } from '../../shared/protocol/people.ts';
import type { Member, Members } from '../people/members.ts';
import type { Venue } from '../people/messages.ts';
import { madeUpName } from '../people/names.ts';
import { type JoinRequest, type Outbox, People } from '../people/people.ts';
import type { Timeouts } from '../rooms/timeouts.ts';
import { type Guest, Guests } from './guests.ts';
import type { Heat } from './heat.ts';
import type { Programme } from './programme.ts';
import { dealTeams } from './teams.ts';

const REVIEW_EVERY = seconds(1);
/** Every reaction goes to every phone, so all of them are summed. */
const NO_SINGLE_REACTIONS = [0, 0] as const;

/** What attendance needs of its party. */
interface Host {
  readonly now: number;
  readonly stage: PartyStage;
  readonly programme: Programme;
  readonly organiserKey: string;
  readonly deps: Outbox & { timeouts: Timeouts; maxGuests: number; mayAddGuests(count: number): boolean };
  readonly inPlay?: Heat;
  forget(guest: Guest): void;
  rankGuests(): void;
}

/** Who is at a party: guests, watchers and organisers. A guest who has played is kept however long they are away. */
export class Attendance implements Venue {
  readonly people: People;
  readonly members: Members;
  readonly guests = new Guests();
  /** Those whose connection gave the organiser's key: the big screen, a phone, or both. */
  readonly organisers = new WeakSet<Member>();
  readonly turnedAway = new WeakMap<Member, Standing['turnedAway']>();
  organiserAbsentFor = 0;
  /** Made-up names were turned on during the podium, which keeps the names that it saved. */
  namesDue = false;

  constructor(private readonly party: Host) {
    this.people = new People(() => party.now, party.deps, NO_SINGLE_REACTIONS);
    this.members = this.people.members;
  }

  get chatEnabled(): boolean {
    return this.party.programme.chat;
  }

  get namesAreFixed(): boolean {
    return this.party.programme.madeUpNames;
  }

  isHost(member: Member): boolean {
    return this.isOrganiser(member);
  }

  isOrganiser(member: Member): boolean {
    return this.organisers.has(member);
  }

  isHelped(member: Member): boolean {
    return this.guests.of(member)?.helped ?? false;
  }

  placeOf(member: Member): Place {
    return { role: this.guests.of(member) ? 'playing' : 'watching' };
  }

  /** Names are read from members when they are sent, so there is nothing to update. */
  renamed(): void {}

  join({ organiserKey, ...request }: JoinRequest): Member {
    const { party } = this;
    const guest = this.guestInOtherTab(request);
    if (guest?.member) {
      request.formerKeys = [guest.member.key, ...(request.formerKeys ?? [])];
      guest.keepKey(guest.member.key);
    }
    if (this.namesAreFixed) request.name = '';
    const { member, arrived } = this.people.admit(request, guest?.removed ? undefined : guest?.member);
    if ([request.key, organiserKey].includes(party.organiserKey)) this.organisers.add(member);
    else this.organisers.delete(member);
    if (arrived && !request.watch) this.sit(member);
    return member;
  }

  /** Makes them a guest, or notes why they have to watch. */
  sit(member: Member): void {
    const { guests, party } = this;
    if (guests.of(member)) return;
    const former = guests.former.find((guest) => guest.hasKey(member.key));
    const locked = party.programme.locked && !this.isHost(member) && !former;
    // A person takes a bot's place.
    const spare = guests.list.length >= party.deps.maxGuests ? guests.bots.at(-1) : undefined;
    if (spare && !locked) this.removeGuest(spare);
    const full = guests.list.length >= party.deps.maxGuests || !(former || party.deps.mayAddGuests(1));
    this.turnedAway.set(member, locked ? 'locked' : full ? 'full' : undefined);
    if (locked || full) return;
    if (former) guests.restore(former, member);
    else guests.add(member);
    dealTeams(guests, party.programme.teams);
    if (former) party.rankGuests();
  }

  stand(member: Member): void {
    const guest = this.guests.of(member);
    if (guest) this.removeGuest(guest);
  }

  /** The connection has gone, but its member may be back. */
  drop(member: Member): void {
    if (this.guests.of(member)) this.members.disconnect(member);
    else this.members.remove(member);
  }

  /** They said goodbye. If they have played, they keep their points and are in the results. */
  depart(member: Member): void {
    const guest = this.guests.of(member);
    if (guest) this.party.inPlay?.runs.get(guest)?.dropDeliveries();
    if (guest && this.hasTakenPart(guest)) this.drop(member);
    else this.leave(member);
  }

  leave(member: Member): void {
    this.stand(member);
    this.members.remove(member);
    this.followBans();
  }

  readmitted(): void {
    this.followBans();
  }

  setBots(count: number): void {
    const { guests, party } = this;
    const spare = guests.bots.slice(count);
    for (const bot of spare) this.removeGuest(bot);
    // Those that stay even the teams out again.
    if (spare.length > 0 && party.stage === 'lobby') for (const bot of guests.bots) bot.team = undefined;
    for (let bots = guests.bots.length; bots < count; bots++) guests.addBot();
    dealTeams(guests, party.programme.teams);
  }

  /** A new programme begins, with no points. */
  reset(): void {
    const { guests } = this;
    guests.former = guests.former.filter(({ removed }) => removed);
    for (const guest of guests.all)
      Object.assign(guest, { results: [], gifts: 0, chains: [], forms: [], namedIn: [], timesShown: 0 });
    if (this.namesDue && this.namesAreFixed) this.makeUpNames();
    this.namesDue = false;
  }

  makeUpNames(): void {
    this.namesDue = this.party.stage === 'podium';
    if (this.namesDue) return;
    for (const member of this.members.allKnown()) {
      member.renamed = false;
      this.people.rename(member, madeUpName(member));
      if (this.guests.of(member)) this.people.notify(member, 'namesMadeUp');
    }
  }

  tick(): void {
    const { party } = this;
    this.people.chat.flush();
    if (party.now % REVIEW_EVERY !== 0) return;
    const organiserHere = this.members.all().some((member) => member.connected && this.isHost(member));
    this.organiserAbsentFor = organiserHere ? 0 : this.organiserAbsentFor + REVIEW_EVERY;
    // Behind a closed door they could not get back in.
    if (party.programme.locked) return;
    for (const guest of this.guests.list) {
      const { member } = guest;
      if (!member || member.connected || this.hasTakenPart(guest)) continue;
      if (party.now - member.presence.absentSince >= party.deps.timeouts.seatInMatch) this.leave(member);
    }
  }

  /** A browser is one guest, however often it scans the code. A tab that comes only to watch takes over from nobody. */
  private guestInOtherTab({ key, formerKeys = [], watch }: JoinRequest): Guest | undefined {
    if (this.members.knownByKey(key)) return undefined;
    const keys = watch ? [key] : [key, ...formerKeys];
    return this.guests.all.find((guest) => keys.some((each) => guest.hasKey(each)));
  }

  /** Whether they have points, or a run that will earn some. */
  private hasTakenPart(guest: Guest): boolean {
    return guest.hasPlayed || (this.party.inPlay?.runs.has(guest) ?? false);
  }

  private isBanned({ member }: Guest): boolean {
    return member !== undefined && this.people.bans.has(member.key);
  }

  private followBans(): void {
    const changed = this.guests.former.filter((guest) => guest.removed !== this.isBanned(guest));
    for (const guest of changed) guest.removed = !guest.removed;
    if (changed.length > 0) this.party.rankGuests();
  }

  private removeGuest(guest: Guest): void {
    const { guests, party } = this;
    guest.removed = this.isBanned(guest);
    guests.remove(guest);
    if (guest.removed || (party.stage === 'podium' && guest.hasPlayed)) guests.former.push(guest);
    party.forget(guest);
  }
}
