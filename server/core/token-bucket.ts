/** A token bucket. It is asked about every frame, where a promise-based limiter would cost more than the frame. */
export class TokenBucket {
  private left: number;
  private at: number;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    /** In milliseconds. */
    private readonly clock = (): number => performance.now(),
  ) {
    this.left = burst;
    this.at = clock();
  }

  take(): boolean {
    const now = this.clock();
    this.left = Math.min(this.burst, this.left + ((now - this.at) * this.perSecond) / 1000);
    this.at = now;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
