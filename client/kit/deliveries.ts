// How deliveries look and sound in every game: the meter that good play fills, the warning, and the sender's name.
import t from '#text/deliveries';
import { clamp } from '../../shared/core/maths.ts';
import { canSend, type DeliveryEvent, type Incoming, priceOf, WARNING } from '../../shared/match/deliveries.ts';
import type { World } from '../../shared/match/world.ts';
import { nameFor } from '../../shared/text/catalogue.ts';
import type { Frame } from '../feeds/feed.ts';
import { bar } from './decor.ts';
import { PARCEL_ART, PARCEL_COLOURS } from './parcel-art.ts';
import type { EventHandler, Pen, Sound, SpriteOptions, View } from './view.ts';

/** One of the view's own sprites, at most about 24 pixels across as it is drawn. */
type Picture = SpriteOptions & { sprite: string };

export interface DeliveryLook {
  attack: Picture;
  gift: Picture;
  /** The top of the strip that names a sender. By default it is near the top of the field. */
  top?: number;
  /** Pixels to leave free on each side, for a wall or a margin. */
  inset?: number;
  /** Good play earns nothing else. */
  onlyGifts?: boolean;
  /** Who an attack is from, if not from a guest. */
  unnamed?(): string;
}

const STRIP = { top: 34, height: 32 };
const METER = { width: 6, height: 96 };
const EDGE = 4;

const SOUNDS: Record<DeliveryEvent, Sound> = {
  deliverySent: [0.7, 0, 330, 0.02, 0.16, 0.22, 1, 1.4, 22, 0, 220, 0.07],
  attackWarned: [0.7, 0, 520, 0.01, 0.55, 0.12, 2, 1, 0, 0, -130, 0.11, 0.22],
  attackCancelled: [0.8, 0, 780, 0, 0.1, 0.3, 1, 2, 0, 0, 390, 0.05, 0.1],
  attackLanded: [0.8, 0.05, 110, 0, 0.12, 0.35, 3, 1, -2, 0, 0, 0, 0, 0.8],
  giftLanded: [0.6, 0, 523, 0.01, 0.24, 0.3, 0, 1.5, 0, 0, 262, 0.08, 0.08],
};

const handlersFor = ({ inset = 0 }: DeliveryLook): Record<DeliveryEvent, EventHandler<unknown>> => ({
  deliverySent({ kind, player }, effects, { config: { field } }) {
    effects.sound(kind);
    effects.ring(field.width - inset - METER.width, field.height / 2 - METER.height / 2, 'yellow', 48);
    effects.float(t.sent(), field.width - inset - 48, field.height / 2, 'yellow');
    effects.vibrate(player, 0.3);
  },
  attackWarned({ kind, player }, effects) {
    effects.sound(kind);
    effects.vibrate(player, 0.6);
  },
  attackCancelled({ kind }, effects, { config: { field } }) {
    effects.sound(kind);
    effects.ring(field.width / 2, field.height / 2, 'cyan', 96);
    effects.float(t.blocked(), field.width / 2, field.height / 2, 'cyan');
  },
  attackLanded({ kind }, effects) {
    effects.sound(kind);
    effects.shake(4);
  },
  giftLanded({ kind }, effects) {
    effects.sound(kind);
    effects.flash('green');
  },
});

/** It fills upwards, at the right edge, towards the parcel that it will send. */
function drawMeter(pen: Pen, share: number, { inset = 0, onlyGifts }: DeliveryLook): void {
  const [left, top] = [pen.field.width - inset - METER.width - 3, (pen.field.height - METER.height) / 2];
  const filled = METER.height * clamp(share, 0, 1);
  pen.rect(left, top, METER.width, METER.height, 'slate', 0.6);
  pen.rect(left, top + METER.height - filled, METER.width, filled, 'yellow', 0.85);
  pen.sprite(onlyGifts ? 'parcelGift' : 'parcelAttack', left + 1, top - 12, {
    colour: 'yellow',
    alpha: 0.5 + share / 2,
    scale: 1.5,
  });
}

function drawStrip(pen: Pen, { parcel }: Incoming, name: string, look: DeliveryLook): void {
  const { top = STRIP.top, inset = 0 } = look;
  const [width, middle, colour] = [pen.field.width - 2 * inset, top + STRIP.height / 2, PARCEL_COLOURS[parcel]];
  pen.rect(inset, top, width, 2, colour);
  pen.sprite(parcel === 'gift' ? 'parcelGift' : 'parcelAttack', inset + 24, middle, { colour });
  pen.text(nameFor(name), inset + width / 2, middle, { size: 16, colour, maxWidth: width - 96 });
  pen.sprite(look[parcel].sprite, inset + width - 24, middle, look[parcel]);
}

/** The strip's lower edge runs out with the warning, and a shield's bar grows with good play. */
function drawWarning(pen: Pen, { age, defence }: Incoming, toCancel: number, look: DeliveryLook): void {
  const { top = STRIP.top, inset = 0 } = look;
  const [{ width, height }, foot] = [pen.field, top + STRIP.height];
  pen.rect(inset, foot - 4, (width - 2 * inset) * (1 - age / WARNING), 4, 'red');
  const alpha = 0.5 + 0.3 * Math.sin(pen.clock * 4 * Math.PI);
  for (const x of [inset, width - inset - EDGE]) pen.rect(x, 0, EDGE, height, 'red', alpha);
  pen.sprite('parcelShield', width / 2 - 44, foot + 10, { colour: 'cyan' });
  bar(pen, width / 2 - 32, foot + 6, 80, 8, defence / toCancel, 'cyan');
}

/** It darkens only the scenery, so it hides no danger. */
function drawShade(pen: Pen, { top = STRIP.top, inset = 0 }: DeliveryLook): void {
  pen.rect(inset, top, pen.field.width - 2 * inset, STRIP.height, 'black', 0.7);
}

function drawDeliveries(pen: Pen, { world, config, senders }: Frame, look: DeliveryLook): void {
  if (!config.deliveries) return;
  if (canSend(world, config)) drawMeter(pen, world.deliveries.charge / priceOf(world, config.deliveries), look);
  const { incoming } = world.deliveries;
  const shown = incoming.find(({ parcel }) => parcel === 'attack') ?? incoming.at(-1);
  if (!shown) return;
  drawStrip(pen, shown, senders?.[shown.sender] || (look.unnamed?.() ?? ''), look);
  if (shown.parcel === 'attack') drawWarning(pen, shown, config.deliveries.toCancel, look);
}

/** The same view, which also shows deliveries. */
export const withDeliveries = <W extends World, T, E extends string>(
  view: View<W, T, E>,
  look: DeliveryLook,
): View<W, T, E> => ({
  ...view,
  sprites: {
    ...view.sprites,
    parcelAttack: [PARCEL_ART.attack],
    parcelGift: [PARCEL_ART.gift],
    parcelShield: [PARCEL_ART.shield],
  },
  sounds: { ...view.sounds, ...SOUNDS },
  events: { ...view.events, ...handlersFor(look) },
  drawFront(pen, frame) {
    if (frame.config.deliveries && frame.world.deliveries.incoming.length > 0) drawShade(pen.screen, look);
    view.drawFront?.(pen, frame);
    // Last, as a game's front may have walls or darkness.
    drawDeliveries(pen.screen, frame, look);
  },
});
