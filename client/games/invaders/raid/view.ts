// The raid on a guest's own screen: the underside of the mother ship, one weak point, and her escorts.
import t from '#text/raid';
import { toSeconds } from '../../../../shared/core/units.ts';
import { raid } from '../../../../shared/games/invaders/raid/index.ts';
import { withDeliveries } from '../../../kit/deliveries.ts';
import { digits } from '../../../kit/numbers.ts';
import { defineView, type Pen } from '../../../kit/view.ts';
import { sprites } from '../art.ts';
import { BACKDROPS, drawBackdrop } from '../backdrops.ts';
import { drawBombs, drawEnemies } from '../enemies.ts';
import { eventHandlers } from '../events.ts';
import type { InvadersFrame } from '../looks.ts';
import { drawGround } from '../scenery.ts';
import { aroundShips, drawShips } from '../ships.ts';
import { sounds } from '../sounds.ts';
import { raidSprites } from './art.ts';

function drawDown(pen: Pen, { world }: InvadersFrame): void {
  const left = world.players[0].backAt - world.tick;
  if (left <= 0) return;
  const [x, y] = [pen.field.width / 2, pen.field.height - 170];
  pen.rect(0, y - 34, pen.field.width, 76, 'black', 0.7);
  pen.sprite('parcelGift', x - 20, y - 10, { colour: 'green', scale: 3 });
  pen.text(digits(toSeconds(left)), x + 20, y - 10, { size: 24 });
  pen.text(t.helpComing(), x, y + 24, { size: 16, colour: 'green' });
}

export const view = withDeliveries(
  defineView({
    game: raid,
    sprites: { ...sprites, ...raidSprites, mother: raidSprites.eye },
    sounds,
    status: () => ({ label: '' }),
    draw(pen, frame) {
      const { orbit } = BACKDROPS;
      drawBackdrop(pen, orbit);
      const arriving = pen.reducedMotion ? 0 : frame.world.countdown / 2;
      pen.sprite('hull', pen.field.width / 2, 14 - arriving, { colour: 'violet', scale: 11, alpha: 0.55 });
      drawGround(pen, frame, orbit.accent);
      drawEnemies(pen, frame);
    },
    drawFront(pen, frame) {
      drawShips(pen, frame);
      drawBombs(pen, frame);
      drawDown(pen, frame);
    },
    keepClear: aroundShips,
    events: eventHandlers,
  }),
  {
    attack: { sprite: 'meteor' },
    gift: { sprite: 'ship', colour: 'green' },
    onlyGifts: true,
    unnamed: t.motherShip,
  },
);
