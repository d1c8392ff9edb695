import type { Input } from '../../../../shared/core/input.ts';
import { TICK_MS } from '../../../../shared/core/units.ts';

/**
 * Sends a pad's input the moment that it changes, and again after each tick's time in which it did not. The repeats
 * tell the server that the line is alive, and keep the phone's Wi-Fi from dozing between presses.
 */
export class InputSender {
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly sample: () => Input,
    private readonly send: (input: Input) => void,
  ) {}

  start(): void {
    this.stop();
    const sendSample = (): void => this.send(this.sample());
    this.timer = setInterval(sendSample, TICK_MS);
    sendSample();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  changed(): void {
    if (this.timer !== undefined) this.start();
  }
}
