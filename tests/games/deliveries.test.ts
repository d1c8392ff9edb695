import { describe, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { deliver, LAST_POST, WARNING } from '../../shared/match/deliveries.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { ATTACK_POINTS, COST, courier, GIFT_POINTS, TO_CANCEL } from '../support/courier.ts';
import { latestRuleset, recordBots, setupFor, table } from '../support/matches.ts';
import { unguardedView } from '../support/screen.ts';
import { watch } from '../support/watch.ts';

const FIRE = { fire: true };
const ATTACK = { parcel: 'attack', sender: 1 };
const heat = (choices = {}) => table(courier, 'heat', { deliveries: true, ...choices });
const kindsOf = (events) => events.map(({ kind }) => kind);

/** An attack every 4 s, and a gift between them. */
const barrage = (length) =>
  Array.from({ length }, (_, at) => ({
    ...{ tick: seconds(2 + 2 * at), kind: 'deliver', seat: 0 },
    ...{ parcel: at % 2 ? 'gift' : 'attack', sender: 0 },
  }));

/** The sender's name is one that the pseudo-language's check lets through. */
const recorded = (game, choices, commands) => ({
  ...JSON.parse(recordBots(game, setupFor(game, 'heat', choices), 0, Infinity, commands)),
  senders: ['42'],
});
const read = (file, game) => readReplay(Buffer.from(JSON.stringify(file)), [game]);

describe('good play', () => {
  it('earns deliveries at a rising price', () => {
    const { world, step, events } = heat();
    for (const [earned, price] of [COST, 1.5 * COST, 2 * COST, 2 * COST].entries()) {
      step(price - 1, FIRE);
      expect(world.deliveries.earned).toBe(earned);
      step(1, FIRE);
    }
    expect(kindsOf(events)).toEqual(Array(4).fill('deliverySent'));
  });

  it('is said to have sent something only while there is time for that to land', () => {
    const { world, step, events } = heat({ duration: seconds(10) });
    step(COST, FIRE);
    step(seconds(10) - LAST_POST - 2.5 * COST);
    step(1.5 * COST, FIRE);
    expect([world.deliveries.earned, kindsOf(events)]).toEqual([2, ['deliverySent']]);
  });

  it('counts for nothing in a heat without deliveries', () => {
    const { world, step } = table(courier, 'heat');
    step(2 * COST, FIRE);
    expect(world.deliveries).toMatchObject({ fresh: 0, charge: 0, earned: 0 });
  });
});

describe('an attack', () => {
  it('lands once, after its warning', () => {
    const { world, step, events } = heat();
    deliver(world, ATTACK);
    step(WARNING);
    expect([world.players[0].score, events]).toMatchObject([0, [{ kind: 'attackWarned', subject: 1 }]]);
    step(2 * WARNING);
    expect([world.players[0].score, world.deliveries.incoming]).toEqual([ATTACK_POINTS, []]);
  });

  it.each([
    [TO_CANCEL, 'attackCancelled'],
    [TO_CANCEL - 1, 'attackLanded'],
  ])('that meets %i of good play ends in %s', (play, ending) => {
    const { world, step, events } = heat();
    step(TO_CANCEL, FIRE);
    deliver(world, ATTACK);
    step(1);
    step(play, FIRE);
    step(WARNING);
    expect(kindsOf(events)).toEqual(['attackWarned', ending]);
  });

  it('keeps its whole warning through a gap between waves', () => {
    const { world, step } = heat();
    world.hold = WARNING;
    deliver(world, ATTACK);
    step(2 * WARNING);
    expect(world.players[0].score).toBe(0);
  });
});

it('lands each gift at once, and once', () => {
  const { world, step } = heat();
  for (const sender of [0, 1]) deliver(world, { parcel: 'gift', sender });
  step(1);
  expect(world.players[0].score).toBe(2 * GIFT_POINTS);
  step(2 * WARNING);
  expect([world.players[0].score, world.deliveries.incoming]).toEqual([2 * GIFT_POINTS, []]);
});

it("changes a heat's tuning, start or stages by its twist", () => {
  expect(heat({ twist: 'slow' }).tuning.fallTime).toBe(2 * heat().tuning.fallTime);
  expect(heat({ twist: 'headStart' }).world.players[0].score).toBe(7);
  const { world, step } = heat({ twist: 'rain' });
  step(5);
  expect(world.players[0].score).toBe(5);
});

describe('a replay', () => {
  const file = recorded(courier, { deliveries: true, twist: 'rain', duration: seconds(10) }, barrage(3));

  it('is of format 2, and verifies only with its deliveries and its twist', () => {
    expect([file.version, verify(read(file, courier)).problem]).toEqual([2, undefined]);
    for (const change of [{ commands: [] }, { twist: undefined }])
      expect(verify(read({ ...file, ...change }, courier)).problem).toBeDefined();
  });

  it.each([
    [{ senders: [] }, 'an attack or a gift'],
    [{ deliveries: undefined }, 'an attack or a gift'],
    [{ commands: [{ tick: 1, kind: 'deliver', seat: 0, sender: 0 }] }, 'an attack or a gift'],
    [{ twist: 'constructor' }, 'twist:'],
    [{ mode: 'solo', twist: undefined, duration: undefined }, 'deliveries:'],
  ])('is refused with %j', (change, words) => expect(() => read({ ...file, ...change }, courier)).toThrow(words));
});

describe.each(games)('$id', (game) => {
  const { deliveries, twists = {} } = latestRuleset(game).modes.heat;

  it.each([undefined, ...Object.keys(twists)])('is drawn under attacks and gifts, with the twist %s', async (twist) => {
    const view = await unguardedView(game.id);
    const choices = { deliveries: deliveries && true, twist, duration: seconds(twist ? 16 : 40) };
    const replay = read(recorded(game, choices, deliveries ? barrage(twist ? 6 : 18) : []), game);
    const { playback, kinds } = watch(view, replay);
    expect(verify(replay, playback).problem).toBeUndefined();
    expect(kinds.has('giftLanded')).toBe(deliveries !== undefined);
    expect(Object.keys(view.twists ?? {})).toEqual(Object.keys(twists));
  });
});
