// What one guest of a party does to another. Good play earns a delivery, which the party sends on. It arrives as a
// command in the receiver's log, and from there on the warning and the chance to cancel are rules of their world.
import { schema, t } from '@colyseus/schema';
import { divide } from '../core/maths.ts';
import { seconds } from '../core/units.ts';
import type { Plain } from '../sync/shape.ts';
import type { Context, Stage, WorldParams } from './stage.ts';

export const PARCELS = ['attack', 'gift'] as const;
export type Parcel = (typeof PARCELS)[number];

export interface Delivery {
  parcel: Parcel;
  /** An index into the run's list of senders. */
  sender: number;
  /** How strong an attack is, where they differ. */
  level?: number;
}

/** It is applied to a world that has taken `step` steps, before the next. */
export interface DueDelivery extends Delivery {
  step: number;
}

/** How long an attack is announced for, and can be cancelled. */
export const WARNING = seconds(2);
/** A delivery is for a step this far ahead of its receiver's clock, so that it outruns a stall of a second. */
export const LEAD = seconds(1.5);
/** With this little of a heat left, nothing more is sent: it would land too late to matter. */
export const LAST_POST = LEAD + WARNING;
export const MAX_SENDERS = 256;
/** No party sends this many at once. It bounds the work that a forged replay can ask for. */
const MAX_INCOMING = 8;
/** In percent of `cost`: the first is within a beginner's reach, and the best cannot flood the room. */
const PRICES = [100, 150, 200];

/** A game's half of deliveries. Good play is counted in the game's own unit, which its stages pass to `earn`. */
export interface DeliveryRules<W, T, E extends string> {
  /** How much good play earns the first delivery. */
  cost: number;
  /** How much of it, during a warning, cancels the attack. */
  toCancel: number;
  attack(world: W, context: Context<T, E>, level: number): void;
  gift: Stage<W, T, E>;
}

const IncomingState = schema(
  {
    parcel: t.string<Parcel>(),
    sender: t.uint8(),
    level: t.uint8(),
    /** Ticks since it came. A gift lands on the first, and stays listed so that its sender can be shown. */
    age: t.uint8(),
    /** Good play since then. */
    defence: t.uint16(),
  },
  'Incoming',
);
export type Incoming = Plain<typeof IncomingState>;

export const DeliveriesState = schema(
  {
    /** Good play in all, on this tick, and towards the next delivery. */
    played: t.uint32(),
    fresh: t.uint16(),
    charge: t.uint16(),
    /** How many deliveries have been earned, and how many attacks cancelled. */
    earned: t.uint16(),
    cancelled: t.uint16(),
    incoming: t.array(IncomingState),
  },
  'Deliveries',
);

interface Receiver {
  tick: number;
  held: number;
  deliveries: Plain<typeof DeliveriesState>;
}

/** The events that any game's heat may have. Their subject is the sender, or for `deliverySent` how many there have been. */
export type DeliveryEvent = 'deliverySent' | 'attackWarned' | 'attackCancelled' | 'attackLanded' | 'giftLanded';

/** Counts good play. Any stage may call it, as it does nothing outside a heat. */
export function earn(world: Receiver, { config }: Pick<WorldParams, 'config'>, amount = 1): void {
  if (config.mode === 'heat') world.deliveries.played += amount;
  if (config.deliveries) world.deliveries.fresh += amount;
}

/** The party may take a second to hear of a delivery and aim it. */
export const lastTickToSend = ({ duration = Infinity }: { duration?: number }): number =>
  duration - LAST_POST - seconds(1);

/** After that, a full meter would promise what nobody is sent. */
export const canSend = ({ tick, held }: Receiver, { deliveries }: WorldParams['config']): boolean =>
  tick + held <= (deliveries?.until ?? 0);

/** How much good play the next delivery takes. */
export const priceOf = ({ deliveries }: Receiver, { cost }: { cost: number }): number =>
  divide(cost * PRICES[Math.min(deliveries.earned, PRICES.length - 1)], 100);

export function deliver({ deliveries: { incoming } }: Receiver, { parcel, sender, level = 0 }: Delivery): void {
  if (incoming.length < MAX_INCOMING) incoming.push({ parcel, sender, level, age: 0, defence: 0 });
}

/** The stage that follows a game's own, in a match with deliveries. */
export function handleDeliveries<W extends Receiver, T, E extends string>(
  rules: DeliveryRules<W, T, E>,
): Stage<W, T, E | DeliveryEvent> {
  /** Returns whether it is still to be shown. */
  function advance(each: Incoming, world: W, context: Context<T, E | DeliveryEvent>): boolean {
    const report = (kind: DeliveryEvent): void => context.emit(kind, each.sender, { player: 0 });
    const isNew = each.age++ === 0;
    if (each.parcel === 'gift') {
      if (isNew) {
        rules.gift(world, context);
        report('giftLanded');
      }
      return each.age <= WARNING;
    }
    if (isNew) report('attackWarned');
    else each.defence += world.deliveries.fresh;
    if (each.defence >= rules.toCancel) {
      world.deliveries.cancelled++;
      report('attackCancelled');
      return false;
    }
    if (each.age <= WARNING) return true;
    rules.attack(world, context, each.level);
    report('attackLanded');
    return false;
  }

  return (world, context) => {
    const { deliveries } = world;
    if (deliveries.incoming.length > 0)
      deliveries.incoming = deliveries.incoming.filter((each) => advance(each, world, context));
    const price = priceOf(world, rules);
    deliveries.charge += deliveries.fresh;
    deliveries.fresh = 0;
    if (deliveries.charge < price) return;
    // One great stroke earns one delivery, and a start on the next.
    deliveries.charge = Math.min(deliveries.charge - price, divide(price, 2));
    deliveries.earned++;
    if (canSend(world, context.config)) context.emit('deliverySent', deliveries.earned, { player: 0 });
  };
}
