import { isDeepStrictEqual } from 'node:util';
import notices from '#text/reasons-notices';
import { MAX_NAME } from '../../shared/protocol/limits.ts';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import { FULL_SPEED } from '../../shared/protocol/pacing.ts';
import type { NoticeCause } from '../../shared/protocol/people.ts';
import { explainIn } from '../../shared/protocol/reasons.ts';
import type { JoinOptions } from '../../shared/protocol/requests.ts';
import { languageFor } from '../core/languages.ts';
import { closeFrame, Refusal } from '../core/refusal.ts';
import { Bans } from './bans.ts';
import { Chat } from './chat.ts';
import { Member, Members } from './members.ts';
import { madeUpName } from './names.ts';
import { isObscene } from './obscenity.ts';
import type { Clock } from './presence.ts';
import { MemberLimit, type Rate } from './rate-limits.ts';
import { cleanText } from './text.ts';

const RENAMES: Rate = [0.2, 5];
const LISTS: Rate = [4, 20];
const RETRACTIONS_KEPT = 200;

/** The ways out to people's connections. */
export interface Outbox {
  send(session: string, ...message: ServerMessage): void;
  broadcast(...message: ServerMessage): void;
  /** Closes a connection that no longer finds a member. */
  dismiss(session: string, code: number, reason: string): void;
}

/** Someone at the door. Keys are hashes. */
export type JoinRequest = JoinOptions & { session: string; key: string };

export interface Admission {
  member: Member;
  /** False for someone who was still a member, such as after a reload in a seat. */
  arrived: boolean;
  /** The key that they had until now, if this tab has taken over from a closed one. */
  formerKey?: string;
}

/** Everyone in a room or a party: who they are, whether they are here, what they say, and what they are told. */
export class People {
  /** A room's owner or organiser, who can always come back. */
  isInCharge: (member: Member) => boolean = () => false;
  readonly members = new Members((member) => this.isInCharge(member));
  readonly bans = new Bans();
  readonly chat: Chat;
  readonly limits: Record<'renames' | 'lists', MemberLimit>;
  /** Connections whose chat was taken away. Whoever comes back is told again, as they may have missed it. */
  private retracted: string[] = [];

  constructor(
    readonly clock: Clock,
    private readonly outbox: Outbox,
    /** How many reactions are sent one by one before the rest are summed. */
    singleReactions?: Rate,
  ) {
    this.chat = new Chat(clock, (type, message) => outbox.broadcast(type, message), singleReactions);
    this.limits = {
      renames: new MemberLimit(RENAMES, clock, 'renamesTooFast'),
      lists: new MemberLimit(LISTS, clock, 'searchesTooFast'),
    };
  }

  /** Lets a connection in, as the member that it was before if there is one, or as `same`. Throws a Refusal. */
  admit(request: JoinRequest, same?: Member): Admission {
    const { session, key, formerKeys = [], name = '', watch = false, paced = false } = request;
    const { members } = this;
    const known =
      members.knownByKey(key) ?? same ?? this.closedTab([...formerKeys, ...this.bans.keysBehind(key)], watch);
    const arrived = !known || !members.has(known);
    // A stand-in may have removed another tab of the owner's browser.
    const mayBeBanned = arrived && !(known && this.isInCharge(known));
    if (mayBeBanned && this.bans.keepsOut(key, formerKeys)) throw new Refusal('keptOut');
    const member = known ?? new Member(key, this.clock);
    const formerKey = member.key === key ? undefined : member.key;
    const replaced = member.session;
    member.language = languageFor(request.language ?? '');
    if (arrived) this.arrive(member, name, watch);
    if (formerKeys.length > 0) member.siblingKeys = formerKeys;
    if (!known) this.inheritMute(member, formerKeys);
    member.dailyId = request.dailyId ?? member.dailyId;
    member.speed = request.speed ?? FULL_SPEED;
    member.program ||= request.bot ?? false;
    member.pad = request.pad ?? false;
    member.screen = request.screen ?? false;
    member.paced = paced && !member.pad;
    members.connect(member, key, session);
    if (!arrived && replaced !== session) this.outbox.dismiss(replaced, ...closeFrame('joinedElsewhere'));
    this.sendProfile(member);
    if (known && this.retracted.length > 0) this.sendRetraction(member, this.retracted);
    if (member.unread) this.send(member, 'notice', member.unread);
    member.unread = undefined;
    return { member, arrived, formerKey };
  }

