// People as the journal keeps them. This is stored data: a later release must still read what this one wrote.
import type { Ban } from './bans.ts';
import { Member } from './members.ts';
import type { People } from './people.ts';

/** Each is saved only if it is set. */
const FLAGS = ['muted', 'mutedByStandIn', 'renamed', 'program', 'cameToWatch'] as const;

export interface SavedMember extends Partial<Record<(typeof FLAGS)[number], true>> {
  key: string;
  name: string;
  session: string;
  /** The other players at their device. */
  localNames?: [slot: number, name: string][];
  renamedSlots?: number[];
  /** They hold nothing, and are only recognised if they come back. */
  departed?: true;
}

export interface SavedPeople {
  members: SavedMember[];
  bans: Ban[];
  liftedBans?: Ban[];
}

/**
 * `kept` are those who stay members while offline. `remembered`, and anyone whom the host has muted or renamed, are
 * saved as having left. Nobody else is saved, so that a crowd of spectators costs no writes.
 */
export function savePeople(people: People, kept: Iterable<Member>, remembered: Iterable<Member> = []): SavedPeople {
  const staying = new Set(kept);
  const moderated = people.members
    .allKnown()
    .filter(({ muted, renamed, renamedSlots }) => muted || renamed || renamedSlots.size > 0);
  const members = [...new Set([...staying, ...remembered, ...moderated])].map((member): SavedMember => {
    const { key, name, session, localNames, renamedSlots } = member;
    return {
      ...{ key, name, session },
      ...Object.fromEntries(FLAGS.filter((flag) => member[flag]).map((flag) => [flag, true])),
      localNames: localNames.size > 0 ? [...localNames] : undefined,
      renamedSlots: renamedSlots.size > 0 ? [...renamedSlots] : undefined,
      departed: !staying.has(member) || undefined,
    };
  });
  const { list, lifted } = people.bans;
  return { members, bans: list, liftedBans: lifted.length > 0 ? lifted : undefined };
}

/** Fills a new `People`. Everyone is offline. */
export function restorePeople(people: People, saved: SavedPeople): void {
  for (const { key, name, session, renamedSlots = [], departed, localNames = [], ...flags } of saved.members) {
    const member = Object.assign(new Member(key, people.clock), { name });
    for (const flag of FLAGS) member[flag] = flags[flag] ?? false;
    for (const slot of renamedSlots) member.renamedSlots.add(slot);
    member.addSession(session);
    for (const [slot, localName] of localNames) member.localNames.set(slot, localName);
    if (departed) people.members.remove(member);
    else people.members.add(member, name);
  }
  people.bans.list = saved.bans;
  people.bans.lifted = saved.liftedBans ?? [];
}
