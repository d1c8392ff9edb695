import { describe, expect, it } from 'vitest';
import { WEIGHT } from '../../server/colyseus/capacity.ts';
import { matchWeightOf } from '../../server/colyseus/room-usage.ts';
import { recordOf } from '../../server/persistence/match-record.ts';
import { summaryOf } from '../../server/rooms/room-info.ts';
import { range } from '../../shared/core/maths.ts';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { evening } from '../support/evening.ts';

const arena = (request = {}, names: string[] = ['Ann', 'Bo']) =>
  evening({ game: 'snake', mode: 'arena', ...request }, names, { games });

function started(request = {}, names?: string[]) {
  const night = arena(request, names);
  night.say('Ann', 'start');
  night.wait(4);
  return night;
}

const bots = (count: number) => range(count).map(() => 'bot');
const reasons = (night, name: string) => night.notices(name).map(({ reason }) => reason);
const refusal = (reason: string) => expect.objectContaining({ body: expect.objectContaining({ reason }) });

function replayOf({ room }) {
  room.withMatch((live) => live.cancel());
  return JSON.parse(recordOf(room.live, 0).replay);
}
const read = (file) => readReplay(Buffer.from(JSON.stringify(file)), games);

describe('an arena', () => {
  it('has 200 seats, lists only those that are taken, and waits for the host alone', () => {
    const night = arena();
    for (const name of ['Ann', 'Bo']) night.say(name, 'ready');
    night.say('Bo', 'unready');
    night.wait(70);
    expect(night.state).toMatchObject({ phase: 'lobby', capacity: 200, seats: [{ name: 'Ann' }, { name: 'Bo' }] });
    expect(() => night.say('Bo', 'start')).toThrow();
    night.say('Ann', 'start');
    expect(night.seats).toEqual(['Ann', 'Bo', ...bots(6)]);
    expect(night.room.live.log.lanes).toBe(8);
  });

  it('seats whoever joins in mid-match in the place of a bot, and then in new seats', () => {
    const night = started();
    night.join('Cy', { watch: true });
    for (const index of range(7)) night.join(`P${index}`);
    night.wait(1);
    expect(night.seats).toEqual(['Ann', 'Bo', 'P5', 'P4', 'P3', 'P2', 'P1', 'P0', 'P6']);
    const { scores } = night.room.live.match;
    expect(summaryOf(night.room).players.map(({ score }) => score)).toEqual(scores);
    const file = replayOf(night);
    expect(file).toMatchObject({ version: 2, seats: 8, names: night.seats, scores });
    expect(verify(read(file)).problem).toBeUndefined();
  });

  it('fills a thin board with the weakest bots, and gives a host who asks for some middle ones', () => {
    const skillsIn = (request) => new Set(started(request).room.seating.seats.flatMap(({ bot }) => bot ?? []));
    expect([{}, { bots: 3 }, { skill: 2 }].map(skillsIn)).toEqual([0, 1, 2].map((skill) => new Set([skill])));
  });

  it('keeps the bots that were asked for until there is no other seat', () => {
    const night = started({ seats: 5, bots: 2 });
    night.join('Cy');
    expect(night.seats).toEqual(['bot', 'bot', 'Ann', 'Bo', 'Cy']);
    night.join('Di');
    expect(night.seats).toEqual(['bot', 'Di', 'Ann', 'Bo', 'Cy']);
  });

  it('starts by itself for a spectator if it is all bots', () => {
    const night = arena({ seats: 4, bots: 4 }, []);
    night.join('Cy', { watch: true });
    night.wait(1);
    expect(night.room.phase).toBe('countdown');
  });

  it('tells someone too many why they watch, and gives a seat that was left to the next who asks', () => {
    const night = started({ seats: 3, bots: 0 }, ['Ann', 'Bo', 'Cy']);
    night.join('Di');
    expect([reasons(night, 'Di'), night.queue]).toEqual([['seatsFull'], []]);
    night.leave('Bo');
    night.wait(1);
    night.say('Di', 'sit');
    expect(night.seats).toEqual(['Ann', 'Di', 'Cy']);
    expect(night.room.live.match.players[1]).toMatchObject({ gone: false, score: 0 });
    night.wait(1);
    expect(verify(read(replayOf(night))).problem).toBeUndefined();
  });

  it("keeps a leaver's line while it has other seats, and gives it back to them", () => {
    const night = started({ bots: 0 });
    night.room.live.match.world.players[1].score = 50;
    night.say('Bo', 'stand');
    night.join('Cy');
    night.say('Bo', 'sit');
    expect([night.seats, night.room.live.match.players[1].score]).toEqual([['Ann', 'Bo', 'Cy'], 0]);
  });

  it('takes twelve pads, and nobody once it is locked', () => {
    const night = arena();
    for (const index of range(13)) night.join(`Pad${index}`, { pad: true });
    night.say('Ann', 'configure', { locked: true });
    night.join('Cy');
    expect(night.seats).toHaveLength(14);
    expect([reasons(night, 'Pad12'), reasons(night, 'Cy')]).toEqual([['tooManyPads'], ['seatsLocked']]);
  });

  it('weighs what its players do, and seats nobody in mid-match on a full server', () => {
    const night = started({ bots: 0 });
    for (const index of range(100)) night.join(`P${index}`, { paced: true });
    expect(matchWeightOf(night.room)).toBeCloseTo(WEIGHT.match + 102 * WEIGHT.crowdPlayer);
    night.told.full = true;
    night.join('Cy');
    expect([night.seats.length, reasons(night, 'Cy')]).toEqual([102, ['arcadeBusy']]);
  });

  it('pauses for nobody, and logs the inputs of someone who has dropped as missing', () => {
    const night = started({ bots: 0 }, ['Ann', 'Bo']);
    expect(() => night.say('Ann', 'pause')).toThrow(refusal('noPauseInArena'));
    night.drop('Bo');
    night.wait(5);
    const { match, entrants } = night.room.live;
    expect([night.room.phase, entrants[1].minded]).toEqual(['playing', false]);
    expect(match.players.map(({ late }) => late > 0)).toEqual([false, true]);
    night.join('Bo');
    night.wait(1);
    expect(match.players[1].late).toBe(0);
  });

  it('deals teams evenly, and gives the win to a whole team', () => {
    const night = arena({ teams: 2 }, ['Ann', 'Bo', 'Cy']);
    night.say('Cy', 'team', { seat: 2, team: 1 });
    expect(() => night.say('Cy', 'team', { seat: 2, team: 2 })).toThrow(refusal('noSuchTeam'));
    expect(() => night.say('Cy', 'team', { seat: 1, team: 0 })).toThrow();
    night.say('Ann', 'start');
    night.wait(4);
    night.join('Di');
    const { players } = night.room.live.match;
    const teamOf = (name) => players[night.seats.indexOf(name)].team;
    expect(['Ann', 'Bo', 'Cy', 'Di'].map(teamOf)).toEqual([0, 1, 1, 0]);
    expect(players.filter(({ team }) => team === 0)).toHaveLength(4);
    players[1].score = 1e6;
    night.room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    const { draw, entrants } = night.state.match;
    expect([draw, entrants.map(({ won }) => won)]).toEqual([false, players.map(({ team }) => team === 1)]);
  });

  it('comes back from a restart with those who joined, in their teams', () => {
    const night = started({ teams: 3, bots: 1 });
    night.join('Cy');
    night.wait(12);
    night.join('Di');
    const [before, { seats }] = [night.room.live.match.save(), night.state];
    night.restart();
    expect(night.room.live.match.save()).toEqual(before);
    for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed']) night.join(name);
    night.wait(4);
    expect(night.room.phase).toBe('playing');
    expect(night.state.seats.slice(0, -1)).toMatchObject(seats.map(({ name, team }) => ({ name, team })));
    expect(verify(read(replayOf(night))).problem).toBeUndefined();
  });

  it('takes in the whole queue of a room that changes to it, and leaves no bots or teams behind', () => {
    const night = arena({ mode: 'versus' }, ['Ann', 'Bo', 'Cy', 'Di']);
    night.join('Ed');
    night.say('Ann', 'configure', { mode: 'arena', teams: 2 });
    expect([night.seats, night.queue]).toEqual([['Ann', 'Bo', 'Cy', 'Di', 'Ed'], []]);
    night.say('Ann', 'start');
    night.room.withMatch((live) => live.cancel());
    night.say('Ann', 'configure', { mode: 'versus' });
    expect([night.seats, night.queue, night.state.teams]).toEqual([['Ann', 'Bo'], ['Cy', 'Di', 'Ed'], 0]);
    expect(() => night.say('Ann', 'configure', { teams: 2 })).toThrow(refusal('wrongTeams'));
  });

  it('plays one match after another in quick play, until nobody is there', () => {
    const night = arena({ contest: 'quickArena', settings: { length: 'quick' } }, ['Ann']);
    expect(night.seats).toEqual(['Ann', ...bots(7)]);
    night.wait(66);
    night.restart();
    night.join('Ann');
    night.wait(1);
    night.room.withMatch((live) => live.cancel());
    night.wait(14);
    expect(night.room.phase).toBe('results');
    night.wait(2);
    expect([night.room.phase, night.room.matchesBegun]).toEqual(['countdown', 3]);
    night.join('Cy', { watch: true });
    night.leave('Ann');
    night.wait(20);
    expect(night.room.phase).toBe('results');
  });

  it('can hold a cup, and is an arena again after it', () => {
    const night = arena({ teams: 2 }, ['Ann', 'Bo', 'Cy']);
    night.say('Ann', 'cup', { games: ['snake'] });
    night.start();
    expect(night.room.live.match.setup).toMatchObject({ mode: 'versus', seats: 3 });
    for (const type of ['endCup', 'closeCup']) if (night.state.cup.stage) night.say('Ann', type);
    expect(night.state).toMatchObject({ mode: 'arena', capacity: 200, teams: 2 });
    expect(night.state.seats.map(({ team }) => team)).toEqual([0, 1, 0]);
  });

  it('refuses a replay that joins where it cannot', () => {
    const file = replayOf(started());
    const joining = (seat) => ({ ...file, commands: [{ tick: 1, kind: 'join', seat }] });
    expect(() => read(joining(9))).toThrow(expect.objectContaining({ reason: 'damagedCommands' }));
    expect(() => read(joining(8))).toThrow(expect.objectContaining({ reason: 'damagedSeats' }));
  });
});
