// A room as the journal keeps it. This is stored data: a later release must still read what this one wrote.

import { randomUUID } from 'node:crypto';
import names from '#text/given-names';
import type { Steps } from '../../shared/core/steps.ts';
import { minutes } from '../../shared/core/units.ts';
import type { Skill } from '../../shared/match/game.ts';
import { modesOf } from '../../shared/match/modes.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { inLanguage } from '../core/languages.ts';
import type { Member } from '../people/members.ts';
import { restorePeople, type SavedMember, type SavedPeople, savePeople } from '../people/saved-people.ts';
import { CasualPlay } from './casual-play.ts';
import { applyChanges, type RoomConfig, rulesOf } from './config.ts';
import type { Finder, SavedContest } from './director.ts';
import { Room, type RoomDependencies } from './room.ts';
import {
  type Chunk,
  matchMembersOf,
  rebuildEnding,
  rebuildMatch,
  type SavedEnding,
  type SavedMatch,
  savedEndingOf,
  savedMatchOf,
} from './saved-match.ts';
import { freeSeat, queuer } from './seat.ts';
import type { BenchedBot } from './seating.ts';
import type { TallyLine } from './tally.ts';

const VERSION = 3;

/** Members are referred to by the hash of their key. */
export interface Snapshot {
  version: typeof VERSION;
  config: RoomConfig;
  people: SavedPeople;
  host?: string;
  /** Those who have held the host's role, the best claim first. */
  claims: string[];
  seats: {
    key?: string;
    bot?: Skill;
    streak: number;
    slot?: number;
    wins?: number;
    drew?: boolean;
    handicap?: number;
    team?: number;
    name?: string;
  }[];
  queue: { key: string; slot: number; handicap?: number; displaced?: boolean; owedSeat?: boolean }[];
  bench: BenchedBot[];
  choseToWatch: string[];
  tally: TallyLine[];
  levels?: { hash: string; first: number; savedId?: string };
  replayId: string;
  matchesBegun: number;
  emptyMinutes: number;
  organiserKey?: string;
  /** Those who joined with it. */
  organisers?: string[];
  /** A match has ended, and the seats have yet to change hands. */
  rotationDue?: boolean;
  /** The match in play. */
  match?: SavedMatch;
  longPauses?: boolean;
  /** The match whose results are up. */
  results?: SavedEnding;
  /** A big screen has shown the room. */
  hadScreen?: boolean;
  /** In the order that they took the room over. */
  contests: SavedContest[];
}

/** What release 2 wrote. */
interface Snapshot2 extends Omit<Snapshot, 'version' | 'config' | 'contests'> {
  version: 2;
  config: Omit<RoomConfig, 'open'>;
  quickPlay?: boolean;
  finalists?: number[];
  cup?: object;
}

/** What release 1 wrote. */
interface Snapshot1 extends Omit<Snapshot2, 'version' | 'people' | 'claims' | 'queue' | 'bench' | 'choseToWatch'> {
  version: 1;
  members: { key: string; name: string }[];
  queue: string[];
  banned: string[];
}

function upgrade1({ members, banned, queue, ...same }: Snapshot1): Snapshot2 {
  return {
    ...{ ...same, version: 2, claims: [], bench: [], choseToWatch: [] },
    people: {
      members: members.map((member) => ({ ...member, session: randomUUID() })),
      bans: banned.map((key) => ({ key, name: inLanguage(names.unknown), session: randomUUID(), tabKeys: [] })),
    },
    queue: queue.map((key) => ({ key, slot: 0 })),
  };
}

function upgrade2({ config, quickPlay = false, finalists, cup, ...same }: Snapshot2): Snapshot {
  const contests = [
    quickPlay && { kind: 'quickPlay' },
    finalists && { kind: 'final', finalists },
    cup && { kind: 'cup', ...cup },
  ];
  return {
    ...same,
    version: VERSION,
    config: { ...config, open: quickPlay },
    contests: contests.filter((each) => !!each),
  };
}

type Stored = Snapshot | Snapshot2 | Snapshot1;

function upgraded(stored: Stored): Snapshot {
  const sinceRelease2 = stored.version === 1 ? upgrade1(stored) : stored;
  return sinceRelease2.version === 2 ? upgrade2(sinceRelease2) : sinceRelease2;
}

/** Whether this is a room's snapshot, with a version, games, rules, mode and contests that this release has. */
export function knowsRoom(
  snapshot: unknown,
  { games, contests }: Pick<RoomDependencies, 'games' | 'contests'>,
): boolean {
  const gameOf = (id?: string) => games.find((game) => game.id === id);
  const game = gameOf((snapshot as Partial<Stored>).config?.game);
  if (!game) return false;
  const { version, config, match, results, contests: saved } = upgraded(snapshot as Stored);
  const knowsContest = (each: SavedContest): boolean =>
    contests.some(({ kind, gamesIn }) => kind === each.kind && (gamesIn?.(each) ?? []).every(gameOf));
  if (version !== VERSION || !saved.every(knowsContest)) return false;
  const hasMode = (rules: number): boolean =>
    rules in game.rules && modesOf(game.rules[rules]).some(({ id }) => id === config.mode);
  const played = (match ?? results)?.setup.rules;
  return hasMode(rulesOf(game, config)) && (played === undefined || played in game.rules);
}

