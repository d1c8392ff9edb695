// The CPU time of a frame at 250 ms, in each game's busiest scene. The CPU is not slowed: Chromium does
// that in random bursts, and a page that then drops frames does more ticks in each.
// `--only` takes one of the scenes below, or `arena`, which is in frames-arena.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalFeed } from '../../client/feeds/local.ts';
import { cardOf } from '../../client/games/index.ts';
import { NEUTRAL } from '../../shared/core/input.ts';
import { minutes, seconds } from '../../shared/core/units.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { reach, startArcade } from '../support/arcade.ts';
import { openBrowser, phase, ready } from '../support/browser.ts';
import { setupFor } from '../support/matches.ts';
import { stubPen } from '../support/pen.ts';
import { delayingProxy } from '../support/proxy.ts';
import { keepBusy, traceFrames } from './frame-trace.ts';
import { arenaFrames } from './frames-arena.ts';
import { liveClient } from './live-client.ts';
import { atMost, median, percentile, row, under } from './report.ts';

const MATCH = { mode: 'coop', seats: 4, seed: 1, settings: { length: 'endless', difficulty: 'hard' } };
const [WARM_UP_MS, MEASURED_MS] = [2000, 10_000];
const SERVER = ['--import', 'tsx', 'tests/support/fixture-server.ts'];
/** In bare loops. */
const TARGETS = { median: atMost(2), '99th percentile': atMost(6) };
const STATISTICS = { median, '99th percentile': (values) => percentile(values, 99) };

const SCENES = {
  /** As on a device with no GPU. */
  canvas: {},
  /** As on most devices. */
  webgl: { query: '?webgl' },
  /** Beside three other people, one of whom stalls for nearly the whole window. */
  rollback: { stalls: true },
};

/** The world of a four-bot match a little before its view draws the most. */
async function busiest(game) {
  const view = await cardOf(game.id).view();
  const match = new Match(game, setupFor(game, MATCH.mode, MATCH));
  const collector = new InputCollector(match);
  const [worlds, drawn] = [[], []];
  const count = () => drawn[drawn.length - 1]++;
  const pen = stubPen({ sprite: count, rect: count, text: count });
  while (!match.result && match.tick < minutes(6)) {
    match.advance(collector.inputs(() => 2));
    if (match.tick % seconds(1) > 0) continue;
    worlds.push(match.simulation.copy(match.world));
    drawn.push(0);
    const frame = new LocalFeed(match, () => {}).frame(0);
    view.draw(pen, frame);
    view.drawFront?.(pen, frame);
  }
  return { ...worlds[Math.max(0, drawn.indexOf(Math.max(...drawn)) - 6)], lives: 50 };
}

/** Three people whose keys change ten times a second. Each change makes the page simulate the first one's stall again. */
async function joinOthers(arcade, game, code) {
  const stalling = await delayingProxy(arcade.env.PORT, { stall: 1300, stallEvery: 1600 });
  const rooms = [];
  for (const url of [stalling.url, arcade.url, arcade.url]) {
    const room = await reach(url).join(code, { paced: true });
    let ticks = 2 * rooms.push(room);
    liveClient(room, game).sample = () => ({ ...NEUTRAL, x: (Math.floor(ticks / 30) % 3) - 1, fire: ticks++ % 12 < 6 });
    room.send('ready');
  }
  return rooms;
}

async function measure(browser, arcade, game, { query = '', stalls = false }) {
  const code = await arcade.create({ game: game.id, ...MATCH, bots: stalls ? 0 : 3, skill: 2 });
  const others = stalls ? await joinOthers(arcade, game, code) : [];
  const proxy = await delayingProxy(arcade.env.PORT, { lag: 250 });
  const page = await browser.person(`${proxy.url}/r/${code}${query}`, {
    viewport: { width: 420, height: 760 },
  });
  await ready(page);
  await phase(page, 'playing');
  await keepBusy(page);
  await sleep(WARM_UP_MS);
  const trace = await traceFrames(page, MEASURED_MS, 'bareLoop');
  await browser.closePages();
  await Promise.all(others.map((room) => room.leave()));
  return trace;
}

export async function run({ games, only }) {
  if (only === 'arena') return arenaFrames();
  const worlds = Object.fromEntries(await Promise.all(games.map(async (game) => [game.id, await busiest(game)])));
  const browser = await openBrowser();
  const arcade = await startArcade({}, { program: SERVER, worlds });
  const rows = [];
  for (const game of games) {
    for (const [label, scene] of Object.entries(SCENES).filter(([label]) => !only || label === only)) {
      const trace = await measure(browser, arcade, game, scene);
      const [name, loop] = [`${game.id}, ${label}`, median(trace.loops)];
      rows.push(
        row(`${name}: the bare loop, ms`, loop),
        row(`${name}: frames a second`, trace.script.length / (MEASURED_MS / 1000)),
        row(`${name}: script, slowest frame, ms`, Math.max(...trace.script), scene.stalls ? under(16.7) : undefined),
      );
      for (const [statistic, of] of Object.entries(STATISTICS)) {
        const script = of(trace.script);
        rows.push(
          row(`${name}: script, ${statistic}, ms`, script),
          row(
            `${name}: script, ${statistic}, in bare loops`,
            script / loop,
            scene.stalls ? undefined : TARGETS[statistic],
          ),
          row(`${name}: main thread, ${statistic}, ms`, of(trace['main thread'])),
        );
      }
    }
  }
  return rows;
}
