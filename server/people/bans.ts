import type { Member } from './members.ts';

const MAX_BANS = 200;
/** A browser offers at most eight earlier keys, so it always shows one of these. */
const TAB_KEYS_KEPT = 8;

export interface Ban {
  name: string;
  /** Their last connection, by which the host lets them back. */
  session: string;
  key: string;
  /** The keys of tabs that they have opened since. Undefined if only the one tab is kept out. */
  tabKeys?: string[];
  /** Only a stand-in host has removed them, so a stand-in may undo it. */
  byStandIn?: boolean;
}

const keysOf = ({ key, siblingKeys }: Member): string[] => [key, ...siblingKeys];

/** Those whom the host has removed. Past the limit, the oldest may come back. */
export class Bans {
  list: Ban[] = [];
  /** Of those who were let back, the ones who opened tabs while they were kept out. */
  lifted: Ban[] = [];

  /** Keeps out the member's whole browser, unless that is also the host's. */
  add(member: Member, host: Member, byStandIn: boolean): void {
    const { name, session, key } = member;
    const hostsOwn = keysOf(member).some((each) => keysOf(host).includes(each));
    const before = this.list.find((ban) => ban.key === key);
    if (before && byStandIn) return;
    const others = this.list.filter((ban) => ban !== before).slice(1 - MAX_BANS);
    this.list = [...others, { name, session, key, tabKeys: hostsOwn ? undefined : [], byStandIn }];
  }

  lift(ban: Ban): void {
    this.list = this.list.filter((each) => each !== ban);
    if (ban.tabKeys?.length) this.lifted = [...this.lifted.slice(1 - MAX_BANS), ban];
  }

  /** The keys of whoever opened this tab while they were kept out. It never got in, so no member has its own. */
  keysBehind(tabKey: string): string[] {
    return this.lifted.filter(({ tabKeys }) => tabKeys?.includes(tabKey)).map(({ key }) => key);
  }

  has(key: string): boolean {
    return this.list.some((ban) => ban.key === key);
  }

  /** Whether this tab is kept out. If so its key is noted, so that opening more tabs never outruns the ban. */
  keepsOut(key: string, formerKeys: readonly string[]): boolean {
    const offered = new Set([key, ...formerKeys]);
    const ban = this.list.find(({ key, tabKeys }) => tabKeys && [key, ...tabKeys].some((each) => offered.has(each)));
    if (ban?.tabKeys && ban.key !== key) ban.tabKeys = [...new Set([...ban.tabKeys, key])].slice(-TAB_KEYS_KEPT);
    return ban !== undefined || this.has(key);
  }
}
