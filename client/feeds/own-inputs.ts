import { InputRing } from '../../shared/core/input-ring.ts';
import { BATCH_TICKS, type InputBatch, MAX_BATCH_TICKS } from '../../shared/protocol/pacing.ts';

/** Changes are sent at once, but no oftener than this many ticks: 20 times a second for a pointer that never rests. */
const SHORTEST_BATCH = 3;

export type SendBatch = (batch: Omit<InputBatch, 'stretch'>) => void;

/** The inputs of the players at this device, on their way to the server. */
export class OwnInputs {
  /** The longest that inputs wait, in ticks. */
  batch = BATCH_TICKS;
  private readonly lanes: InputRing[];
  private sent: number;
  private changed = false;

  constructor(
    players: number,
    /** The step that the next input is for. */
    public end: number,
    /** Whether other players are waiting to hear of changes. */
    private readonly isShared: boolean,
    private readonly send: SendBatch,
  ) {
    this.lanes = Array.from({ length: players }, () => new InputRing());
    this.sent = end;
  }

  /** Takes one step's inputs, one for each player. */
  add(inputs: readonly number[]): void {
    this.lanes.forEach((lane, index) => {
      this.changed ||= inputs[index] !== lane.at(this.end - 1);
      lane.set(this.end, inputs[index]);
    });
    const waiting = ++this.end - this.sent;
    if (waiting >= this.batch || (this.isShared && this.changed && waiting >= SHORTEST_BATCH)) this.flush();
  }

  /** Gives no inputs for the steps before this one. */
  skipTo(step: number): void {
    if (step <= this.end) return;
    this.flush();
    this.sent = this.end = step;
  }

  flush(): void {
    const { sent: step, end } = this;
    if (step === end) return;
    this.sent = end;
    this.changed = false;
    const [inputs, ...more] = this.lanes.map((lane) => lane.slice(step, end));
    this.send({ step, inputs, ...(more.length > 0 && { more }) });
  }

  /** Sends again all that it has from this step on. */
  resend(from: number): void {
    const earliest = Math.max(from, this.end - MAX_BATCH_TICKS);
    while (this.sent > earliest && this.lanes[0].at(this.sent - 1) !== undefined) this.sent--;
    this.flush();
  }
}
