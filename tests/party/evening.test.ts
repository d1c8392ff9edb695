// What a party tells each guest at its end, and what it keeps across Again.
import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { featsOf } from '../../shared/standings/feats.ts';
import { pointsFor } from '../../shared/standings/points.ts';
import { standingsOf } from '../../shared/standings/standings.ts';
import { started, THREE } from './parties.ts';

const standing = (party, name) => party.heard(name, 'standing').at(-1);

function playToPodium(party, scores) {
  party.playHeat(scores);
  party.until('podium');
  party.wait(1.5);
}

describe('a feat', () => {
  it('is the rarest true thing about each guest, and nobody is without one', () => {
    const guests = [
      { scores: [90, 90] },
      { scores: [5, 80] },
      { scores: [80, 70], gifts: 4 },
      { scores: [70, 60], chains: [3, 9] },
      { scores: [60, 50], lastScores: { b: 20, a: 60 } },
      { scores: [50, 40], gifts: 1 },
      { scores: [40, 30], chains: [0, 4] },
      { scores: [6, 29] },
      { scores: [7, 1], chains: [2, 2] },
      { scores: [0, 0] },
    ];
    const points = range(2).map((heat) => pointsFor(guests.map(({ scores }) => scores[heat])));
    const entrants = guests.map(({ scores, ...more }, at) => ({
      ...{ gifts: 0, chains: [], lastScores: {}, ...more },
      results: scores.map((score, heat) => ({ score, points: points[heat][at] })),
    }));
    const feats = featsOf(standingsOf(entrants, { heats: 2, dropsWorst: true }), ['a', 'b']);
    expect(entrants.map((each) => `${feats.get(each).kind} ${feats.get(each).count}`)).toEqual([
      ...['bestScore 90', 'bestComeback 4', 'mostGifts 4', 'longestChain 3', 'improved 30'],
      ...['gifts 1', 'chain 4', 'scored 6', 'scored 7', 'played 2'],
    ]);
  });

  it.each(['invaders', 'breakout', 'snake', 'shooter'])(
    'comes from the chains played in %s, and the big screen names the longest',
    (game) => {
      const party = started({ games: [game], heatSeconds: 15, attacks: false, bots: 3 }, []);
      party.until('podium');
      const chains = party.told.finished.map(({ match: { world } }) => world.bestChain ?? world.players[0].bestChain);
      const [{ kind, guestId }] = party.state.honours;
      const feat = party.party.feats.get(party.party.attendance.guests.withId(guestId));
      expect([kind, feat.count]).toEqual(['longestChain', Math.max(...chains)]);
    },
  );
});

it('keeps a running total for the evening across Again and a crash, and for teams until they are dealt again', () => {
  const party = started({ teams: 3 }, THREE);
  const evening = () => party.state.evening.map(({ name, points }) => `${name} ${points}`);
  const ofTeams = () => party.state.teamRows.map((row) => row.evening);
  playToPodium(party, { Ann: 30, Bo: 20, Cy: 10 });
  expect(evening()).toEqual([]);
  party.say('Org', 'next');
  expect(evening()).toEqual(['Ann 100', 'Bo 55']);
  party.wait(1);
  party.crash();
  for (const name of ['Org', ...THREE]) party.join(name, { watch: name === 'Org' });
  party.say('Org', 'start');
  playToPodium(party, { Ann: 5, Bo: 50, Cy: 14 });
  expect([evening(), ofTeams()]).toEqual([
    ['Bo 155', 'Ann 110'],
    [110, 155, 65],
  ]);
  expect(standing(party, 'Cy')).toMatchObject({ points: 55, evening: 65, feat: { kind: 'improved', count: 4 } });
  party.say('Org', 'next');
  party.say('Org', 'shuffle');
  expect([evening(), ofTeams()]).toEqual([
    ['Bo 155', 'Ann 110'],
    [0, 0, 0],
  ]);
});
