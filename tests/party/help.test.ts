import { describe, expect, it } from 'vitest';
import { replayOf } from '../../server/persistence/match-record.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { chance, seededRng } from '../../shared/core/random.ts';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { WEAKEST_SKILL } from '../../shared/match/bots.ts';
import { heatSetup } from '../../shared/match/heat-setup.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { started, verifiedScore } from './parties.ts';

function withHelpForAnn() {
  const party = started({ games: ['invaders'] }, ['Ann', 'Bo']);
  const help = (helped, by = 'Org') => party.say(by, 'help', { sessionId: party.member('Ann').session, helped });
  const handicaps = () => ['Ann', 'Bo'].map((name) => party.say(name, 'play').setup.handicaps);
  help(true);
  party.until('heat');
  return { party, help, handicaps };
}

describe('help for a guest', () => {
  it('is the organiser’s to give, and only they and that guest are told', () => {
    const { party, help, handicaps } = withHelpForAnn();
    const listed = (name) => party.say(name, 'people').people.flatMap(({ name, helped }) => (helped ? name : []));
    const told = (name) => party.heard(name, 'notice').map(({ reason }) => reason);
    expect(() => help(false, 'Bo')).toThrow('host');
    expect(handicaps()).toEqual([[2], undefined]);
    expect([listed('Org'), listed('Bo'), told('Ann'), told('Bo')]).toEqual([['Ann'], [], ['helped'], []]);
    party.until('podium');
    party.wait(2);
    const shown = [party.state, party.told.results, party.told.sent.filter(({ session }) => session.startsWith('Bo#'))];
    const files = party.told.finished.map(({ match, log, guest }) =>
      JSON.parse(replayOf({ match, log, entrants: [guest] }, 0)),
    );
    expect(Object.keys(files[0])).toEqual(Object.keys(files[1]));
    expect(JSON.stringify(shown)).not.toMatch(/help|handicap/i);
    expect(party.told.finished.map(verifiedScore)).toEqual(party.told.finished.map(({ score }) => score));
  });

  it('outlasts a crash, and a run keeps what it began with', () => {
    const { party, help, handicaps } = withHelpForAnn();
    const crash = () => {
      party.wait(5);
      party.crash();
      for (const name of ['Org', 'Ann', 'Bo']) party.join(name, { watch: name === 'Org' });
    };
    handicaps();
    crash();
    expect(party.guest('Ann').helped).toBe(true);
    help(false);
    crash();
    expect([party.guest('Ann').helped, ...handicaps()]).toEqual([false, [2], undefined]);
  });

  it.each(games)('raises the score of a weak player who looks away, in $id', (game) => {
    function score(seed, handicaps?) {
      const match = new Match(game, { ...heatSetup(game, 3, seed, seconds(60)), handicaps });
      const bot = new InputCollector(match);
      while (!match.result) {
        const inputs = bot.inputs(() => WEAKEST_SKILL);
        match.advance(chance(seededRng(seed, match.tick >> 4), 35) ? [pack(NEUTRAL)] : inputs);
      }
      return match.scores[0];
    }
    const total = (handicaps?) => range(3).reduce((sum, seed) => sum + score(seed, handicaps), 0);
    expect(total([2]) / total()).toBeGreaterThan(1.15);
  });
});
