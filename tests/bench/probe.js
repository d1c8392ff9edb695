// Loaded into a server under test, which it leaves as it is. It answers the benchmark's questions about the process.
import { subscribe } from 'node:diagnostics_channel';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';
import { Room } from '@colyseus/core';

/** The monitor reports the time between its own ticks, which is this plus the delay. */
const RESOLUTION_MS = 5;

// The alternatives tick by Colyseus's timer, and 2UP by its own.
let ticks = 0;
subscribe('twoup:beat', (run) => {
  ticks += run;
});
const { setFixedTimestep } = Room.prototype;
Room.prototype.setFixedTimestep = function (step, ...rest) {
  const counted = (context) => {
    ticks++;
    step(context);
  };
  setFixedTimestep.call(this, counted, ...rest);
};

const delay = monitorEventLoopDelay({ resolution: RESOLUTION_MS });
delay.enable();

if (isMainThread) {
  process.on('message', (question) => {
    if (question === 'memory') globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    const delayMs = delay.percentile(99) / 1e6 - RESOLUTION_MS;
    process.send({
      at: performance.now(),
      cpuMs: (user + system) / 1000,
      ticks,
      delayMs,
      heap: heapUsed + arrayBuffers,
    });
    delay.reset();
  });
}
