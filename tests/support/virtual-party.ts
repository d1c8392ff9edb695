// A party in virtual time, driven by people's names. Each person's key is their name, and the organiser's is "Org".
import { arenaRoom, FINAL } from '../../server/contests/final/index.ts';
import { finales } from '../../server/party/finales.ts';
import { HeatLog } from '../../server/party/heat-log.ts';
import {
  configure,
  handlePartyMessage,
  receivePartyFrame,
  receivePartyInputs,
} from '../../server/party/message-handlers.ts';
import { Party } from '../../server/party/party.ts';
import { defaultProgramme } from '../../server/party/programme.ts';
import { PartyPublisher } from '../../server/party/publisher.ts';
import { partySnapshotOf, rebuildParty } from '../../server/party/snapshot.ts';
import { handlePeopleMessage, isPeopleMessage } from '../../server/people/messages.ts';
import { JournalCursor } from '../../server/persistence/journal-cursor.ts';
import { recordOf } from '../../server/persistence/match-record.ts';
import { tickRoom } from '../../server/rooms/tick.ts';
import { TIMEOUTS } from '../../server/rooms/timeouts.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { roll, seededRng } from '../../shared/core/random.ts';
import { seconds, TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { courier } from './courier.ts';
import { fixtureGames } from './fixture-games.ts';
import { amendIn, plainRoom } from './virtual.ts';

export const FIRE = pack({ ...NEUTRAL, fire: true });

export function virtualParty(changes = {}, names: string[] = [], { seed = 1, maxGuests = 500 } = {}) {
  const luck = seededRng(seed, 7);
  const told = { sent: [], finished: [], failed: [], results: [], replayNames: {}, dismissed: [], full: false };
  /** `writes` have been committed. While it is `away` none is, and while it is `silent` none is answered. */
  const database = { status: 'up', writes: [] };
  const deps = {
    ...{ games: [...fixtureGames, courier], finales, timeouts: TIMEOUTS, maxGuests },
    generators: { seed: () => roll(luck, 2 ** 32), matchId: () => `m${roll(luck, 2 ** 32)}x`, now: () => new Date(0) },
    send: (session, type, payload) => told.sent.push({ session, type, payload: structuredClone(payload) }),
    broadcast() {},
    dismiss: (session, code) => told.dismissed.push({ session, code }),
    mayAddGuests: () => !told.full,
    finished(run, name, sentBy) {
      told.finished.push(run);
      save({ id: run.id, match: run.match, log: run.log, entrants: [{ name }], sentBy });
    },
    saveResults(decided) {
      told.results.push(structuredClone(decided));
      cursor.results.push(decided);
    },
    amend(change) {
      amendIn(told.results, told.replayNames, change);
      cursor.amendments.push(change);
    },
    failed: (_run, error) => told.failed.push(error),
  };
  let [sessions, heatLog] = [0, undefined];
  let journal = { snapshot: '', lines: undefined };

  const journalled = {
    snapshot: () => partySnapshotOf(it.party),
    levels: () => undefined,
    inputs: () => undefined,
    resultsSaved: (id) => Object.assign(it.party.results, { savedId: id }),
  };
  const newCursor = () => new JournalCursor('BCDFGH', journalled, 0, () => {}, 'GHJKLM');
  let cursor = newCursor();

  function save(played) {
    told.replayNames[played.id] ??= [...played.entrants.map(({ name }) => name), ...(played.sentBy?.senders ?? [])];
    cursor.finished.push(recordOf(played, 0));
  }

  function writeJournal() {
    const { heat } = it.party;
    if (heatLog?.heat !== heat) heatLog = heat && new HeatLog(heat);
    heatLog?.update();
    const due = cursor.due();
    if (database.status !== 'away') {
      if (due) database.writes.push(structuredClone(due.entry));
      journal = {
        snapshot: due?.entry.snapshot ?? journal.snapshot,
        lines: heatLog?.ticks ? heatLog.encode(0) : undefined,
      };
    }
    if (database.status === 'up') due?.done();
    else if (due) cursor.markUncertain(due.entry);
  }

  /** What the server's jobs do between a party and its arenas' rooms. */
  function directArenas() {
    const { finale, programme } = it.party;
    if (!finale?.arenas) it.arenaRooms = [];
    for (const [index, arena] of finale?.arenas?.entries() ?? []) {
      it.arenaRooms[index] ??= plainRoom(fixtureGames, arenaRoom(programme), {
        seed: roll(luck, 2 ** 32),
      }).room;
      const room = it.arenaRooms[index];
      room.deps.finished = save;
      if (arena.report?.phase !== 'over')
        finale.receive(arena, `ARENA${index}`, FINAL.calls.followFinalOrders(room, finale.ordersFor(arena)));
    }
  }

  const it = {
    told,
    database,
    writeJournal,
    party: new Party(defaultProgramme(fixtureGames), 'Org', deps),
    publisher: undefined as PartyPublisher,
    arenaRooms: [],
    patches: 0,
    get state() {
      it.publisher.write();
      return it.publisher.state.toJSON();
    },
    member: (name) => it.party.attendance.members.withKey(name),
    guest: (name) => it.party.attendance.guests.of(it.member(name)),
    sendFrame: (name, input) => receivePartyFrame(it.party, it.member(name), input),
    join(name, more = {}) {
      const request = { session: `${name}#${++sessions}`, key: name, name, paced: true, ...more };
      it.publisher.sendStanding(it.party.attendance.join(request));
    },
    /** Joins the arena that their standing names. Returns its room, if there is one. */
    enterArena(name, more = {}) {
      const room = it.arenaRooms[it.heard(name, 'standing').at(-1).finalCode.at(-1)];
      room?.join({ session: `${name}#${++sessions}`, key: name, name: 'x', ...more });
      return room;
    },
    drop: (name) => it.party.attendance.drop(it.member(name)),
    say(name, type, payload?) {
      const { party, publisher } = it;
      const member = it.member(name);
      return isPeopleMessage(type)
        ? handlePeopleMessage(party.attendance, member, type, payload)
        : handlePartyMessage({ party, publisher, member }, type, payload);
    },
    /** The messages of one type that someone has been sent. */
    heard: (name, type) =>
      told.sent
        .filter((sent) => sent.type === type && sent.session.startsWith(`${name}#`))
        .map(({ payload }) => payload),
    send: (name, step, inputs) =>
      receivePartyInputs(it.party, it.member(name), { stretch: it.party.stretch, step, inputs }),
    wait(time, everyBeat = () => {}) {
      for (let tick = 0; tick < seconds(time); tick += TICKS_PER_PATCH) {
        everyBeat();
        it.publisher.beat(() => {
          it.patches++;
          it.publisher.write();
        });
        for (const room of it.arenaRooms) for (let each = 0; each < TICKS_PER_PATCH; each++) tickRoom(room);
        if (it.party.now % seconds(0.5) === 0) directArenas();
        if (it.party.now % seconds(1) === 0) writeJournal();
      }
    },
    until(stage, everyBeat?) {
      for (let beats = 0; it.party.stage !== stage; beats++) {
        if (beats > seconds(600)) throw new Error(`The party stayed in ${it.party.stage}`);
        it.wait(1 / 30, everyBeat);
      }
    },
    /** Plays the next heat of the puppet game, in which each of these people holds fire for as many ticks as they score. */
    playHeat(scores) {
      it.until('heat');
      const sent = Object.fromEntries(Object.keys(scores).map((name) => [name, it.say(name, 'play').steps]));
      const { inPlay } = it.party;
      const first = inPlay.game.rules[inPlay.setup.rules].timings.countdown;
      it.until('standings', () => {
        for (const [name, score] of Object.entries(scores)) {
          for (; sent[name] < inPlay.clock; sent[name]++) {
            it.send(name, sent[name], [sent[name] >= first && sent[name] < first + score ? FIRE : 0]);
          }
        }
      });
    },
    /** As after `kill -9`: all that is left is the journal's last write. */
    crash(snapshot = journal.snapshot) {
      const steps = rebuildParty(JSON.parse(snapshot), journal.lines ? [journal.lines] : [], deps);
      let step = steps.next();
      while (!step.done) step = steps.next();
      ({ party: it.party, heatLog } = step.value);
      it.publisher = new PartyPublisher(it.party);
      cursor = newCursor();
    },
    get table() {
      return it.party.standings.map(({ place, entrant, points }) => `${place} ${entrant.name} ${points}`);
    },
  };
  it.publisher = new PartyPublisher(it.party);
  configure(it.party, { games: ['puppet'], heatSeconds: 10, final: false, ...changes });
  it.join('Org', { watch: true });
  for (const name of names) it.join(name);
  writeJournal();
  return it;
}
