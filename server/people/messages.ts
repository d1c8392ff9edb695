// The messages that rooms and parties share: presence, names, chat, the People list and moderation.
import type { Answer } from '../../shared/protocol/messages.ts';
import { PEOPLE_LISTED, type PeopleList, type Person, type Place, ROLES } from '../../shared/protocol/people.ts';
import { type Payload, PEOPLE_MESSAGES, type PeopleMessageType } from '../../shared/protocol/requests.ts';
import { Refusal } from '../core/refusal.ts';
import type { Member } from './members.ts';
import { checkName } from './names.ts';
import type { People } from './people.ts';
import { isInCharge, outranks, type Ranks } from './ranks.ts';

/** A room or a party, as these messages see it. */
export interface Venue extends Ranks {
  readonly people: People;
  readonly chatEnabled: boolean;
  /** Everyone has a made-up name, which they cannot change. */
  readonly namesAreFixed?: boolean;
  placeOf(member: Member, slot: number): Place;
  /** Takes away whatever they hold. It is called once they are banned, even if they had already left. */
  leave(member: Member): void;
  /** Someone who was removed may come back. */
  readmitted?(): void;
  /** Takes away the place of one of a device's players. Only rooms have those. */
  stand?(member: Member, slot: number): void;
  /** Only a party's guests can have help. */
  isHelped?(member: Member): boolean;
  /** Their name has changed. */
  renamed(member: Member): void;
}

export function mustHost(venue: Venue, member: Member | undefined): void {
  if (!member || !venue.isHost(member)) throw new Refusal('notHost');
}

/** Whom the host means, by any connection that they have had. */
export function targetOf(venue: Venue, host: Member, sessionId: string): Member {
  mustHost(venue, host);
  const target = venue.people.members.knownBySession(sessionId);
  if (!target) throw new Refusal('noSuchPerson');
  if (target === host) throw new Refusal('targetIsSelf');
  return target;
}

/** Whom the host means to rename, mute or remove. */
function subjectOf(venue: Venue, host: Member, sessionId: string): Member {
  const target = targetOf(venue, host, sessionId);
  if (!outranks(venue, target, host)) return target;
  throw new Refusal(venue.isOrganiser(target) ? 'targetIsOrganiser' : 'targetIsOwner');
}

/** A stand-in may undo only what a stand-in did. */
function mustBeAbleToUndo(venue: Venue, host: Member, byStandIn?: boolean): void {
  if (!byStandIn && !isInCharge(venue, host)) throw new Refusal('chosenByOwner');
}

function mustNotBeMuted(member: Member): void {
  if (member.muted) throw new Refusal('youAreMuted');
}

function mustHaveChat(venue: Venue, member: Member): void {
  if (!venue.chatEnabled) throw new Refusal('chatOff');
  mustNotBeMuted(member);
}

function rename(venue: Venue, member: Member, wanted: string, slot: number): string {
  if (member.nameOf(slot) === undefined) throw new Refusal('noSuchPlayer');
  venue.people.rename(member, checkName(wanted), slot);
  venue.renamed(member);
  return member.nameOf(slot) ?? '';
}

/** Renames a member, or another player at their device, and returns the name that they got. */
export function renameOwn(venue: Venue, member: Member, wanted: string, slot = 0): string {
  mustNotBeMuted(member);
  if (venue.namesAreFixed) throw new Refusal('namesAreMadeUp');
  if ((slot === 0 ? member.renamed : member.renamedSlots.has(slot)) && !isInCharge(venue, member))
    throw new Refusal('nameChosenByHost');
  venue.people.limits.renames.spend(member);
  const name = rename(venue, member, wanted, slot);
  if (slot === 0) member.renamed = false;
  member.renamedSlots.delete(slot);
  return name;
}

function removeLocalPlayer(venue: Venue, member: Member, slot: number): void {
  const name = member.nameOf(slot);
  if (!name || venue.placeOf(member, slot).role === 'watching') throw new Refusal('noSuchPerson');
  venue.stand?.(member, slot);
  venue.people.notify(member, 'playerRemoved', { name });
}

