// A party as the journal keeps it. This is stored data: a later release must still read what this one wrote.
import type { Steps } from '../../shared/core/steps.ts';
import { minutes } from '../../shared/core/units.ts';
import type { Game } from '../../shared/match/game.ts';
import type { PartyStage } from '../../shared/protocol/party.ts';
import { restorePeople, type SavedPeople, savePeople } from '../people/saved-people.ts';
import { gameNamed } from '../rooms/config.ts';
import { Boards } from './boards.ts';
import type { SavedFinal } from './final.ts';
import type { Guest } from './guests.ts';
import { Heat } from './heat.ts';
import { HeatLog } from './heat-log.ts';
import { Party, type PartyDependencies } from './party.ts';

const VERSION = 1;

const COPIED = ['heatIndex', 'heatsPlayed', 'stretch', 'finalOrder', 'resultsId', 'unsaved'] as const;

export interface PartySnapshot extends Pick<Party, (typeof COPIED)[number] | 'programme' | 'organiserKey'> {
  /** The version. A room's snapshot has no such field, and this has no `version`, so neither is read as the other. */
  party: number;
  stage: PartyStage;
  held: boolean;
  people: SavedPeople;
  guests: (Pick<Guest, 'id' | 'bot' | 'results' | 'backing'> & { key?: string })[];
  lastGuestId: number;
  namedRows?: Party['namedRows'];
  /** In play, or with replays still to be written. Its inputs are stored beside the snapshot. */
  heat?: Pick<Heat, 'id' | 'setup'>;
  final?: SavedFinal;
  emptyMinutes: number;
}

const copied = (from: Pick<Party, (typeof COPIED)[number]>) =>
  Object.fromEntries(COPIED.map((name) => [name, from[name]])) as Pick<Party, (typeof COPIED)[number]>;

export function partySnapshotOf(party: Party): PartySnapshot {
  const { programme, organiserKey, stage, heat, final, hold } = party;
  const { people, guests } = party.attendance;
  return {
    ...{ party: VERSION, programme, organiserKey, stage, ...copied(party) },
    held: hold?.reason === 'organiser' && hold.left === undefined,
    people: savePeople(
      people,
      guests.list.flatMap(({ member }) => member ?? []),
    ),
    guests: guests.list.map(({ id, member, bot, results, backing }) => ({
      id,
      key: member?.key,
      bot,
      results,
      backing,
    })),
    lastGuestId: guests.lastId,
    namedRows: party.namedRows,
    heat: heat && { id: heat.id, setup: heat.setup },
    final: final && {
      code: final.code,
      finalists: final.finalists.map(({ id }) => id),
      report: final.phase === 'over' ? final.report : undefined,
    },
    emptyMinutes: Math.floor(party.emptyFor / minutes(1)),
  };
}

/** Whether a snapshot is a party's, with a version, games and rules that this release has. */
export function knowsParty(snapshot: unknown, games: readonly Game[]): boolean {
  const { party, programme, heat } = snapshot as Partial<PartySnapshot>;
  const find = (id: string): Game | undefined => games.find((game) => game.id === id);
  if (party !== VERSION || !programme?.games.every(find)) return false;
  return !heat || find(heat.setup.game)?.rules[heat.setup.rules] !== undefined;
}

/** The party again, with everyone offline and its clock held. */
export function* rebuildParty(
  saved: PartySnapshot,
  chunks: Uint8Array[],
  deps: PartyDependencies,
): Steps<{ party: Party; heatLog?: HeatLog }> {
  const party = Object.assign(new Party(saved.programme, saved.organiserKey, deps), copied(saved));
  const { people, members, guests } = party.attendance;
  restorePeople(people, saved.people);
  for (const { id, key, bot, results, backing } of saved.guests) {
    Object.assign(guests.add(key === undefined ? undefined : members.withKey(key), bot, id), { results, backing });
  }
  guests.lastId = saved.lastGuestId;
  party.namedRows = saved.namedRows ?? [];
  party.emptyFor = minutes(saved.emptyMinutes);
  party.rankGuests();
  party.enter(saved.stage);
  if (saved.final) {
    const finalists = saved.final.finalists.flatMap((id) => guests.withId(id) ?? []);
    const final = Object.assign(party.beginFinal(), { code: saved.final.code, finalists });
    if (saved.final.report) final.receive(saved.final.report);
  }
  if (party.isRunning) party.hold = { reason: saved.held ? 'organiser' : 'restart' };
  if (!saved.heat) return { party };

  const heat = new Heat(saved.heat.id, gameNamed(deps.games, saved.heat.setup.game), saved.heat.setup, deps.failed);
  const heatLog = new HeatLog(heat);
  for (const chunk of chunks) {
    heatLog.append(chunk, guests);
    yield;
  }
  for (const run of heat.runs.values()) yield* run.replay();
  heat.rank();
  Object.assign(party, { heat, boards: new Boards(heat) });
  if (party.stage !== 'heat') {
    // Saving a replay again changes nothing.
    for (const run of heat.runs.values()) run.abort();
    party.unrecorded = [...heat.runs.values()].filter(({ failed }) => !failed);
  }
  return { party, heatLog };
}
