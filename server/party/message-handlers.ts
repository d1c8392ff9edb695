// What each party message does, and who may send it. Those that rooms have too are in server/people/messages.ts.

import type { Input } from '../../shared/core/input.ts';
import { seededRng } from '../../shared/core/random.ts';
import type { Answer } from '../../shared/protocol/messages.ts';
import type { InputBatch } from '../../shared/protocol/pacing.ts';
import type { PartyChanges, PartyMessageType, PartyPayload } from '../../shared/protocol/party-requests.ts';
import { Refusal } from '../core/refusal.ts';
import type { Member } from '../people/members.ts';
import { targetOf } from '../people/messages.ts';
import type { Guest } from './guests.ts';
import type { Party } from './party.ts';
import { runReportOf } from './party-info.ts';
import { altersHeats, checkProgramme } from './programme.ts';
import type { PartyPublisher } from './publisher.ts';
import { mailOf } from './senders.ts';
import { changeTeam } from './teams.ts';

interface Sender {
  party: Party;
  publisher: PartyPublisher;
  member: Member;
}

type Handler<T extends PartyMessageType> = (sender: Sender, payload: PartyPayload<T>) => Answer<T>;

function guestOf({ party, member }: Sender): Guest {
  const guest = party.attendance.guests.of(member);
  if (!guest) throw new Refusal('notGuest');
  return guest;
}

function mustBeRunning(party: Party): void {
  if (!party.isRunning) throw new Refusal('partyNotRunning');
}

function mustBeInLobby(party: Party): void {
  if (party.stage !== 'lobby') throw new Refusal('programmeFixed');
}

function mustHaveTeam({ programme: { teams: count } }: Party, team: number): void {
  if (team >= count) throw new Refusal('noSuchTeam', { count });
}

const byOrganiser =
  <Payload, Result>(action: (party: Party, payload: Payload) => Result) =>
  ({ party, member }: Sender, payload: Payload): Result => {
    if (!party.attendance.isHost(member)) throw new Refusal('notOrganiser');
    return action(party, payload);
  };

function start(party: Party): void {
  if (party.isRunning) throw new Refusal('partyStarted');
  if (party.attendance.guests.list.length === 0) throw new Refusal('partyEmpty');
  if (!party.deps.mayAddGuests(0)) throw new Refusal('tooBusyForParty');
  party.reset();
  party.next();
}

export function configure(party: Party, changes: PartyChanges): void {
  const { attendance, deps, programme: before } = party;
  const { guests } = attendance;
  if (altersHeats(changes)) mustBeInLobby(party);
  if (party.stage === 'final' && changes.finale !== undefined) throw new Refusal('finaleFixed');
  const programme = { ...before, bots: guests.bots.length, ...changes };
  checkProgramme(programme, deps.games, deps.maxGuests - guests.people);
  const added = programme.bots - guests.bots.length;
  if (added > 0 && !deps.mayAddGuests(added)) throw new Refusal('tooBusyForBots');
  party.programme = programme;
  if (!programme.twists && party.stage === 'practice') party.twist = '';
  if (programme.teams !== before.teams) party.redealTeams();
  attendance.setBots(programme.bots);
  if (programme.madeUpNames && !before.madeUpNames) attendance.makeUpNames();
  if (programme.locked || !before.locked) return;
  for (const member of attendance.members.all()) if (attendance.turnedAway.get(member)) attendance.sit(member);
  party.revision++;
}

const handlers: { [T in PartyMessageType]: Handler<T> } = {
  sit: ({ party, member }) => party.attendance.sit(member),
  stand: ({ party, member }) => party.attendance.stand(member),
  play(sender) {
    const { party } = sender;
    const run = party.inPlay?.enter(guestOf(sender));
    if (!party.inPlay || !run) throw new Refusal('heatOver');
    const { setup, log } = run;
    // A client can build a plain heat's first world from the party's state.
    const withWorld = log.ticks > 0 || !!(setup.deliveries || setup.twist || setup.handicaps);
    const mail = setup.deliveries && mailOf(run, party.attendance.guests);
    return { ...runReportOf(party, party.inPlay, run, withWorld), setup, ...mail };
  },
  boards: ({ publisher, member }, wanted) => publisher.sendBoardsTo(member, wanted),
  team(sender, team) {
    const { party } = sender;
    mustBeInLobby(party);
    mustHaveTeam(party, team);
    changeTeam(party.attendance.guests, guestOf(sender), team);
  },

  start: byOrganiser(start),
  hold: byOrganiser((party) => {
    mustBeRunning(party);
    if (party.finale && party.finale.phase !== 'calling' && !party.inPlay) throw new Refusal('finalBegun');
    party.hold = { reason: 'organiser' };
  }),
  resume: byOrganiser((party) => party.resume()),
  next: byOrganiser((party) => (party.stage === 'lobby' ? start(party) : party.next())),
  end: byOrganiser((party) => {
    mustBeRunning(party);
    party.end();
  }),
  configure: byOrganiser(configure),
  teams: byOrganiser(({ attendance }) => attendance.guests.list.map(({ info }) => info)),
  move: byOrganiser((party, { guestId, team }) => {
    const guest = party.attendance.guests.list.find(({ id }) => id === guestId);
    if (party.stage === 'final' || party.stage === 'podium') throw new Refusal('teamsSettled');
    if (!guest) throw new Refusal('noSuchGuest');
    mustHaveTeam(party, team);
    guest.team = team;
    party.rankGuests();
  }),
  shuffle: byOrganiser((party) => {
    mustBeInLobby(party);
    party.redealTeams(seededRng(party.deps.generators.seed()));
  }),
  help({ party: { attendance }, member }, { sessionId, helped }) {
    const target = targetOf(attendance, member, sessionId);
    const guest = attendance.guests.of(target);
    if (!guest) throw new Refusal('noSuchGuest');
    if (guest.helped !== helped) attendance.people.notify(target, helped ? 'helped' : 'unhelped');
    guest.helped = helped;
  },
  moveOn: byOrganiser((party, code) => {
    if (party.stage !== 'podium') throw new Refusal('partyNotOver');
    party.nextCode = code;
  }),
};

/** Carries out a message, and returns its answer if it has one. Throws a Refusal. */
export function handlePartyMessage<T extends PartyMessageType>(
  sender: Sender,
  type: T,
  payload: PartyPayload<T>,
): unknown {
  const answer = handlers[type](sender, payload);
  if (type !== 'play') sender.publisher.sendStanding(sender.member);
  return answer;
}

/** A batch for any other heat is out of date, and is ignored. */
export function receivePartyInputs(party: Party, member: Member, { stretch, ...batch }: InputBatch): void {
  const [heat, guest] = [party.inPlay, party.attendance.guests.of(member)];
  if (heat && guest && stretch === party.stretch) heat.runs.get(guest)?.receive(heat.clock, batch);
}

/** A stock client's input. A paced guest's come in batches. */
export function receivePartyFrame(party: Party, member: Member, input: Input): void {
  const [heat, guest] = [party.inPlay, party.attendance.guests.of(member)];
  if (heat && guest && !member.paced) heat.runs.get(guest)?.receiveFrame(heat.clock, input);
}