/** Those who played and left are remembered, so that the tally lists them once if they come back in a new tab. */
function onlyInTally({ tally, people }: Snapshot): SavedMember[] {
  const saved = new Set(people.members.map(({ key }) => key));
  const lines = tally.filter(({ key, slot }) => !slot && !saved.has(key));
  const localNamesOf = (key: string): SavedMember['localNames'] =>
    tally.flatMap((line) => (line.key === key && line.slot ? [[line.slot, line.name]] : []));
  return lines.map(({ key, name }) => ({
    key,
    name,
    localNames: localNamesOf(key),
    session: randomUUID(),
    departed: true,
  }));
}

const keyOf = ({ key }: Member): string => key;

/** `replayId` is that of a match that is being saved along with this snapshot. */
export function snapshotOf(room: Room, replayId = room.saveStatus.replayId): Snapshot {
  const { seating, hostRole, levels, inPlay, members, directors } = room;
  const { host, claims } = hostRole;
  const watchers = members.allKnown().filter((member) => room.choseToWatch.has(member));
  const organisers = members.allKnown().filter((member) => room.isOrganiser(member));
  const inContests = directors.flatMap(({ members = [] }) => members);
  const remembered = [...claims, ...watchers, ...organisers, ...inContests, ...matchMembersOf(room)];
  return {
    version: VERSION,
    config: room.config,
    people: savePeople(room.people, [...seating.placed, ...(host ? [host] : [])], remembered),
    host: host?.key,
    claims: claims.map(keyOf),
    seats: seating.seats.map(({ member, bot, streak, slot, wins, drew, handicap, team, name }) => {
      return { key: member?.key, bot, streak, slot, wins, drew, handicap, team, name };
    }),
    queue: seating.queue.map(({ member: { key }, slot, handicap, displaced, owedSeat }) => ({
      key,
      slot,
      handicap,
      displaced,
      owedSeat,
    })),
    bench: seating.bench,
    choseToWatch: watchers.map(keyOf),
    tally: room.tally.lines,
    levels: levels && { hash: levels.hash, first: levels.first, savedId: levels.savedId },
    replayId,
    matchesBegun: room.matchesBegun,
    emptyMinutes: Math.floor(room.emptyFor / minutes(1)),
    organiserKey: room.organiserKey,
    organisers: organisers.map(keyOf),
    rotationDue: room.settling > 0,
    match: inPlay && savedMatchOf(inPlay),
    longPauses: inPlay?.hasLongPauses,
    results: savedEndingOf(room),
    hadScreen: room.screenWait.goneFor !== undefined,
    contests: directors.flatMap((director) => director.save?.() ?? []),
  };
}

/** The room again, with everyone offline and its match paused. Throws if that cannot be done. */
export function* rebuild(
  stored: Stored,
  chunks: Chunk[],
  set: LevelSet | undefined,
  deps: RoomDependencies,
): Steps<Room> {
  const saved = upgraded(stored);
  if (saved.version !== VERSION) throw new Error(`The snapshot has version ${stored.version}`);
  const room = new Room(applyChanges(saved.config, {}, deps.games), deps, (room) => new CasualPlay(room));
  const { seating, hostRole } = room;
  restorePeople(room.people, { ...saved.people, members: [...onlyInTally(saved), ...saved.people.members] });
  const find: Finder = (key) => (key === undefined ? undefined : room.members.knownByKey(key));
  const findAll = (keys: string[]): Member[] => keys.flatMap((key) => find(key) ?? []);
  hostRole.claims = findAll(saved.claims);
  hostRole.appoint(find(saved.host));
  seating.seats = saved.seats.map(({ key, ...seat }) => ({ ...freeSeat(), ...seat, member: find(key) }));
  seating.queue = saved.queue.flatMap(({ key, displaced, owedSeat, ...place }) =>
    findAll([key]).map((member) => ({ ...queuer({ ...place, member }), displaced, owedSeat })),
  );
  seating.bench = saved.bench;
  for (const member of findAll(saved.choseToWatch)) room.choseToWatch.add(member);
  room.tally.lines = saved.tally;
  room.levels = saved.levels && set && { ...saved.levels, set };
  room.saveStatus.replayId = saved.replayId;
  room.matchesBegun = saved.matchesBegun;
  room.emptyFor = minutes(saved.emptyMinutes);
  room.organiserKey = saved.organiserKey;
  for (const member of findAll(saved.organisers ?? [])) hostRole.organisers.add(member);
  room.settling = saved.rotationDue ? deps.timeouts.stragglers : 0;
  // Spectators have as long to come back as players do.
  room.unwatchedLeft = deps.timeouts.seatInMatch;
  room.live = saved.match && (yield* rebuildMatch(room, saved.match, chunks, find));
  if (room.live) room.live.hasLongPauses = saved.longPauses ?? false;
  if (saved.results) room.live = rebuildEnding(room, saved.results, find);
  room.screenWait.goneFor = saved.hadScreen ? 0 : undefined;
  for (const each of saved.contests) {
    const contest = deps.contests.find(({ kind }) => kind === each.kind);
    if (!contest) throw new Error(`The snapshot has a contest of the kind ${each.kind}`);
    room.direct(contest.restore(room, each, find));
  }
  return room;
}
