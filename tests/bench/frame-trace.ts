// Reads a page's work from Chromium's own trace, so that it counts the same things whatever the page's code.
import { setTimeout as sleep } from 'node:timers/promises';
import { inPage } from './in-page.ts';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
/** Every way into script (frames, sockets, timers, keys, promises), and collecting its garbage. */
const SCRIPT = new Set(['FunctionCall', 'RunMicrotasks', 'MinorGC', 'MajorGC']);

const isInside = (event, outer) => outer && event.ts < outer.ts + outer.dur;
/** CPU time, which other processes do not lengthen. The shortest events have only a wall time. */
const msOf = (event) => (event.tdur ?? event.dur) / 1000;

/**
 * The milliseconds of each frame, with all that ran since the frame before: of `script`, and of the whole `main thread`,
 * which adds style, layout and, with no GPU, filling the canvas. Calls of the function `loopName` are kept apart.
 */
export async function traceFrames(page, ms, loopName) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await sleep(ms);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const isLoop = (event) => event.args?.data?.functionName === loopName;
  const { pid, tid } = traceEvents.find(isLoop);
  const events = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.ph === 'X')
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);

  const tasks = [];
  let call: unknown;
  for (const event of events) {
    const task = tasks.at(-1);
    if (!isInside(event, task?.event)) {
      if (event.name === 'RunTask') tasks.push({ event, script: 0 });
      continue;
    }
    task.isLoop ||= isLoop(event);
    task.drawsFrame ||= event.name === 'FireAnimationFrame';
    if (!SCRIPT.has(event.name) || isInside(event, call)) continue;
    call = event;
    task.script += msOf(event);
  }

  const trace = { script: [], 'main thread': [], loops: [] };
  let [script, all] = [0, 0];
  for (const task of tasks) {
    if (task.isLoop) {
      trace.loops.push(task.script);
      continue;
    }
    script += task.script;
    all += msOf(task.event);
    if (!task.drawsFrame) continue;
    trace.script.push(script);
    trace['main thread'].push(all);
    [script, all] = [0, 0];
  }
  // Starting the trace disturbs the first few.
  for (const values of Object.values(trace)) values.splice(0, 5);
  return trace;
}

/** In the page: a player's hands, and a loop whose work never varies, so that its time shows the machine's speed. */
function busyPage() {
  const codes = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
  let turn = 0;
  setInterval(() => {
    const type = turn % 2 ? 'keyup' : 'keydown';
    for (const code of ['Space', codes[(turn >> 1) % 4]]) dispatchEvent(new KeyboardEvent(type, { code }));
    turn++;
  }, 200);
  window.sum = 1;
  setInterval(function bareLoop() {
    // The sum stays a small integer. A larger one is boxed until V8's last tier takes over, and is five times slower.
    let sum = window.sum & 0xffff;
    for (let step = 0; step < 600_000; step++) sum = (sum * 31 + step) & 0xffff;
    window.sum = sum;
  }, 100);
}

export const keepBusy = (page) => inPage(page, busyPage);
