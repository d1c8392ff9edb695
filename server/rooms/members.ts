import { MAX_NAME } from '../../shared/protocol/limits.ts';
import { cleanText, folded, isObscene, madeUpName } from './text.ts';

/** Someone in a room. They outlast their connection for as long as they hold a seat, a place or the host's role. */
export interface Member {
  /** The hash of their secret key. */
  key: string;
  /** Their newest connection, or their last. */
  session: string;
  name: string;
  connected: boolean;
  /** Their client sends batches of inputs for a world that is theirs alone. */
  paced?: boolean;
  /** Their tab is hidden. */
  away: boolean;
  /** The room's tick when they were last there, and when they last did something. */
  seenAt: number;
  activeAt: number;
}

export const isPresent = (member: Member): boolean => member.connected && !member.away;

/** Everyone in a room, by key, by session, and under names that differ. */
export class Members {
  private readonly byKey = new Map<string, Member>();
  private readonly bySession = new Map<string, Member>();
  private readonly names = new Set<string>();

  get connected(): number {
    return this.bySession.size;
  }

  all(): Member[] {
    return [...this.byKey.values()];
  }

  withKey(key: string): Member | undefined {
    return this.byKey.get(key);
  }

  /** Only a member's newest connection finds them, so the end of an older one cannot unseat them. */
  withSession(session: string): Member | undefined {
    return this.bySession.get(session);
  }

  /** Names reach public pages, so one that is blank or obscene is replaced. */
  add(key: string, wanted: string, now: number): Member {
    const member: Member = { key, session: '', name: '', connected: false, away: false, seenAt: now, activeAt: now };
    const name = cleanText(wanted, MAX_NAME);
    this.byKey.set(key, member);
    this.rename(member, name && !isObscene(name) ? name : madeUpName());
    return member;
  }

  connect(member: Member, key: string, session: string): void {
    this.disconnect(member);
    this.byKey.delete(member.key);
    Object.assign(member, { key, session, connected: true, away: false });
    this.byKey.set(key, member);
    this.bySession.set(session, member);
  }

  disconnect(member: Member): void {
    this.bySession.delete(member.session);
    member.connected = false;
  }

  remove(member: Member): void {
    this.disconnect(member);
    this.byKey.delete(member.key);
    this.names.delete(folded(member.name));
  }

  /** Numbers the name if it is taken. */
  rename(member: Member, name: string): void {
    this.names.delete(folded(member.name));
    member.name = name;
    const stem = cleanText(name, MAX_NAME - 2);
    for (let number = 2; this.names.has(folded(member.name)); number++) member.name = `${stem} ${number}`;
    this.names.add(folded(member.name));
  }
}
