import { describe, expect, it } from 'vitest';
import { range, sum } from '../../shared/core/maths.ts';
import { between, chance, roll, seededRng } from '../../shared/core/random.ts';
import { pointsFor } from '../../shared/standings/points.ts';
import { teamStandingsOf } from '../../shared/standings/teams.ts';
import { because } from '../support/reasons.ts';
import { virtualParty } from '../support/virtual-party.ts';
import { descending, SIX, started, THREE } from './parties.ts';

const sizes = (party) => party.state.teamRows.map(({ size }) => size);
const teamsOf = (party, names) => names.map((name) => party.guest(name).team);
const standing = (party, name) => party.heard(name, 'standing').at(-1);
const move = (party, name, team) => party.say('Org', 'move', { guestId: party.guest(name).id, team });

describe('the teams’ standings', () => {
  const guest = (team, ...points) => ({ team, results: points.map((each) => each && { points: each }) });
  const table = (guests, heats) =>
    teamStandingsOf(guests, heats).map(({ team, place, points }) => [team, place, points]);

  it('sum each team’s best k, where k is the smallest size, and leave out empty teams', () => {
    const guests = [guest(0, 100), guest(0, 10), guest(3, 80), guest(3, 20), guest(3, 50), guest(undefined, 90)];
    expect(table(guests, 1)).toEqual([
      [3, 1, 130],
      [0, 2, 110],
    ]);
  });

  it('let a latecomer change no earlier heat, and count a missed one as 0', () => {
    const guests = [guest(0, 100, 50), guest(1, 60, 90), guest(1, 40, null), guest(0, null, 20)];
    expect(teamStandingsOf(guests, 2).map(({ heats }) => heats.map(({ points }) => points))).toEqual([
      [100, 70],
      [60, 90],
    ]);
  });

  it('are never lower for a team that gains a beginner, in any heat of 500 random parties', () => {
    /** Points come from the scores, as one more player changes everyone's. */
    function resultsOf(players, team) {
      const points = range(4).map((heat) => pointsFor(players.flatMap(({ scores }) => scores[heat] ?? [])));
      const entrants = players.map(({ team, scores }) => ({
        team,
        results: scores.map((score, heat) => (score === null ? null : { points: points[heat].shift() })),
      }));
      const { heats } = teamStandingsOf(entrants, 4).find((row) => row.team === team);
      return heats.map((heat) => heat.points);
    }
    for (const seed of range(500)) {
      const luck = seededRng(seed);
      const teams = between(luck, 2, 8);
      const player = (team, best) => ({
        team,
        scores: range(4).map(() => (chance(luck, 5) ? null : roll(luck, best))),
      });
      const players = range(between(luck, teams, 40)).map((at) => player(at % teams, seed % 2 ? 8 : 5000));
      const team = roll(luck, teams);
      const [before, after] = [
        resultsOf(players, team),
        resultsOf([...players, player(team, seed % 2 ? 3 : 1500)], team),
      ];
      expect(
        after.filter((points, heat) => points < before[heat]),
        `seed ${seed}`,
      ).toEqual([]);
    }
  });
});

