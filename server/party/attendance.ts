import { seconds } from '../../shared/core/units.ts';
import type { Standing } from '../../shared/protocol/party.ts';
import type { Place } from '../../shared/protocol/people.ts';
import type { Member, Members } from '../people/members.ts';
import type { Venue } from '../people/messages.ts';
import { madeUpName } from '../people/names.ts';
import { type JoinRequest, type Outbox, People } from '../people/people.ts';
import type { Timeouts } from '../rooms/timeouts.ts';
import { type Guest, Guests } from './guests.ts';
import type { Programme } from './programme.ts';

const REVIEW_EVERY = seconds(1);
/** Every reaction goes to every phone, so all of them are summed. */
const NO_SINGLE_REACTIONS = [0, 0] as const;

/** What attendance needs of its party. */
interface Host {
  readonly now: number;
  readonly programme: Programme;
  readonly organiserKey: string;
  readonly deps: Outbox & { timeouts: Timeouts; maxGuests: number; mayAddGuests(count: number): boolean };
  hasTakenPart(guest: Guest): boolean;
  forget(guest: Guest): void;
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

  placeOf(member: Member): Place {
    return { role: this.guests.of(member) ? 'playing' : 'watching' };
  }

  /** Names are read from members when they are sent, so there is nothing to update. */
  renamed(): void {}

  join({ organiserKey, ...request }: JoinRequest): Member {
    const { party } = this;
    const { member, arrived } = this.people.admit(this.namesAreFixed ? { ...request, name: '' } : request);
    if ([request.key, organiserKey].includes(party.organiserKey)) this.organisers.add(member);
    else this.organisers.delete(member);
    if (arrived && !request.watch) this.sit(member);
    return member;
  }

  /** Makes them a guest, or notes why they have to watch. */
  sit(member: Member): void {
    const { guests, party } = this;
    if (guests.of(member)) return;
    const locked = party.programme.locked && !this.isHost(member);
    // A person takes a bot's place.
    const spare = guests.list.length >= party.deps.maxGuests ? guests.bots.at(-1) : undefined;
    if (spare && !locked) this.removeGuest(spare);
    const full = guests.list.length >= party.deps.maxGuests || !party.deps.mayAddGuests(1);
    this.turnedAway.set(member, locked ? 'locked' : full ? 'full' : undefined);
    if (!locked && !full) guests.add(member);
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
    if (guest && this.party.hasTakenPart(guest)) this.drop(member);
    else this.leave(member);
  }

  leave(member: Member): void {
    this.stand(member);
    this.members.remove(member);
  }

  setBots(count: number): void {
    for (const bot of this.guests.bots.slice(count)) this.removeGuest(bot);
    for (let bots = this.guests.bots.length; bots < count; bots++) this.guests.addBot();
  }

  makeUpNames(): void {
    for (const member of this.members.allKnown()) {
      member.renamed = false;
      this.people.rename(member, madeUpName());
      if (this.guests.of(member))
        this.people.notify(member, 'renamed', 'The organiser has given everyone a made-up name.');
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
      if (!member || member.connected || party.hasTakenPart(guest)) continue;
      if (party.now - member.presence.absentSince >= party.deps.timeouts.seatInMatch) this.leave(member);
    }
  }

  private removeGuest(guest: Guest): void {
    this.guests.remove(guest);
    this.party.forget(guest);
  }
}