function personOf(venue: Venue, member: Member, slot: number, asker: Member): Person {
  const { session, presence, muted } = member;
  return {
    ...{ sessionId: session, name: member.nameOf(slot) ?? '', status: presence.status, muted },
    host: slot === 0 && venue.isHost(member),
    ...(venue.isOrganiser(member) && { organiser: true }),
    ...(slot === 0 && venue.isOwner?.(member) && { owner: true }),
    ...(member.program && { bot: true }),
    ...(venue.isHost(asker) && venue.isHelped?.(member) && { helped: true }),
    ...(slot > 0 && { slot }),
    ...venue.placeOf(member, slot),
  };
}

function listPeople(venue: Venue, asker: Member, search: string): PeopleList {
  const { members, bans } = venue.people;
  // A device's other players are here only while they have a place.
  const find = (text: string) =>
    members.search(text).filter(({ member, slot }) => slot === 0 || venue.placeOf(member, slot).role !== 'watching');
  const matching = find(search).map(({ member, slot }) => personOf(venue, member, slot, asker));
  matching.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || (a.index ?? 0) - (b.index ?? 0));
  return {
    people: matching.slice(0, PEOPLE_LISTED),
    matching: matching.length,
    total: search ? find('').length : matching.length,
    removed: venue.isHost(asker) ? bans.list.map(({ session, name }) => ({ sessionId: session, name })) : [],
  };
}

const handlers: { [T in PeopleMessageType]: (venue: Venue, member: Member, payload: Payload<T>) => Answer<T> } = {
  away: (_venue, member) => member.presence.set('away'),
  back: (_venue, member) => member.presence.set('present'),

  /** Answers with the member's name, after changing it if a new one is given. */
  name(venue, member, wanted) {
    if (wanted === undefined) return member.name;
    return renameOwn(venue, member, wanted);
  },
  chat(venue, member, text) {
    mustHaveChat(venue, member);
    return venue.people.chat.say(member, text);
  },
  react(venue, member, emoji) {
    mustHaveChat(venue, member);
    return venue.people.chat.react(member, emoji);
  },
  people(venue, member, query) {
    venue.people.limits.lists.spend(member);
    return listPeople(venue, member, query?.search ?? '');
  },

  rename(venue, host, { sessionId, name: wanted, slot = 0 }) {
    const target = subjectOf(venue, host, sessionId);
    const name = rename(venue, target, wanted, slot);
    if (slot === 0) target.renamed = true;
    else target.renamedSlots.add(slot);
    venue.people.notify(target, slot === 0 ? 'renamedByHost' : 'playerRenamed', { name });
    return name;
  },
  mute(venue, host, { sessionId, muted }) {
    const target = subjectOf(venue, host, sessionId);
    if (target.muted && !muted) mustBeAbleToUndo(venue, host, target.mutedByStandIn);
    venue.people.setMuted(target, muted, !isInCharge(venue, host));
  },
  remove(venue, host, { sessionId, slot = 0 }) {
    const target = subjectOf(venue, host, sessionId);
    if (slot > 0) return removeLocalPlayer(venue, target, slot);
    // That would shut out the big screen.
    if (venue.isOrganiser(target)) throw new Refusal('organiserStays');
    venue.people.ban(target, host, !isInCharge(venue, host));
    venue.leave(target);
  },
  readmit(venue, host, { sessionId }) {
    mustHost(venue, host);
    const { bans } = venue.people;
    const ban = bans.list.find(({ session }) => session === sessionId);
    if (!ban) throw new Refusal('notKeptOut');
    mustBeAbleToUndo(venue, host, ban.byStandIn);
    bans.lift(ban);
    venue.readmitted?.();
  },
};

export const isPeopleMessage = (type: string): type is PeopleMessageType => Object.hasOwn(PEOPLE_MESSAGES, type);

/** Carries out a message, and returns its answer if it has one. Throws a Refusal. */
export function handlePeopleMessage<T extends PeopleMessageType>(
  venue: Venue,
  member: Member,
  type: T,
  payload: Payload<T>,
): unknown {
  // An open People panel asks again by itself, which says nothing of whoever opened it.
  if (type !== 'people') member.presence.markActive();
  return handlers[type](venue, member, payload);
}
