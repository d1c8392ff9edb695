import { aimOf, BUTTON_STATES, LATE, withoutLate } from '../core/input.ts';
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

function writeNumber(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
  bytes.push(rest);
}

const zigzag = (value: number): number => (value << 1) ^ (value >> 31);
const unzigzag = (value: number): number => (value >>> 1) ^ -(value & 1);

/** Everything that was fed to a match. docs/replays.md gives the encoding. */
export class Log {
  ticks = 0;
  commands: LoggedCommand[] = [];
  /** Tick by tick, and lane by lane within a tick. */
  private inputs = new Uint16Array(1024);

  constructor(readonly lanes: number) {}

  record(inputs: readonly number[]): void {
    this.reserve(1);
    this.inputs.set(inputs, this.ticks++ * this.lanes);
  }

  at(tick: number): number[] {
    return Array.from(this.inputs.subarray(tick * this.lanes, (tick + 1) * this.lanes));
  }

  /** One player's inputs, from the first tick to the last. */
  lane(lane: number): number[] {
    return Array.from({ length: this.ticks }, (_, tick) => this.inputs[tick * this.lanes + lane]);
  }

  /** The furthest right that any input aims. */
  get widestAim(): number {
    return aimOf(this.inputs.reduce((most, input) => Math.max(most, withoutLate(input)), 0));
  }

  get hasLateInputs(): boolean {
    return this.inputs.some((input) => input >= LATE);
  }

  /** The inputs from tick `from` on, as runs. */
  encode(from = 0): Uint8Array {
    const bytes: number[] = [];
    for (let lane = 0; lane < this.lanes; lane++) {
      for (const { weight, size } of CHANNELS) {
        const lengths: number[] = [];
        const changes: number[] = [];
        let last = 0;
        for (let tick = from; tick < this.ticks; tick++) {
          const value = Math.floor(this.inputs[tick * this.lanes + lane] / weight) % size;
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

  /** Appends `ticks` ticks that `encode` wrote. Throws if the bytes hold anything else. */
  append(bytes: Uint8Array, ticks: number): void {
    let offset = 0;
    const read = (): number => {
      for (let value = 0, shift = 0; shift < 28 && offset < bytes.length; shift += 7) {
        const byte = bytes[offset++];
        value |= (byte & 127) << shift;
        if (byte < 128) return value;
      }
      throw new Error('the inputs end too soon');
    };
    this.reserve(ticks);
    const end = this.ticks + ticks;
    for (let lane = 0; lane < this.lanes; lane++) {
      for (const { weight, size } of CHANNELS) {
        const runs = read();
        if (runs > ticks) throw new Error(`the inputs do not cover ${ticks} ticks`);
        let tick = this.ticks;
        let value = 0;
        for (const length of Array.from({ length: runs }, read)) {
          value += unzigzag(read());
          if (value < 0 || value >= size) throw new Error('an input is out of range');
          if (tick + length > end) throw new Error(`the inputs do not cover ${ticks} ticks`);
          for (const stop = tick + length; tick < stop; tick++) this.inputs[tick * this.lanes + lane] += value * weight;
        }
        if (tick !== end) throw new Error(`the inputs do not cover ${ticks} ticks`);
      }
    }
    if (offset !== bytes.length) throw new Error('something follows the inputs');
    this.ticks = end;
  }

  private reserve(ticks: number): void {
    const needed = (this.ticks + ticks) * this.lanes;
    if (needed <= this.inputs.length) return;
    const larger = new Uint16Array(Math.max(needed, this.inputs.length * 2));
    larger.set(this.inputs);
    this.inputs = larger;
  }
}
