import { describe, expect, it } from 'vitest';
import { raidScene } from '../../client/games/invaders/raid/scene.ts';
import { view } from '../../client/games/invaders/raid/view.ts';
import { clockOf, holdOf } from '../../client/model/party/clock.ts';
import { controlsOf } from '../../client/model/party/controls.ts';
import { raidCallOf } from '../../client/model/party/raid.ts';
import { sum } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { raid } from '../../shared/games/index.ts';
import { deliver, WARNING } from '../../shared/match/deliveries.ts';
import { table } from '../support/matches.ts';
import { painterFor } from '../support/screen.ts';
import { virtualGuest } from '../support/virtual-guest.ts';
import { virtualParty } from '../support/virtual-party.ts';

/** A raid that has just begun, after a heat of the puppet game. */
function raidOf(bots, names = [], seed = 1) {
  const it = virtualParty({ final: true, finale: 'raid', bots }, names, { seed });
  it.say('Org', 'start');
  it.until('standings');
  const before = it.table;
  it.until('final');
  const seen = () => ({ info: it.state, me: it.heard('Org', 'standing').at(-1) });
  return { it, before, seen };
}

describe('the raid', () => {
  it('goes through three phases to its end, is drawn on both screens, and changes no places', () => {
    const { it, before, seen } = raidOf(3, ['Ann']);
    const ann = virtualGuest(it, 'Ann', () => 0);
    const scene = raidScene(() => it.state.raid);
    const [phone, screen] = [painterFor(view), painterFor(scene.view)];
    const [calls, phases, gifts] = [new Set(), new Set(), new Set()];
    let health = 1000;
    it.until('podium', () => {
      ann.beat();
      phone.react(ann.frame, it.party.now * 17);
      if (it.party.now % seconds(0.5) !== 0) return;
      const { raid: now, flights } = it.state;
      phone.paint({ ...ann.frame, events: [] }, it.party.now * 17, 500);
      screen.paint(scene.feed.frame(it.party.now * 17), it.party.now * 17, 500);
      expect(now.health).toBeLessThanOrEqual(health);
      health = now.health;
      phases.add(now.phase);
      calls.add(raidCallOf(seen())?.kind);
      for (const { parcel, to } of flights) gifts.add(`${parcel} ${to}`);
    });
    expect([...phases]).toEqual([1, 2, 3]);
    expect([...calls]).toEqual([undefined, 'attack', health === 0 ? 'won' : 'escaped']);
    expect([ann.warnings > 4, gifts.has('gift Ann')]).toEqual([true, true]);
    it.wait(5);
    expect([it.table, it.told.finished.length, it.told.failed]).toEqual([before, 3, []]);
  });

  it('counts its gifts for the feats at the podium', () => {
    const { it } = raidOf(3);
    const { runs } = it.party.heat;
    const given = () => sum(it.party.attendance.guests.list.map(({ gifts }) => gifts));
    const before = given();
    it.until('podium');
    const gifts = [...runs.values()].flatMap(({ mailbox }) =>
      mailbox.deliveries.filter(({ parcel }) => parcel === 'gift'),
    );
    expect([gifts.length > 0, given() - before]).toEqual([true, gifts.length]);
  });

  it('is not won by a room that does nothing', () => {
    const it = virtualParty({ final: true, finale: 'raid' }, ['Ann']);
    it.say('Org', 'start');
    it.playHeat({ Ann: 1 });
    it.until('final');
    it.say('Ann', 'play');
    it.wait(97);
    expect(it.state.raid).toMatchObject({ outcome: 'escaped', phase: 1, health: 1000 });
  });

  it('can be held, and goes on after a kill as it stood', () => {
    const { it, seen } = raidOf(2);
    expect(clockOf(seen())).toMatchObject({ seconds: 90, count: 4 });
    it.wait(30);
    expect(controlsOf(seen())[0].kind).toBe('hold');
    it.say('Org', 'hold');
    it.wait(1);
    const { raid: before, secondsLeft } = it.state;
    it.wait(3);
    it.crash();
    it.join('Org', { watch: true });
    expect([it.state.raid, it.state.secondsLeft, holdOf(seen()).stopsPlay]).toEqual([before, secondsLeft, true]);
    it.say('Org', 'resume');
    it.wait(10);
    expect(it.state.raid.health).toBeLessThan(before.health);
    it.say('Org', 'next');
    it.wait(1);
    it.crash();
    it.wait(5);
    expect([it.party.stage, it.told.finished.length]).toEqual(['podium', 2]);
  });

  it('brings a guest who is down back with a gift, and warns before each of her attacks', () => {
    const { world, step } = table(raid, 'heat', { deliveries: true });
    world.players[0].backAt = seconds(7);
    deliver(world, { parcel: 'gift', sender: 0 });
    step(1);
    expect(raid.downFor(world)).toBe(0);
    deliver(world, { parcel: 'attack', sender: 0, level: 3 });
    const flying = () => world.bombs.filter(({ dy }) => dy > 0).length;
    step(WARNING);
    const usual = flying();
    step(1);
    expect(flying() - usual).toBeGreaterThan(10);
  });
});
