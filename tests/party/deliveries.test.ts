import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { ATTACK_POINTS, COST, courier } from '../support/courier.ts';
import { virtualGuest } from '../support/virtual-guest.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const COUNTDOWN = seconds(3);
/** Ann leads and Di is last, and nobody has earned anything. */
const OPENING = { Ann: 50, Bo: 40, Cy: 30, Di: 20 };

/** A heat of the courier game under way, in which `fire(name, ticks)` has someone play well for that long. */
function heatOf(opening = OPENING, changes = {}) {
  const names = Object.keys(opening);
  const it = virtualParty({ games: ['courier'], heatSeconds: 30, ...changes }, names);
  const left = { ...opening };
  it.say('Org', 'start');
  it.until('heat');
  const sample = (name) => (world) => (world.countdown === 0 && left[name]-- > 0 ? FIRE : 0);
  const guests = Object.fromEntries(names.map((name) => [name, virtualGuest(it, name, sample(name))]));
  const beat = () => {
    for (const guest of Object.values(guests)) guest.beat();
  };
  const play = (time) => it.wait(time, beat);
  play(5);
  const fire = (name, ticks) => {
    left[name] = ticks;
  };
  /** The saved replays by name, each of which must verify. */
  function finish() {
    it.until('standings', beat);
    it.wait(5);
    const saved = it.database.writes.flatMap(({ finished }) => finished);
    const replays = saved.map(({ replay }) => readReplay(Buffer.from(replay), [courier]));
    for (const replay of replays) expect(verify(replay).problem).toBeUndefined();
    return Object.fromEntries(replays.map((replay) => [replay.names[0], replay]));
  }
  const earn = (name) => fire(name, COST - opening[name]);
  return { it, guests, play, fire, earn, finish };
}

const received = ({ log, senders }) =>
  log.commands
    .filter(({ kind }) => kind === 'deliver')
    .map(({ parcel, sender }) => `${parcel} from ${senders[sender]}`);
const allReceived = (replays) =>
  Object.entries(replays).flatMap(([name, replay]) => received(replay).map((each) => `${name}: ${each}`));

/** A gift from Di keeps Ann in the lead, whoever earns something. */
function withAnnAhead() {
  const heat = heatOf();
  const { it } = heat;
  it.party.inPlay.runs.get(it.guest('Ann')).mailbox.add(seconds(5.5), 'gift', it.guest('Di').id, 0);
  return heat;
}

/** Bo has just earned an attack on Ann, which is on its way. */
function underAttack() {
  const heat = withAnnAhead();
  heat.play(1);
  heat.earn('Bo');
  heat.play(1);
  return heat;
}
const ONCE = ['Ann: gift from Di', 'Ann: attack from Bo'];

describe('aiming', () => {
  it('sends an attack to someone just above, and tells both ends and the big screen', () => {
    const { it, guests, play, finish } = underAttack();
    play(2);
    expect(it.state.flights).toEqual([{ number: 1, parcel: 'attack', from: 'Bo', to: 'Ann' }]);
    expect(it.heard('Bo', 'run').at(-1).sent).toEqual({ parcel: 'attack', to: 'Ann' });
    const { world, senders } = guests.Ann.frame;
    expect(senders[world.deliveries.incoming.at(-1).sender]).toBe('Bo');
    expect(allReceived(finish())).toEqual(ONCE);
  });

  it("sends the leader's to the last quarter, as a gift", () => {
    const { it, earn, finish } = heatOf();
    earn('Ann');
    expect([allReceived(finish()), it.guest('Ann').gifts]).toEqual([['Di: gift from Ann'], 1]);
  });

  it('sends a gift to a teammate', () => {
    const { earn, finish } = heatOf(OPENING, { teams: 2 });
    earn('Ann');
    expect(allReceived(finish())).toEqual(['Cy: gift from Ann']);
  });

  it.each([0, 3])('with %i teams attacks nobody twice in 8 s, in the last quarter, or in their own team', (teams) => {
    const names = range(12).map((at) => `P${at}`);
    const heat = heatOf(Object.fromEntries(names.map((name, at) => [name, 100 + 120 * at])), { teams });
    const { inPlay } = heat.it.party;
    const [send, attacks] = [inPlay.send.bind(inPlay), []];
    inPlay.send = (from, to, parcel) => {
      const below = [...inPlay.runs.values()].filter(({ score }) => score < to.score).length;
      if (parcel === 'attack') attacks.push({ from, to, below, isAbove: to.score >= from.score });
      send(from, to, parcel);
    };
    heat.finish();
    expect(attacks.length).toBeGreaterThan(3);
    for (const { from, to, below, isAbove } of attacks) {
      const steps = to.mailbox.deliveries.flatMap(({ parcel, step }) => (parcel === 'attack' ? step : []));
      expect([isAbove, below >= 3, teams > 0 && from.guest.team === to.guest.team]).toEqual([true, true, false]);
      expect(steps.every((step, at) => at === 0 || step - steps[at - 1] >= seconds(8))).toBe(true);
    }
  });

  it('sends nothing with attacks off, and saves format 1', () => {
    const { fire, finish } = heatOf(OPENING, { attacks: false });
    for (const name of NAMES) fire(name, 5 * COST);
    const replays = finish();
    expect([allReceived(replays), JSON.parse(replays.Ann.text).version]).toEqual([[], 1]);
  });
});

