import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { pointsFor } from '../../shared/standings/points.ts';
import { standingsOf } from '../../shared/standings/standings.ts';
import { because } from '../support/reasons.ts';
import { descending, started, THREE } from './parties.ts';

const standing = (party, name) => party.heard(name, 'standing').at(-1);
const namesIn = ({ live }) => live.entrants.map(({ name }) => name);
const saved = (party) => party.told.results[0].results;

/** A party whose guests have been called to the arena. */
function called(changes = {}, names = THREE) {
  const party = started({ final: true, ...changes }, names);
  party.playHeat(descending(names));
  party.say('Org', 'next');
  party.wait(1);
  return party;
}

/** The same, with these people in its match. */
function playing(changes = {}, who = THREE) {
  const party = called(changes);
  for (const name of who) party.enterArena(name);
  party.wait(14);
  return { party, room: party.arenaRooms[0] };
}

it('is never dropped, and does not make another heat be', () => {
  const guest = (...points) => ({ results: points.map((each) => ({ score: each, points: each })) });
  const total = (entrant, kept) => standingsOf([entrant], { heats: kept + 1, dropsWorst: true, kept })[0];
  expect(total(guest(90, 50, 70, 80, 20), 4)).toMatchObject({ points: 260, dropped: 1 });
  expect(total(guest(90, 50, 70, 20), 3)).toMatchObject({ points: 230, dropped: -1 });
});

describe('a party’s arena', () => {
  it('seats every guest and bot in their teams and nobody else, and counts double', () => {
    const party = called({ teams: 2, bots: 2 });
    const [room] = party.arenaRooms;
    expect([party.state.finalCode, standing(party, 'Org').finalCode]).toEqual(['ARENA0', 'ARENA0']);
    for (const name of [...THREE, 'Org']) party.enterArena(name);
    party.wait(10);
    room.join({ session: 'Eve', key: 'Eve', name: 'Eve' });
    party.wait(1);
    const { list } = party.party.attendance.guests;
    expect(namesIn(room)).toEqual(list.map(({ name }) => name));
    expect(room.live.match.players.map(({ team }) => team)).toEqual(list.map(({ team }) => team));
    expect(() => party.say('Org', 'hold')).toThrow(because('finalBegun'));
    party.until('podium');
    party.wait(1);
    const { heats, standings, finalReplayId, finalists } = saved(party);
    const { scores } = room.live.match;
    expect([heats[1], finalReplayId, finalists]).toEqual([{ game: 'snake', mode: 'arena' }, room.live.id, 0]);
    expect([standings.length, Math.max(...scores) > 0]).toEqual([5, true]);
    for (const { name, points, heats } of standings) {
      const seat = namesIn(room).indexOf(name);
      expect(heats[1]).toEqual({
        score: scores[seat],
        points: 2 * pointsFor(scores)[seat],
        replayId: finalReplayId,
        seat,
      });
      expect(points).toBe(heats[0].points + heats[1].points);
    }
  });

  it('shows the teams’ race by the points that the podium will give', () => {
    const { party } = playing({ teams: 2, bots: 5 });
    const race = () => party.state.teamRows.map(({ place, points }) => ({ place, points }));
    const before = party.party.teamStandings.map(({ points }) => points);
    while (party.state.finalPhase !== 'over') party.wait(1);
    const shown = race();
    party.until('podium');
    expect(race()).toEqual(shown);
    expect(Math.min(...shown.map(({ points }) => points))).toBeGreaterThan(Math.max(...before));
  });

  it('takes latecomers, and keeps a seat and its score through a long absence and a new tab', () => {
    const { party, room } = playing({ heatSeconds: 60 }, ['Ann', 'Bo']);
    party.join('Lee');
    party.wait(1.5);
    for (const name of ['Lee', 'Cy']) {
      party.enterArena(name);
      party.wait(0.5);
    }
    expect(namesIn(room)).toEqual(['Ann', 'Bo', 'Lee', 'Cy']);
    room.drop(room.members.withKey('Bo'));
    party.join('Ann2', { formerKeys: ['Ann'] });
    party.enterArena('Ann2', { formerKeys: ['Ann'] });
    party.wait(95);
    expect(room.live.entrants.map(({ member }) => member.key)).toEqual(['Ann2', 'Bo', 'Lee', 'Cy']);
    expect(room.live.log.commands.map(({ kind, seat }) => kind + seat)).toEqual(['join2', 'join3']);
  });

  it('follows the organiser in renaming and removing guests, in the match and in its replay', () => {
    const { party, room } = playing();
    party.say('Org', 'rename', { sessionId: party.member('Bo').session, name: 'Bea' });
    party.say('Org', 'remove', { sessionId: party.member('Ann').session });
    party.wait(1);
    expect([namesIn(room), room.live.match.players[0].gone]).toEqual([['Removed', 'Bea', 'Cy'], true]);
    party.say('Org', 'end');
    party.wait(1);
    party.say('Org', 'rename', { sessionId: party.member('Cy').session, name: 'Cyd' });
    party.wait(1);
    expect(
      saved(party)
        .standings.map(({ name }) => name)
        .sort(),
    ).toEqual(['Bea', 'Cyd']);
    expect(party.told.replayNames[saved(party).finalReplayId]).toEqual(['Removed', 'Bea', 'Cyd']);
  });

  it.each([
    ['if nobody comes', 12],
    ['if it is ended before it begins', 0],
  ])('gives no points %s', (_, seconds) => {
    const party = called();
    party.wait(seconds);
    if (party.party.isRunning) party.say('Org', 'end');
    party.wait(1);
    expect(saved(party)).toMatchObject({ heats: [{ game: 'puppet' }], finalReplayId: null });
  });

  it('goes on through a crash with no hold to cover it, and keeps its result through another', () => {
    const { party, room } = playing({ bots: 1 });
    party.crash();
    party.join('Org', { watch: true });
    party.wait(1);
    expect(party.state).toMatchObject({ finalPhase: 'playing', hold: '', finalCode: 'ARENA0' });
    while (party.state.finalPhase !== 'over') party.wait(1);
    const { scores } = room.live.match;
    party.wait(1);
    party.crash();
    room.live = undefined;
    party.join('Org', { watch: true });
    party.until('podium');
    expect(party.party.standings.map(({ entrant }) => entrant.results[1].score).sort()).toEqual(scores.toSorted());
  });

  it('is one of several above 200, dealt evenly by standing, and each guest is told their own', () => {
    const names = range(201).map((at) => `G${at}`);
    const party = started({ final: true }, names);
    party.until('heat');
    party.say('Org', 'next');
    for (const [at, name] of names.entries()) party.guest(name).results = [{ score: at, points: at, replayId: null }];
    party.party.rankGuests();
    party.say('Org', 'next');
    party.wait(1);
    const arenas = names.toReversed().map((name) => standing(party, name).finalCode.at(-1));
    expect([party.state.finalCode, arenas.join('')]).toEqual(['', `${'0110'.repeat(50)}0`]);
  });
});
