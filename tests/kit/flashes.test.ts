import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { raidScene, SCENE } from '../../client/games/invaders/raid/scene.ts';
import { view as raidView } from '../../client/games/invaders/raid/view.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { latestRules } from '../../shared/match/game.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { GOLDEN } from '../replay/golden.ts';
import { inLanguage } from '../support/field-words.ts';
import { meteredScreen, worstFlashing } from '../support/flashes.ts';
import { unguardedView } from '../support/screen.ts';
import { virtualGuest } from '../support/virtual-guest.ts';
import { virtualParty } from '../support/virtual-party.ts';

async function flashingIn(name: string, { change = (view) => view, ticks = Infinity } = {}) {
  const { game, setup, log } = readReplay(readFileSync(join(GOLDEN, `${name}.2up`)), games);
  const playback = new Playback(game, setup, log);
  const view = change(await unguardedView(game.id, setup.mode));
  const isOver = () => playback.ended || playback.match.tick >= ticks;
  return inLanguage({}, () => worstFlashing(view, playback.match, (listener) => playback.step(listener), isOver));
}

const latest = (id, kind) => `${id}-${latestRules(games.find((game) => game.id === id))}-${kind}`;

it.each([...['invaders', 'breakout', 'snake', 'shooter'].map((id) => latest(id, 'coop')), latest('snake', 'arena')])(
  'flashes at most three times a second in all of %s',
  async (name) => {
    const { flashes, second } = await flashingIn(name);
    expect(flashes, `at ${second} s`).toBeLessThanOrEqual(3);
  },
);

it('flashes at most three times a second in all of a raid, on a phone and on the big screen', () => {
  const party = virtualParty({ final: true, finale: 'raid', bots: 8 }, ['Ann']);
  party.say('Org', 'start');
  party.until('final');
  const [ann, scene] = [virtualGuest(party, 'Ann', () => 0), raidScene(() => party.state.raid)];
  const screen = meteredScreen(scene.view, SCENE);
  const [events, outcomes] = [[], new Set()];
  let [phone, ticks] = [undefined, 0];
  inLanguage({}, () =>
    party.until('podium', () => {
      ann.beat();
      outcomes.add(party.state.raid.outcome);
      events.push(...ann.frame.events);
      if (++ticks % 2 !== 0) return;
      phone ??= meteredScreen(raidView, ann.frame.config.field);
      phone.show({ ...ann.frame, events: events.splice(0) }, ticks * TICK_MS);
      screen.show(scene.feed.frame(ticks * TICK_MS), ticks * TICK_MS);
    }),
  );
  expect([...outcomes]).toContain('won');
  for (const { meter } of [phone, screen])
    expect(meter.worst.flashes, `at ${meter.worst.second} s`).toBeLessThanOrEqual(3);
});

const isOn = ({ clock }, rate) => (clock * rate) % 1 < 0.5;
const strobe = (rate, colour, side) => (pen) =>
  pen.rect(0, 0, pen.field.width * side, pen.field.height * side, isOn(pen, rate) ? colour : 'black');

function pulse(pen) {
  pen.rect(0, 0, pen.field.width, pen.field.height, 'white', (1 + Math.sin(pen.clock * 2 * Math.PI * 4)) / 2);
}

function stripes(pen) {
  for (let x = isOn(pen, 5) ? 0 : 30; x < pen.field.width; x += 60) pen.rect(x, 0, 30, pen.field.height, 'white');
}

it.each([
  ['white at 5 Hz', strobe(5, 'white', 0.2), true],
  ['red at 5 Hz', strobe(5, 'red', 0.2), true],
  ['a smooth pulse at 4 Hz', pulse, true],
  ['stripes that change places at 5 Hz', stripes, true],
  ['white at 2 Hz', strobe(2, 'white', 0.2), false],
  ['a small light at 5 Hz', strobe(5, 'white', 0.1), false],
])('tells whether %s is a strobe', async (_what, drawFront, isFound) => {
  const change = (view) => ({ ...view, draw() {}, drawFront });
  expect((await flashingIn(latest('snake', 'coop'), { change, ticks: 150 })).flashes > 3).toBe(isFound);
});
