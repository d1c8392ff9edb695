import { expect, it } from 'vitest';
import { Controls } from '../../client/controls/controls.ts';
import { cardOf } from '../../client/games/index.ts';
import { view } from '../../client/games/shooter/view.ts';
import { tag } from '../../client/kit/decor.ts';
import { onScreen } from '../../client/kit/orientation.ts';
import { penFor } from '../../client/kit/pen.ts';
import { FIELD_1 } from '../../shared/match/ruleset.ts';
import { painterFor, quadsOf } from '../support/screen.ts';

function drawnTurned(draw) {
  const painter = painterFor(view);
  draw(penFor(painter.list, FIELD_1, { clock: 0, reducedMotion: false }, { turned: true }));
  return quadsOf(painter);
}

it('turns pictures so that right is up, and leaves words upright', () => {
  const quads = drawnTurned((pen) => {
    pen.sprite('ship', 40, 100);
    pen.rect(0, 0, 640, 10, 'red');
    pen.text('AB', 40, 100);
    pen.text('AB', 40, 100, { isArt: true });
    pen.screen.text('A', 40, 100);
  });
  const quarter = -Math.PI / 2;
  expect(quads).toMatchObject([
    { x: 100, y: 600, radians: quarter },
    { x: 5, y: 320, width: 10, height: 640 },
    ...[96, 104].map((x) => ({ x, y: 600, radians: 0 })),
    ...[604, 596].map((y) => ({ x: 100, y, radians: quarter })),
    { x: 40, y: 100, radians: 0 },
  ]);
});

it("keeps a tag's plate behind its word", () => {
  const frame = { config: { players: 2 }, me: 0, seats: [0, 1], world: { players: [{ late: 0 }] } };
  const [plate, , middleLetter] = drawnTurned((pen) => tag(pen, frame, 0, 40, 100));
  expect(plate).toMatchObject({ x: middleLetter.x, width: 28 });
});

it.each([
  [0, -1],
  [1, 0],
  [-1, 1],
])('moves a piece on a turned field the way that was pressed: %i, %i', (x, y) => {
  const controls = Object.assign(new Controls(), { card: cardOf('shooter'), turned: true });
  controls.hold('arrows', { x, y });
  const input = controls.sample();
  expect(onScreen({ field: FIELD_1, turned: true }, 40 + input.x, 100 + input.y)).toEqual({ x: 100 + x, y: 600 + y });
});
