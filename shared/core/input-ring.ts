/** Several times what any timeline spans. */
const SIZE = 512;

/** One player's packed inputs for recent steps. Any of them may be missing. */
export class InputRing {
  private readonly steps = new Int32Array(SIZE).fill(-1);
  private readonly inputs = new Uint16Array(SIZE);

  at(step: number): number | undefined {
    return this.steps[step % SIZE] === step ? this.inputs[step % SIZE] : undefined;
  }

  set(step: number, input: number): void {
    this.steps[step % SIZE] = step;
    this.inputs[step % SIZE] = input;
  }

  /** The inputs from `from` up to `to`, all of which must be there. */
  slice(from: number, to: number): number[] {
    const inputs: number[] = [];
    for (let step = from; step < to; step++) inputs.push(this.inputs[step % SIZE]);
    return inputs;
  }
}
