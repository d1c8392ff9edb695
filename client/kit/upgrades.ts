// Draws an offer of upgrades, and answers the taking of one.
import t from '#text/kit';
import { clamp, type Point, range } from '../../shared/core/maths.ts';
import { ARRIVAL_TICKS, isChoosing, OFFER_TICKS, type Upgrades } from '../../shared/match/upgrades.ts';
import type { World } from '../../shared/match/world.ts';
import type { Frame } from '../feeds/feed.ts';
import { bar, colourOf, localPlayers, middleOf } from './decor.ts';
import { onScreen } from './orientation.ts';
import type { EventHandler, Pen, Sound, UpgradeLook } from './view.ts';

const SIDE = 56;
/** The three lie at least 108 pixels apart. */
const NAME = { size: 16, maxWidth: 104 };
const TITLE_RISE = 88;
const TIMER_WIDTH = 160;
const SOUND: Sound = [0.7, 0, 392, 0.01, 0.14, 0.25, 1, 1.4, 0, 0, 196, 0.06, 0.09];

/**
 * What a view needs for its upgrades: spread `sprites` and `sounds`, call `draw`, handle `upgrade` with `onTaken`,
 * and list `looks` as its `upgrades`.
 */
export function upgradeView<W extends World, T, K extends string>(
  upgrades: Upgrades<W, T, K>,
  looks: Record<K, UpgradeLook>,
  /** For pieces that move along the foot of the field: each card shines down on the place that takes it. */
  { shines = false } = {},
) {
  const { kinds, rules } = upgrades;
  const spriteOf = (kind: K): string => `upgrade-${kind}`;

  function drawCard(on: Pen, frame: Frame<W, T>, slot: number, { x, y }: Point): void {
    const { world } = frame;
    const pen = on.screen;
    const arrived = clamp((frame.time - world.offeredAt) / ARRIVAL_TICKS, 0.2, 1);
    const kind = kinds[world.offer[slot]];
    const { colour, name } = looks[kind];
    const local = localPlayers(frame).map((player) => world.players[player]);
    const isOpen = local.length === 0 || local.some((player) => upgrades.isOpenTo(world, player, slot));
    const alpha = arrived * (isOpen ? 1 : 0.35);
    const [left, top] = [x - SIDE / 2, y - SIDE / 2];
    if (shines && isOpen) pen.rect(left, y, SIDE, pen.field.height - y, colour, 0.2 * alpha);
    pen.rect(left - 2, top - 2, SIDE + 4, SIDE + 4, colour, alpha);
    pen.rect(left, top, SIDE, SIDE, 'night', arrived);
    world.players.forEach(({ dwelt }, player) => {
      if (dwelt === 0 || upgrades.slotUnder(world, player, frame) !== slot) return;
      const filled = SIDE * Math.min(1, dwelt / rules.dwell);
      pen.rect(left, top + SIDE - filled, SIDE, filled, colourOf(frame, player), 0.6);
    });
    const bob = pen.reducedMotion ? 0 : Math.round(2 * Math.sin(4 * pen.clock + slot));
    pen.sprite(spriteOf(kind), x, y + bob, { colour, alpha, scale: 3, angle: on.turned ? -90 : 0 });
    pen.text(name(), x, top - 13, { ...NAME, alpha });
    const owned = frame.me < 0 ? 0 : upgrades.level(world.players[frame.me], kind);
    for (const pip of range(owned)) pen.rect(left + 3 + 6 * pip, top + 3, 4, 4, 'white', alpha);
  }

  /** The offer, if there is one, with its heading and the time left. Draw it under the players. */
  function draw(pen: Pen, frame: Frame<W, T>): void {
    const { world } = frame;
    if (!isChoosing(world) || world.hold > 0) return;
    const age = frame.time - world.offeredAt;
    const places = rules.places(world, frame).map(({ x, y }) => onScreen(pen, x, y));
    for (const slot of world.offer.keys()) drawCard(pen, frame, slot, places[slot]);
    const { screen } = pen;
    // Above a row of cards, or beside a column.
    const titleY = places[0].y === places[1].y ? places[0].y - TITLE_RISE : places[1].y - 20;
    screen.noteBanner?.();
    screen.text(t.takeOne(), middleOf(screen), titleY, { size: 24, colour: 'yellow' });
    bar(screen, middleOf(screen) - TIMER_WIDTH / 2, titleY + 22, TIMER_WIDTH, 6, 1 - age / OFFER_TICKS, 'yellow');
  }

  const onTaken: EventHandler<T> = ({ player, x, y, value }, effects, viewpoint) => {
    const { colour, name } = looks[kinds[value]];
    effects.ring(x, y, colourOf(viewpoint, player), SIDE);
    effects.burst(x, y, colour, 20);
    effects.float(name(), x, y - SIDE, colourOf(viewpoint, player));
    effects.sound('upgrade', { x, player });
    effects.vibrate(player, 0.3);
  };

  const sprites = Object.fromEntries(kinds.map((kind) => [spriteOf(kind), [looks[kind].icon]]));
  return { sprites, sounds: { upgrade: SOUND }, spriteOf, draw, onTaken, looks: kinds.map((kind) => looks[kind]) };
}
