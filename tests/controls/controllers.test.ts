import { expect, it } from 'vitest';
import { Device } from '../../client/controls/device.ts';
import { MouseSteering } from '../../client/controls/mouse.ts';
import { assignSources, slotSteeredBy } from '../../client/model/controllers.ts';
import { NEUTRAL } from '../../shared/core/input.ts';

const KEYBOARD = ['wasd', 'arrows', 'mouse'];
const SOURCES = [...KEYBOARD, 'pad0', 'pad1'];

/** Whom each source steers, given everyone's choice and which of them are playing. */
function routes(controllers, playing = [...controllers.keys()], { spare = KEYBOARD, asked = SOURCES } = {}) {
  const everyone = controllers.map((controller, slot) => ({ slot, controller }));
  const sources = assignSources(
    playing.map((slot) => everyone[slot]),
    everyone,
    spare,
  );
  return asked.map((source) => slotSteeredBy(source, sources, everyone) ?? '-').join('');
}

it.each([
  ['gives someone alone everything', [undefined], undefined, '00000'],
  ['splits the keyboard', ['wasd', 'arrows'], undefined, '01---'],
  ['gives the whole keyboard to the only one at it', ['wasd', 'pad1'], undefined, '00--1'],
  ["keeps the others' controllers out of a turn", ['wasd', 'pad0', 'pad1'], [1], '-111-'],
  ["lends the loser's controller to whoever is next", ['pad0', 'pad1', undefined], [1, 2], '---21'],
  ['has nothing for a fourth at a keyboard', ['wasd', 'arrows', 'mouse', undefined], undefined, '012--'],
])('%s', (_name, controllers, playing, wanted) => expect(routes(controllers, playing)).toBe(wanted));

it('gives the two ends of a touch screen to whichever two are playing', () => {
  const tablet = { spare: ['touch'], asked: ['touch', 'farTouch'] };
  expect(routes(['touch', 'touch', 'touch'], [2, 0], tablet)).toBe('20');
});

it('hands over what is held with the controller', () => {
  const device = new Device();
  const held = () => [0, 1].map((slot) => device.controlsOf(slot).take().x);
  device.hold('pad0', { x: 1 });
  device.route(() => 1);
  expect(held()).toEqual([0, 1]);
  device.hold('pad0', {});
  expect(device.controlsOf(1).take()).toEqual(NEUTRAL);
});

it('lets the later of two halves of the keyboard win for one player', () => {
  const controls = new Device().controlsOf(0);
  for (const [half, x] of [
    ['arrows', 0],
    ['wasd', -1],
    ['arrows', 1],
    ['wasd', -1],
  ])
    controls.hold(half, { x });
  expect([controls.take().x, controls.take().x, controls.take().x]).toEqual([-1, 1, 1]);
});

it('steers towards the mouse, or by its flicks', () => {
  const piece = { x: 300, y: 400 };
  expect(new MouseSteering('buttons').towards({ x: 100, y: 0 }, piece)).toEqual({ x: -1, y: 0 });
  expect(new MouseSteering('stick').towards({ x: 305, y: 0 }, piece)).toEqual({ x: 0, y: -1 });
  const snake = new MouseSteering('swipe');
  expect([0, 5, 30, 30].map((y) => snake.towards({ x: 0, y }, piece))).toEqual([{}, {}, { y: 1 }, {}]);
});
