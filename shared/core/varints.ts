// Whole numbers from 0, as seven bits to a byte, lowest first. The top bit says that more follow.

export function writeNumber(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
  bytes.push(rest);
}

export class NumberReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get ended(): boolean {
    return this.offset >= this.bytes.length;
  }

  read(): number {
    for (let value = 0, shift = 0; shift < 28 && !this.ended; shift += 7) {
      const byte = this.bytes[this.offset++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
    throw new Error('the inputs end too soon');
  }
}
