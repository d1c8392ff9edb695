// A party as the journal keeps it. This is stored data: a later release must still read what this one wrote.
import type { Steps } from '../../shared/core/steps.ts';
import { minutes } from '../../shared/core/units.ts';
import { raid } from '../../shared/games/index.ts';
import type { Game } from '../../shared/match/game.ts';
import type { PartyStage } from '../../shared/protocol/party.ts';
import type { Member } from '../people/members.ts';
import { restorePeople, type SavedPeople, savePeople } from '../people/saved-people.ts';
import { gameNamed } from '../rooms/config.ts';
import { botName } from '../rooms/new-match.ts';
import type { SavedFinale } from './finale.ts';
import type { Guest } from './guests.ts';
import { Heat } from './heat.ts';
import { HeatLog } from './heat-log.ts';
import { Party, type PartyDependencies } from './party.ts';
import type { Results } from './results.ts';

const VERSION = 2;

const COPIED = [
  'heatIndex',
  'heatsPlayed',
  'stretch',
  'finalOrder',
  'earlierTeamPoints',
  'nextCode',
  'twist',
  'twistsDrawn',
] as const;

type Copied = Pick<Party, (typeof COPIED)[number]>;
type SavedGuest = ReturnType<typeof savedGuestOf>;

export interface PartySnapshot extends Copied, Pick<Party, 'programme' | 'organiserKey'> {
  /** The version. A room's snapshot has no such field, and this has no `version`, so neither is read as the other. */
  party: typeof VERSION;
  stage: PartyStage;
  held: boolean;
  people: SavedPeople;
  guests: SavedGuest[];
  lastGuestId: number;
  namesDue: boolean;
  results: Pick<Results, 'id' | 'waiting'>;
  /** In play, or with replays still to be written. Its inputs are stored beside the snapshot. */
  heat?: Pick<Heat, 'id' | 'setup'>;
  finale?: SavedFinale;
  emptyMinutes: number;
}

/** What release 2 wrote. */
interface PartySnapshot1
  extends Omit<
    PartySnapshot,
    'party' | 'nextCode' | 'twist' | 'twistsDrawn' | 'earlierTeamPoints' | 'namesDue' | 'results'
  > {
  party: 1;
  resultsId: string;
  unsaved: Results['waiting'];
}

function upgrade({ resultsId, unsaved, guests, ...same }: PartySnapshot1): PartySnapshot {
  // Release 2 gave replays the organiser's new names only on the podium.
  const names = new Map(same.people.members.map(({ key, name, renamed }) => [key, renamed && !resultsId ? '' : name]));
  return {
    ...{ ...same, party: VERSION, nextCode: '', namesDue: false, results: { id: resultsId, waiting: unsaved } },
    programme: { ...same.programme, finale: 'arena', teams: 0, attacks: false, twists: false },
    twist: '',
    twistsDrawn: {},
    earlierTeamPoints: [],
    // All else that was saved is taken to be right, so that the upgrade alone rewrites nothing.
    guests: guests.map((guest) => ({
      ...guest,
      savedName: guest.bot ? botName(guest.bot.skill, guest.bot.number) : names.get(guest.key ?? ''),
    })),
  };
}

const copied = (from: Copied): Copied => Object.fromEntries(COPIED.map((name) => [name, from[name]])) as Copied;

/** It runs for every guest every second. What is nearly always false or empty is left out. */
function savedGuestOf(guest: Guest, former: boolean) {
  const { id, bot, results, team, earlierPoints, savedName, namedIn, gifts, chains, lastScores, forms } = guest;
  return {
    ...{ id, bot, results, team, earlierPoints, savedName, namedIn, gifts, chains, lastScores, forms },
    key: guest.member?.key,
    formerKeys: guest.formerKeys.length > 0 ? guest.formerKeys : undefined,
    former: former || undefined,
    removed: guest.removed || undefined,
    helped: guest.helped || undefined,
  };
}

const membersOf = (guests: Guest[]): Member[] => guests.flatMap(({ member }) => member ?? []);

export function partySnapshotOf(party: Party): PartySnapshot {
  const { programme, organiserKey, stage, heat, finale, hold, results } = party;
  const { people, guests, namesDue } = party.attendance;
  return {
    ...{ party: VERSION, programme, organiserKey, stage, ...copied(party) },
    held: hold?.reason === 'organiser' && hold.left === undefined,
    people: savePeople(people, membersOf(guests.list), membersOf(guests.former)),
    guests: [...guests.list, ...guests.former].map((guest, at) => savedGuestOf(guest, at >= guests.list.length)),
    lastGuestId: guests.lastId,
    namesDue,
    results: { id: results.id, waiting: results.waiting },
    heat: heat && { id: heat.id, setup: heat.setup },
    finale: finale?.save(),
    emptyMinutes: Math.floor(party.emptyFor / minutes(1)),
  };
}

/** Whether a snapshot is a party's, with a version, games and rules that this release has. */
export function knowsParty(snapshot: unknown, games: readonly Game[]): boolean {
  const { party, programme, heat } = snapshot as Partial<PartySnapshot | PartySnapshot1>;
  const find = (id: string): Game | undefined => [...games, raid].find((game) => game.id === id);
  if ((party !== 1 && party !== VERSION) || !programme?.games.every(find)) return false;
  return !heat || find(heat.setup.game)?.rules[heat.setup.rules] !== undefined;
}

/** The party again, with everyone offline and its clock held. */
export function* rebuildParty(
  stored: PartySnapshot | PartySnapshot1,
  chunks: Uint8Array[],
  deps: PartyDependencies,
): Steps<{ party: Party; heatLog?: HeatLog }> {
  const saved = stored.party === 1 ? upgrade(stored) : stored;
  const party = Object.assign(new Party(saved.programme, saved.organiserKey, deps), copied(saved));
  const { people, members, guests } = party.attendance;
  restorePeople(people, saved.people);
  for (const { id, key, bot, former, ...rest } of saved.guests) {
    const guest = Object.assign(guests.add(key === undefined ? undefined : members.knownByKey(key), bot, id), rest);
    if (!former) continue;
    guests.remove(guest);
    guests.former.push(guest);
  }
  guests.lastId = saved.lastGuestId;
  party.attendance.namesDue = saved.namesDue;
  // Results go in the same transaction as the first snapshot in which they no longer wait.
  const waiting = saved.results.waiting.some(({ id }) => id === saved.results.id);
  Object.assign(party.results, saved.results, { savedId: waiting ? '' : saved.results.id });
  party.emptyFor = minutes(saved.emptyMinutes);
  party.rankGuests();
  const { id = '', setup } = saved.heat ?? {};
  const heat = setup && new Heat(id, gameNamed([...deps.games, raid], setup.game), setup, deps.failed);
  party.heat = heat;
  party.enter(saved.stage);
  if (saved.finale) party.beginFinale(saved.finale);
  if (party.isRunning) party.hold = { reason: saved.held ? 'organiser' : 'restart' };
  if (!heat) return { party };

  const heatLog = new HeatLog(heat);
  for (const chunk of chunks) {
    heatLog.append(chunk, guests);
    yield;
  }
  for (const run of heat.runs.values()) yield* run.replay();
  heat.rank();
  if (!party.inPlay && heat.underWay) {
    // Saving a replay again changes nothing.
    for (const run of heat.runs.values()) run.abort();
    party.results.unrecorded = heat.replayable;
  }
  return { party, heatLog };
}
