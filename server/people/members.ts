import { MAX_NAME } from '../../shared/protocol/limits.ts';
import { FULL_SPEED } from '../../shared/protocol/pacing.ts';
import type { Notice, Profile } from '../../shared/protocol/people.ts';
import type { Language } from '../core/languages.ts';
import { type Clock, Presence } from './presence.ts';
import { cleanText, folded } from './text.ts';

/** Past this many, those who left longest ago are forgotten. */
const MAX_DEPARTED = 1000;
const SESSIONS_KEPT = 50;

/** One tab or program in a room or a party, over however many connections it takes. */
export class Member {
  name = '';
  /** The names of the other players at their device, by slot. */
  readonly localNames = new Map<number, string>();
  /** Their latest connections, oldest first. */
  sessions: string[] = [];
  /** Their newest connection, or their last. */
  session = '';
  /** The keys of their browser's other tabs, as far as they are known. */
  siblingKeys: readonly string[] = [];
  muted = false;
  /** Only a stand-in host has muted them, so a stand-in may undo it. */
  mutedByStandIn = false;
  /** The host chose their name, so the one that they come back with is ignored. */
  renamed = false;
  /** The same for the other players at their device. */
  readonly renamedSlots = new Set<number>();
  /** It has declared itself a program, which it cannot take back. */
  program = false;
  /** They arrived asking only to watch. */
  cameToWatch = false;
  /** Their client sends batches of inputs for a world that is theirs alone. */
  paced = false;
  /** Their client is a controller with no field, or a big screen. */
  pad = false;
  screen = false;
  /** The same in all of their browser's tabs for a day. It is never sent to anyone. */
  dailyId?: string;
  /** In percent, for whenever they play alone. */
  speed = FULL_SPEED;
  /** Their page's. */
  language?: Language;
  /** What their room adds to their profile. */
  readonly extras: Pick<Profile, 'queuePlaces' | 'protectedIds'> = {};
  /** What happened while they were offline. */
  unread?: Notice;
  readonly presence: Presence;

  constructor(
    /** The hash of their secret key. */
    public key: string,
    clock: Clock,
  ) {
    this.presence = new Presence(clock);
  }

  get connected(): boolean {
    return this.presence.status !== 'offline';
  }

  get present(): boolean {
    return this.presence.status === 'present';
  }

  /** Whether they play by looking at a big screen: on a phone pad, or at the screen itself. */
  get onSofa(): boolean {
    return this.pad || this.screen;
  }

  /** Slot 0 is the member themselves. Another has no name until it is used. */
  nameOf(slot: number): string | undefined {
    return slot === 0 ? this.name : this.localNames.get(slot);
  }

  addSession(session: string): void {
    this.session = session;
    this.sessions = [...this.sessions.filter((each) => each !== session), session].slice(-SESSIONS_KEPT);
  }
}

/**
 * Everyone here, by key, by session, and under names that differ. Those who have left are remembered, so that they
 * come back as the same member, and can still be muted or removed for what they said.
 */
export class Members {
  private readonly byKey = new Map<string, Member>();
  private readonly bySession = new Map<string, Member>();
  private readonly byName = new Map<string, { member: Member; slot: number }>();
  private readonly departed = new Map<string, Member>();
  private readonly connectedScreens = new Set<Member>();

  /** Those who are `inCharge` are the last to be forgotten. */
  constructor(private readonly inCharge: (member: Member) => boolean) {}

  get connected(): number {
    return this.bySession.size;
  }

  /** A big screen in a hidden tab shows nothing, and is not counted. */
  get screens(): number {
    let count = 0;
    for (const { present } of this.connectedScreens) count += Number(present);
    return count;
  }

  all(): Member[] {
    return [...this.byKey.values()];
  }

  /** Also those who have left. */
  allKnown(): Member[] {
    return [...this.byKey.values(), ...this.departed.values()];
  }

  has(member: Member): boolean {
    return this.byKey.get(member.key) === member;
  }

  withKey(key: string): Member | undefined {
    return this.byKey.get(key);
  }

  /** Also finds someone who has left. */
  knownByKey(key: string): Member | undefined {
    return this.byKey.get(key) ?? this.departed.get(key);
  }

  /** Finds a member only by their open connection, so that callbacks from a replaced one are ignored. */
  withSession(session: string): Member | undefined {
    return this.bySession.get(session);
  }

  /** Also finds them by an earlier connection, or after they have left. */
  knownBySession(session: string): Member | undefined {
    return this.allKnown().find(({ sessions }) => sessions.includes(session));
  }

  /** Those whose names contain `text`, whatever the case. */
  search(text: string): { member: Member; slot: number }[] {
    const wanted = folded(text.trim());
    return [...this.byName].filter(([name]) => name.includes(wanted)).map(([, person]) => person);
  }

  /** Adds someone new, or someone who had left. */
  add(member: Member, name: string): void {
    this.departed.delete(member.key);
    this.byKey.set(member.key, member);
    this.rename(member, name);
    for (const [slot, localName] of member.localNames) this.rename(member, localName, slot);
  }

  connect(member: Member, key: string, session: string): void {
    this.bySession.delete(member.session);
    this.byKey.delete(member.key);
    member.key = key;
    member.addSession(session);
    member.presence.set('present');
    this.byKey.set(key, member);
    this.bySession.set(session, member);
    if (member.screen) this.connectedScreens.add(member);
    else this.connectedScreens.delete(member);
  }

  disconnect(member: Member): void {
    this.bySession.delete(member.session);
    this.connectedScreens.delete(member);
    member.presence.set('offline');
  }

  remove(member: Member): void {
    this.disconnect(member);
    for (const slot of [0, ...member.localNames.keys()]) this.releaseName(member, slot);
    this.byKey.delete(member.key);
    this.departed.set(member.key, member);
    if (this.departed.size <= MAX_DEPARTED) return;
    const all = [...this.departed.values()];
    this.departed.delete((all.find((each) => !this.inCharge(each)) ?? all[0]).key);
  }

  /** Numbers the name if it is taken. */
  rename(member: Member, wanted: string, slot = 0): void {
    this.releaseName(member, slot);
    let name = wanted;
    for (let number = 2; this.has(member) && this.byName.has(folded(name)); number++) {
      name = `${cleanText(wanted, MAX_NAME - 1 - String(number).length)} ${number}`;
    }
    if (slot === 0) member.name = name;
    else member.localNames.set(slot, name);
    if (this.has(member)) this.byName.set(folded(name), { member, slot });
  }

  private releaseName(member: Member, slot: number): void {
    const name = folded(member.nameOf(slot) ?? '');
    const holder = this.byName.get(name);
    if (holder?.member === member && holder.slot === slot) this.byName.delete(name);
  }
}