  /** Tells a member what has happened to them: now, or when they are back. */
  notify(member: Member, ...cause: NoticeCause): void {
    const notice = explainIn(notices, cause);
    member.unread = member.connected ? undefined : notice;
    this.send(member, 'notice', notice);
  }

  /** `name` has been checked. */
  rename(member: Member, name: string, slot = 0): void {
    this.members.rename(member, name, slot);
    this.sendProfile(member);
  }

  /** Sends it only if it has changed. */
  updateProfile<K extends keyof Member['extras']>(member: Member, field: K, value: Member['extras'][K]): void {
    const before = member.extras[field];
    if (before === value || isDeepStrictEqual(before, value)) return;
    if (value) member.extras[field] = value;
    else delete member.extras[field];
    this.sendProfile(member);
  }

  setMuted(member: Member, muted: boolean, byStandIn: boolean): void {
    member.mutedByStandIn = muted && byStandIn && (member.mutedByStandIn || !member.muted);
    if (member.muted === muted) return;
    member.muted = muted;
    this.sendProfile(member);
    if (!muted) {
      this.retracted = this.retracted.filter((session) => !member.sessions.includes(session));
      this.notify(member, 'unmuted');
    } else {
      this.notify(member, 'muted');
      this.retract(member);
    }
  }

  /** Closes their connection and keeps them out. The caller takes away whatever they held. */
  ban(member: Member, host: Member, byStandIn: boolean): void {
    this.bans.add(member, host, byStandIn);
    this.members.remove(member);
    member.unread = undefined;
    this.outbox.dismiss(member.session, ...closeFrame('removedByHost'));
    this.retract(member);
  }

  /** The member of a closed tab in the same browser. A tab that only watches takes over only from another such. */
  private closedTab(formerKeys: readonly string[], watch: boolean): Member | undefined {
    const closed = formerKeys
      .flatMap((key) => this.members.knownByKey(key) ?? [])
      .filter((member) => !member.connected && (member.cameToWatch || !watch) && !this.bans.has(member.key));
    return closed.find((member) => this.members.has(member)) ?? closed[0];
  }

  /** A new tab is muted if another of its browser's is. */
  private inheritMute(member: Member, formerKeys: readonly string[]): void {
    const tabs = formerKeys.flatMap((key) => this.members.knownByKey(key) ?? []).filter(({ muted }) => muted);
    member.muted = tabs.length > 0;
    member.mutedByStandIn = member.muted && tabs.every(({ mutedByStandIn }) => mutedByStandIn);
  }

  private arrive(member: Member, typed: string, watch: boolean): void {
    const wanted = member.renamed ? member.name : cleanText(typed, MAX_NAME);
    const refused = isObscene(wanted);
    this.members.add(member, (!refused && wanted) || member.name || madeUpName(member));
    member.cameToWatch = watch;
    const { name } = member;
    if (refused) this.notify(member, 'nameRefused', { name });
    else if (wanted && name !== wanted) this.notify(member, 'nameTaken', { name });
  }

  private retract({ sessions }: Member): void {
    this.retracted = [...new Set([...this.retracted, ...sessions])].slice(-RETRACTIONS_KEPT);
    for (const member of this.members.all()) this.sendRetraction(member, sessions);
  }

  private sendRetraction(member: Member, sessionIds: string[]): void {
    this.send(member, 'retract', { sessionIds });
  }

  private sendProfile(member: Member): void {
    const { name, muted, sessions, extras } = member;
    this.send(member, 'profile', { name, muted, sessionIds: sessions, ...extras });
  }

  private send({ connected, session }: Member, ...message: ServerMessage): void {
    if (connected) this.outbox.send(session, ...message);
  }
}