describe('a lobby with teams', () => {
  it('deals guests evenly as they arrive, and spreads the people and each kind of bot', () => {
    const party = virtualParty({ teams: 3, bots: 9 }, [...THREE, 'Di']);
    expect([sizes(party), teamsOf(party, THREE)]).toEqual([
      [5, 4, 4],
      [0, 1, 2],
    ]);
    const aces = party.party.attendance.guests.bots.filter(({ bot }) => bot.skill === 2);
    expect(aces.map(({ team }) => team).sort()).toEqual([0, 1, 2]);
    party.say('Org', 'configure', { bots: 2 });
    expect(sizes(party)).toEqual([2, 2, 2]);
    party.say('Org', 'configure', { teams: 2 });
    expect(sizes(party)).toEqual([3, 3]);
    party.say('Org', 'configure', { teams: 0 });
    party.wait(0.5);
    expect([sizes(party), standing(party, 'Ann').team, party.state.arrivals[0].team]).toEqual([[], null, -1]);
  });

  it('lets a guest change while sizes stay within one, if need be with a bot', () => {
    const party = virtualParty({ teams: 2 }, THREE);
    expect(() => party.say('Bo', 'team', 0)).toThrow(because('teamFull'));
    expect(() => party.say('Bo', 'team', 2)).toThrow(because('noSuchTeam'));
    party.say('Ann', 'team', 1);
    expect([sizes(party), standing(party, 'Ann').team]).toEqual([[1, 2], 1]);
    party.say('Org', 'configure', { bots: 1 });
    party.say('Bo', 'team', 0);
    expect([sizes(party), teamsOf(party, THREE)]).toEqual([
      [2, 2],
      [1, 0, 0],
    ]);
  });

  it('lets the organiser move anyone, and shuffle', () => {
    const party = virtualParty({ teams: 2 }, SIX);
    for (const name of SIX) move(party, name, 1);
    expect(party.say('Org', 'teams').map(({ name, team }) => name + team)).toEqual(SIX.map((name) => `${name}1`));
    expect(() => party.say('Org', 'move', { guestId: 99, team: 0 })).toThrow(because('noSuchGuest'));
    const deals = range(5).map(() => {
      party.say('Org', 'shuffle');
      expect(sizes(party)).toEqual([3, 3]);
      return teamsOf(party, SIX).join();
    });
    expect(new Set(deals).size).toBeGreaterThan(2);
  });
});

describe('a party with teams', () => {
  it('is shuffled into even teams by the points of the party before', () => {
    const names = ['Ann', 'Bo', 'Cy', 'Di'];
    const party = started({ teams: 2 }, names);
    party.playHeat(descending(names));
    party.until('podium');
    party.say('Org', 'next');
    for (const _ of range(10)) {
      party.say('Org', 'shuffle');
      const [ann, bo, cy, di] = teamsOf(party, names);
      expect([di, cy]).toEqual([ann, bo]);
    }
  });

  it('has a race in each heat, tells guests what they added, and saves the teams, also through a crash', () => {
    const party = started({ teams: 2 }, SIX.slice(0, 5));
    for (const [name, type, payload] of [
      ['Ann', 'team', 1],
      ['Org', 'shuffle'],
      ['Org', 'configure', { teams: 3 }],
    ])
      expect(() => party.say(name, type, payload)).toThrow(because('programmeFixed'));
    party.until('heat');
    party.wait(1);
    expect(party.state.teamRows.map(({ points }) => points)).toEqual([0, 0]);
    party.playHeat(descending(SIX.slice(0, 5)));
    party.wait(1.5);
    expect(['Ann', 'Di', 'Ed'].map((name) => standing(party, name).added)).toEqual([[100], [33], [0]]);
    party.crash();
    party.join('Org', { watch: true });
    party.until('podium');
    party.wait(1);
    const { teams, standings } = party.told.results[0].results;
    expect(teams).toEqual([
      { team: 0, place: 1, points: 155 },
      { team: 1, place: 2, points: 111 },
    ]);
    expect(standings.map(({ team }) => team)).toEqual([0, 1, 0, 1, 0]);
    expect(() => move(party, 'Ann', 1)).toThrow(because('teamsSettled'));
    party.say('Org', 'remove', { sessionId: party.member('Ann').session });
    party.wait(1);
    expect(party.told.results[0].results.teams.map(({ team, points }) => [team, points])).toEqual([
      [1, 111],
      [0, 65],
    ]);
  });

  it('shows the race as if the heat ended now', () => {
    const party = started({ teams: 2, bots: 5, games: ['catch'], heatSeconds: 20 }, []);
    party.until('heat');
    party.wait(20);
    const ranking = [...party.party.heat.ranking.values()];
    const points = pointsFor(ranking.map(({ score }) => score));
    const bestTwo = (team) => sum(points.filter((_, at) => ranking[at].run.guest.team === team).slice(0, 2));
    expect(party.state.teamRows.map((row) => row.points)).toEqual([bestTwo(0), bestTwo(1)]);
  });
});