describe('a delivery is applied once', () => {
  const endsOnce = ({ guests, finish }) => {
    const replays = finish();
    expect(allReceived(replays)).toEqual(ONCE);
    expect(guests.Ann.frame.confirmed.players[0].score).toBe(replays.Ann.scores[0]);
    expect(Math.floor(replays.Ann.scores[0] / ATTACK_POINTS)).toBe(1);
  };

  it.each([0, 0.5, 1.5, 2.5, 4])('through a reload %f s after it was sent', (after) => {
    const heat = underAttack();
    heat.play(after);
    heat.it.drop('Ann');
    heat.it.wait(0.4);
    heat.it.join('Ann');
    heat.guests.Ann.reload();
    endsOnce(heat);
  });

  it('through a hold', () => {
    const heat = underAttack();
    heat.it.say('Org', 'hold');
    heat.play(10);
    heat.it.say('Org', 'resume');
    endsOnce(heat);
  });

  it.each([-0.6, -0.3, 0, 0.4, 1, 2, 4])('through a kill %f s after it was sent', (after) => {
    const heat = withAnnAhead();
    heat.play(1.4);
    heat.earn('Bo');
    heat.play(1 + after);
    heat.it.crash();
    for (const name of NAMES) {
      heat.it.join(name);
      heat.guests[name].rejoin();
    }
    endsOnce(heat);
  });

  it.each([1, 1.9])('when its receiver stalls for %f s, who still sees a warning', (stall) => {
    const heat = withAnnAhead();
    heat.play(1);
    heat.earn('Bo');
    heat.play(0.5);
    heat.guests.Ann.stall(stall);
    endsOnce(heat);
    expect(heat.guests.Ann.warnedFor).toBeGreaterThanOrEqual(stall > 1 ? seconds(1) : seconds(1.9));
  });
});

describe('a guest who leaves', () => {
  it('is not given what was on its way, nor aimed at', () => {
    const { it, guests, fire, finish } = underAttack();
    delete guests.Ann;
    it.party.attendance.depart(it.member('Ann'));
    fire('Bo', 3 * COST);
    expect(received(finish().Ann)).toEqual(['gift from Di']);
  });

  it('is not named in the replay of someone they attacked', () => {
    const { it, guests, finish } = underAttack();
    delete guests.Bo;
    it.say('Bo', 'stand');
    expect(finish().Ann.text).not.toContain('"Bo"');
  });
});

it.each([
  ['a rename', (it) => it.say('Org', 'rename', { sessionId: it.member('Bo').session, name: 'Robin' }), 'Robin'],
  ['a removal', (it) => it.say('Org', 'remove', { sessionId: it.member('Bo').session }), 'Removed'],
  ['leaving the guests', (it) => it.say('Bo', 'stand'), 'Removed'],
])('takes %s to the replays of receivers, also after a kill', (_, change, name) => {
  const { it, finish } = underAttack();
  finish();
  it.crash();
  for (const each of ['Org', ...NAMES]) it.join(each);
  change(it);
  it.wait(1);
  const { replayId } = it.guest('Ann').results[0];
  expect(it.told.replayNames[replayId]).toEqual(['Ann', 'Di', expect.stringContaining(name)]);
});

describe('twists', () => {
  function twistsOf(it) {
    it.say('Org', 'start');
    return it.party.programme.games.map(() => {
      const { twist } = it.state;
      it.say('Org', 'next');
      expect(it.party.inPlay.setup.twist ?? '').toBe(twist);
      it.wait(COUNTDOWN / 60 + 0.5);
      for (const _ of range(2)) it.say('Org', 'next');
      return twist;
    });
  }

  it('begin with the second heat, are shown in its practice, and are new on Again', () => {
    const it = virtualParty({ games: ['courier', 'courier'], bots: 1 });
    const parties = range(7).map(() => twistsOf(it));
    expect(parties.map(([first]) => first)).toEqual(Array(7).fill(''));
    const twists = parties.map(([, second]) => second);
    expect(twists.slice(0, 3).sort()).toEqual(['headStart', 'rain', 'slow']);
    expect(twists.some((twist, at) => twist === twists[at - 1])).toBe(false);
  });

  it('can be turned off', () => {
    expect(twistsOf(virtualParty({ games: ['courier', 'courier'], bots: 1, twists: false }))).toEqual(['', '']);
  });

  it('outlast a kill in the practice', () => {
    const it = virtualParty({ games: ['courier', 'courier'], bots: 1 });
    for (const type of ['start', 'next', 'next', 'next']) it.say('Org', type);
    const { twist } = it.state;
    it.wait(1);
    it.crash();
    expect([twist.length > 0, it.state.twist]).toEqual([true, twist]);
  });
});
