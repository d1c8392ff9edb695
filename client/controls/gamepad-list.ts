// The browser's gamepads as people know them: each listed once, and under the same number whenever it wakes.
import { attempt } from '../storage/blocked.ts';
import { tabStore } from '../storage/store.ts';

/** What one press takes at most to show on both listings of a pad. */
const ECHO_MS = 60;
/** The buttons that every layout has. Others may be an axis on one listing and a button on the other. */
const FACE_BUTTONS = 4;

export type ListedPad = Pick<
  Gamepad,
  'index' | 'id' | 'connected' | 'mapping' | 'buttons' | 'axes' | 'vibrationActuator'
> & {
  /** How many of its model have lower numbers. */
  ordinal?: number;
};

/** The gamepad numbered `pad` could be any of those `among`, which are of one model. */
export interface Doubt {
  pad: number;
  among: number[];
}

/** What is remembered of a listing. A browser tells only a pad's model, so two of one model cannot be told apart. */
interface Known {
  id: string;
  wasPressed?: boolean;
  /** The number of the pad that this lists a second time, as remapping drivers do under another model's name. */
  copyOf?: number;
}

interface Listing {
  number: number;
  firstPressAt?: number;
  facePressAt: number;
  holdsFace: boolean;
  id: string;
  /** It woke while another of its model slept, so its number is a guess. */
  unsure?: boolean;
}

const isPressed = ({ pressed }: GamepadButton): boolean => pressed;

export class GamepadList {
  /** By the browser's index and id. */
  private listings = new Map<string, Listing>();

  /** `known` is by number, and is kept up to date. */
  constructor(
    private readonly known: Record<number, Known>,
    private readonly onChange: (known: Record<number, Known>) => void = () => {},
  ) {}

  /** The pads that are connected, each with its lasting number as its `index`. */
  read(list: readonly (ListedPad | null)[], now: number): ListedPad[] {
    const pads = this.number(list.filter((pad): pad is ListedPad => pad?.connected === true));
    for (const [listing, pad] of pads) this.follow(listing, pad, now);
    const once = new Map<number, ListedPad>();
    for (const [{ number }, { id, connected, mapping, buttons, axes, vibrationActuator }] of pads) {
      const index = this.known[number].copyOf ?? number;
      // Of two listings, one whose layout the browser knows has more to give.
      if (once.get(index)?.mapping === 'standard') continue;
      const ordinal = this.numbersOf(id).indexOf(number);
      once.set(index, { index, ordinal, id, connected, mapping, buttons, axes, vibrationActuator });
    }
    return [...once.values()].sort((a, b) => a.index - b.index);
  }

  get doubt(): Doubt | undefined {
    const listing = [...this.listings.values()].find(({ unsure, id }) => unsure && this.openTo(id).length > 1);
    return listing && { pad: listing.number, among: this.openTo(listing.id) };
  }

  /** Someone has said that the gamepad numbered `pad` is really `number`. */
  identify(pad: number, number: number): void {
    const [listing, other] = [this.listingOf(pad), this.listingOf(number)];
    if (!listing) return;
    if (other) other.number = pad;
    Object.assign(listing, { number, unsure: false });
    // The last one can only be what is left.
    const [left, ...more] = this.openTo(listing.id).map((each) => this.listingOf(each));
    if (left && more.length === 0) left.unsure = false;
  }

  private numbersOf(id: string): number[] {
    return Object.entries(this.known).flatMap(([number, known]) => (known.id === id ? Number(number) : []));
  }

  /** A model's numbers that no gamepad is sure to have. */
  private openTo(id: string): number[] {
    return this.numbersOf(id).filter((number) => this.listingOf(number)?.unsure !== false);
  }

  private number(pads: ListedPad[]): [Listing, ListedPad][] {
    const keys = pads.map(({ index, id }) => `${index} ${id}`);
    this.listings = new Map([...this.listings].filter(([key]) => keys.includes(key)));
    const numbered = pads.map((pad, place): [Listing, ListedPad] => {
      const listing = this.listings.get(keys[place]) ?? {
        number: this.numberFor(pad),
        id: pad.id,
        facePressAt: 0,
        holdsFace: false,
      };
      this.listings.set(keys[place], listing);
      return [listing, pad];
    });
    // Those that appear together never slept, as after a reload, and the browser has kept their order.
    const mayBeAnother = (number: number): boolean =>
      !this.listingOf(number) || this.listingOf(number)?.unsure === true;
    for (const [listing] of numbered) listing.unsure ??= this.numbersOf(listing.id).some(mayBeAnother);
    return numbered;
  }

  /** The number that a pad of its model had before, or else a new one. Either way, its index if that will do. */
  private numberFor({ index, id }: ListedPad): number {
    const numbers = Object.keys(this.known).map(Number);
    const before = [index, ...numbers].find((number) => this.known[number]?.id === id && !this.listingOf(number));
    if (before !== undefined) return before;
    const number = this.known[index] ? Math.max(...numbers) + 1 : index;
    this.remember(number, { id });
    return number;
  }

  private follow(listing: Listing, { id, buttons }: ListedPad, now: number): void {
    const { wasPressed, copyOf } = this.known[listing.number];
    const holdsFace = buttons.slice(0, FACE_BUTTONS).some(isPressed);
    const original = copyOf === undefined ? undefined : this.listingOf(copyOf);
    if (original && isApart(original.facePressAt, listing.facePressAt, now))
      this.remember(listing.number, { id, wasPressed });
    if (holdsFace && !listing.holdsFace) listing.facePressAt = now;
    listing.holdsFace = holdsFace;
    if (wasPressed || !buttons.some(isPressed)) return;
    // Two people may also press together, but then they soon press apart.
    const twin = [...this.listings.values()].find(
      ({ number, firstPressAt = -Infinity }) => now - firstPressAt <= ECHO_MS && this.known[number].id !== id,
    );
    if (twin) twin.firstPressAt = undefined;
    else listing.firstPressAt = now;
    this.remember(listing.number, { id, wasPressed: true, copyOf: twin?.number });
  }

  private listingOf(number: number): Listing | undefined {
    return [...this.listings.values()].find((listing) => listing.number === number);
  }

  private remember(number: number, known: Known): void {
    this.known[number] = known;
    this.onChange(this.known);
  }
}

/** Whether the later of two presses has had no echo, and no longer can. */
const isApart = (one: number, other: number, now: number): boolean =>
  Math.abs(one - other) > ECHO_MS && now - Math.max(one, other) > ECHO_MS;

export const gamepads = new GamepadList(tabStore.read('gamepads', {}), (known) => tabStore.write('gamepads', known));

/** On plain HTTP some browsers have no list. */
export const listGamepads = (): ListedPad[] =>
  gamepads.read(attempt('gamepads', () => navigator.getGamepads?.()) ?? [], performance.now());
