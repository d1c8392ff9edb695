import { aimOf, BUTTON_STATES, LATE, withoutLate } from '../core/input.ts';
import { NumberReader, writeNumber } from '../core/varints.ts';
import type { Command } from '../match/match.ts';

/** A command, and the tick before which it was applied. */
export interface LoggedCommand extends Command {
  tick: number;
}

/** Buttons change seldom and a pointer by little, so each is stored apart. `LATE` counts as part of the aim. */
const CHANNELS = [
  { weight: 1, size: BUTTON_STATES },
  { weight: BUTTON_STATES, size: (2 * LATE) / BUTTON_STATES },
];

const zigzag = (value: number): number => (value << 1) ^ (value >> 31);
const unzigzag = (value: number): number => (value >>> 1) ^ -(value & 1);

/** Everything that was fed to a match. docs/replays.md gives the encoding. */
export class Log {
  ticks = 0;
  commands: LoggedCommand[] = [];
  /** By lane and then by tick, with room to spare. */
  private readonly inputs: Uint16Array[] = [];

  /** A lane is added for whoever joins, and holds zeros until then. */
  constructor(lanes: number) {
    for (let lane = 0; lane < lanes; lane++) this.reserve(lane, 0);
  }

  get lanes(): number {
    return this.inputs.length;
  }

  record(inputs: readonly number[]): void {
    for (let lane = 0; lane < inputs.length; lane++) this.reserve(lane, 1)[this.ticks] = inputs[lane];
    this.ticks++;
  }

  at(tick: number): number[] {
    return this.inputs.map((inputs) => inputs[tick]);
  }

  /** One player's inputs, from the first tick to the last. */
  lane(lane: number): number[] {
    return Array.from(this.inputs[lane].subarray(0, this.ticks));
  }

  /** The furthest right that any input aims. */
  get widestAim(): number {
    const widest = this.inputs.map((inputs) => inputs.reduce((most, input) => Math.max(most, withoutLate(input)), 0));
    return aimOf(Math.max(...widest));
  }

  get hasLateInputs(): boolean {
    return this.inputs.some((inputs) => inputs.some((input) => input >= LATE));
  }

  /** The inputs from tick `from` on, as runs. */
  encode(from = 0): Uint8Array {
    const bytes: number[] = [];
    for (const inputs of this.inputs) {
      for (const { weight, size } of CHANNELS) {
        const lengths: number[] = [];
        const changes: number[] = [];
        let last = 0;
        for (let tick = from; tick < this.ticks; tick++) {
          const value = Math.floor(inputs[tick] / weight) % size;
          if (tick > from && value === last) lengths[lengths.length - 1]++;
          else {
            lengths.push(1);
            changes.push(zigzag(value - last));
          }
          last = value;
        }
        for (const value of [lengths.length].concat(lengths, changes)) writeNumber(bytes, value);
      }
    }
    return Uint8Array.from(bytes);
  }

  /** Appends `ticks` ticks that `encode` wrote, in up to `mostLanes` lanes. Throws if the bytes hold anything else. */
  append(bytes: Uint8Array, ticks: number, mostLanes = this.lanes): void {
    const reader = new NumberReader(bytes);
    const read = (): number => reader.read();
    const end = this.ticks + ticks;
    for (let lane = 0; lane < this.lanes || (lane < mostLanes && !reader.ended); lane++) {
      const inputs = this.reserve(lane, ticks);
      for (const { weight, size } of CHANNELS) {
        const runs = read();
        if (runs > ticks) throw new Error(`the inputs do not cover ${ticks} ticks`);
        let tick = this.ticks;
        let value = 0;
        for (const length of Array.from({ length: runs }, read)) {
          value += unzigzag(read());
          if (value < 0 || value >= size) throw new Error('an input is out of range');
          if (tick + length > end) throw new Error(`the inputs do not cover ${ticks} ticks`);
          for (const stop = tick + length; tick < stop; tick++) inputs[tick] += value * weight;
        }
        if (tick !== end) throw new Error(`the inputs do not cover ${ticks} ticks`);
      }
    }
    if (!reader.ended) throw new Error('something follows the inputs');
    this.ticks = end;
  }

  /** A lane, with room for this many more ticks. */
  private reserve(lane: number, ticks: number): Uint16Array {
    const inputs: Uint16Array | undefined = this.inputs[lane];
    if (inputs && inputs.length >= this.ticks + ticks) return inputs;
    this.inputs[lane] = new Uint16Array(2 * this.ticks + ticks);
    this.inputs[lane].set(inputs ?? []);
    return this.inputs[lane];
  }
}
