// A `Party` as sockets, admission and the journal see it.
import { PARTY_MESSAGES, type PartyMessageType } from '../../shared/protocol/party-requests.ts';
import { PEOPLE_MESSAGES } from '../../shared/protocol/requests.ts';
import { Refusal } from '../core/refusal.ts';
import { runInSlices } from '../core/time-slices.ts';
import { finales } from '../party/finales.ts';
import { HeatLog } from '../party/heat-log.ts';
import { configure, handlePartyMessage, receivePartyFrame, receivePartyInputs } from '../party/message-handlers.ts';
import { Party, type PartyDependencies } from '../party/party.ts';
import { partySummaryOf } from '../party/party-info.ts';
import { defaultProgramme, type PartyRequest } from '../party/programme.ts';
import { PartyPublisher } from '../party/publisher.ts';
import type { Run } from '../party/run.ts';
import { partySnapshotOf, rebuildParty } from '../party/snapshot.ts';
import { handlePeopleMessage, isPeopleMessage } from '../people/messages.ts';
import { recordOf, replayOf } from '../persistence/match-record.ts';
import { realGenerators } from '../process/generators.ts';
import type { Adapter, AdapterHost, Origin } from './adapter.ts';
import { PartyJobs } from './party-jobs.ts';
import { Reservation } from './reservation.ts';

const asMatch = ({ id, match, log, guest }: Run, name = guest.name) => ({ id, match, log, entrants: [{ name }] });

function dependenciesOf(host: AdapterHost, reservation: Reservation): PartyDependencies {
  const { services, code, outbox, save } = host;
  const { games, timeouts, settings, log } = services;
  return {
    ...{ games, finales, timeouts, generators: realGenerators, maxGuests: settings.MAX_GUESTS, ...outbox },
    mayAddGuests: (count) => reservation.extend(count),
    finished: (run, name, sentBy) => save(recordOf({ ...asMatch(run, name), sentBy }, Date.now()), false),
    failed: (run, err) =>
      log.error({ room: code, err, replay: run.log.ticks > 0 && replayOf(asMatch(run), Date.now()) }, 'run failed'),
  };
}

async function build(
  origin: Origin<PartyRequest>,
  deps: PartyDependencies,
): Promise<{ party: Party; heatLog?: HeatLog }> {
  if ('stored' in origin) {
    const chunks = origin.stored.inputs.map(({ inputs }) => Buffer.from(inputs, 'base64'));
    return runInSlices(rebuildParty(JSON.parse(origin.stored.snapshot), chunks, deps));
  }
  const party = new Party(defaultProgramme(deps.games), origin.request.organiserKey, deps);
  configure(party, origin.request.changes);
  return { party };
}

export async function partyAdapter(origin: Origin<PartyRequest>, host: AdapterHost): Promise<Adapter> {
  const reservation = new Reservation(host.services);
  let { party, heatLog } = await build(origin, dependenciesOf(host, reservation));
  reservation.party = party;
  const { attendance } = party;
  const { members, guests } = attendance;
  const publisher = new PartyPublisher(party);
  const jobs = new PartyJobs(party, host);
  const players = () => guests.list.flatMap(({ member }) => (member?.connected ? member : []));
  return {
    state: publisher.state,
    members,
    messages: { ...PEOPLE_MESSAGES, ...PARTY_MESSAGES },
    journalled: {
      snapshot: () => partySnapshotOf(party),
      levels: () => undefined,
      inputs() {
        const { heat } = party;
        if (heatLog?.heat !== heat) heatLog = heat && new HeatLog(heat);
        heatLog?.update();
        return heatLog && { id: heatLog.heat.id, log: heatLog };
      },
      setSaveStatus() {},
      resultsSaved(id) {
        party.results.savedId = id;
      },
    },
    peak: () => ({ reserved: reservation.weight }),
    usage() {
      const reserved = reservation.weight;
      const { length } = players();
      const counts = { matches: Number(party.isRunning), players: length, spectators: members.connected - length };
      return { ...counts, reserved, inHeat: party.inPlay && !party.hold ? reserved : 0 };
    },
    describe: () => ({ party: partySummaryOf(party), shown: false }),
    emptyFor: () => party.emptyFor,
    hasExpired: () => party.expired,
    players,
    join(request) {
      publisher.sendStanding(attendance.join(request));
      return members.connected === 1;
    },
    drop: (member) => attendance.drop(member),
    leave: (member) => attendance.depart(member),
    receive: (member, type, payload) =>
      isPeopleMessage(type)
        ? handlePeopleMessage(attendance, member, type, payload as never)
        : handlePartyMessage({ party, publisher, member }, type as PartyMessageType, payload as never),
    receiveInputs: (member, batch) => receivePartyInputs(party, member, batch),
    receiveFrame: (member, frame) => receivePartyFrame(party, member, frame),
    beat(sendPatch) {
      publisher.beat(sendPatch);
      jobs.runIfDue();
      reservation.review();
    },
    writeState: () => publisher.write(),
    settle() {
      const heat = party.inPlay;
      if (heat) for (const run of heat.runs.values()) run.advanceTo(heat.clock);
    },
    end() {
      party.close();
      jobs.run();
    },
    call() {
      throw new Refusal('partyIsNoRoom');
    },
  };
}
