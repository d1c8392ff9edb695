// `/tv` in one real page, left on through matches, replays and a restart of the server.
import { setTimeout as sleep } from 'node:timers/promises';
import { setupOf } from '../../shared/protocol/match-info.ts';
import { startArcade } from '../support/arcade.ts';
import { canvasOf, openBrowser } from '../support/browser.ts';
import { until } from '../support/processes.ts';
import { inPage } from './in-page.ts';
import { lagPlayer } from './lag-player.ts';
import { liveClient } from './live-client.ts';
import { atMost, median, row } from './report.ts';

const SCREEN = { viewport: { width: 640, height: 360 }, lifelike: true };
const QUICK = { settings: { length: 'quick' } };
const MODES = ['versus', 'coop', 'solo'];
const [LONGEST_MATCH_MS, QUIET_MS, DOWN_MS] = [100_000, 75_000, 5000];

/** In the page: notes how long each kind of thing is on screen. A field of one colour is blank. */
function noteShown() {
  const pen = new OffscreenCanvas(16, 16).getContext('2d', { willReadFrequently: true });
  function shown() {
    if (document.querySelector('[data-testid="leaders"]')) return 'leaders';
    const canvas = document.querySelector('[data-testid="field"] canvas');
    if (!canvas?.width) return 'blank';
    pen.clearRect(0, 0, 16, 16);
    pen.drawImage(canvas, 0, 0, 16, 16);
    if (new Set(new Uint32Array(pen.getImageData(0, 0, 16, 16).data.buffer)).size < 2) return 'blank';
    if (document.querySelector('[data-testid="replay-mark"]')) return 'replays';
    return document.querySelector('[data-testid="score"]') ? 'matches' : 'bots';
  }
  window.seen = { blank: 0, longestBlank: 0, matches: 0, replays: 0, leaders: 0, bots: 0 };
  let [lookedAt, filledAt] = [performance.now(), performance.now()];
  setInterval(() => {
    const [kind, now] = [shown(), performance.now()];
    seen[kind] += now - lookedAt;
    lookedAt = now;
    if (kind === 'blank') seen.longestBlank = Math.max(seen.longestBlank, now - filledAt);
    else filledAt = now;
  }, 200);
}

/** People who play as the middle bot does. Resolves once they have begun. */
async function beginMatch(arcade, game, mode) {
  const isDaily = mode === 'solo';
  const code = await arcade.create({ game: game.id, mode, ...(isDaily ? { daily: true } : QUICK) });
  const people = [];
  for (const name of isDaily ? ['Cy'] : ['Ann', 'Bo']) {
    const person = await arcade.join(code, { name, paced: true });
    const client = liveClient(person, game, ({ info }) => {
      // Only now is the seed known.
      if (info.phase !== 'lobby' && !client.sample) lagPlayer(client, game, setupOf(info));
    });
    people.push(person);
  }
  for (const person of people) person.send('ready');
  await people[0].phase('playing');
  return people;
}

async function playOut(people) {
  const endsAt = Date.now() + LONGEST_MATCH_MS;
  const { state } = people[0];
  while (state.phase !== 'results' && Date.now() < endsAt) await sleep(500);
  if (state.phase !== 'results') for (const person of people) person.send('stand');
  await until(() => state.match.replayId, 'the match to be saved');
  await sleep(QUIET_MS / 3);
  for (const person of people) await person.leave();
}

/** In the middle of a match, whose people never come back. */
async function restart(arcade) {
  await sleep(15_000);
  await arcade.process.stop('SIGTERM');
  await sleep(DOWN_MS);
  await arcade.start();
}

export async function run({ games, seconds = 1800 }) {
  const [browser, arcade] = await Promise.all([
    openBrowser({ fewerFrames: true }),
    startArcade({}, { program: 'built' }),
  ]);
  const page = await browser.person(`${arcade.url}/tv`, SCREEN);
  await canvasOf(page).waitFor();
  await inPage(page, noteShown);
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  const share = () => (Date.now() - began) / (seconds * 1000);
  const heaps = [];
  for (let turn = 0, hasRestarted = false; share() < 1; turn++) {
    const people = await beginMatch(arcade, games[turn % games.length], MODES[turn % MODES.length]);
    const isDue = !hasRestarted && share() > 0.4;
    await (isDue ? restart(arcade) : playOut(people));
    hasRestarted ||= isDue;
    await sleep((QUIET_MS * 2) / 3);
    await session.send('HeapProfiler.collectGarbage');
    heaps.push((await session.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  const { longestBlank, ...times } = await page.evaluate('seen');
  await browser.closePages();
  // In the first third it is still loading each game.
  const [, middle, last] = [0, 1, 2].map((third) =>
    median(heaps.slice(Math.floor((third * heaps.length) / 3), Math.ceil(((third + 1) * heaps.length) / 3))),
  );
  return [
    row('The longest blank, s', longestBlank / 1000, atMost(2)),
    row('Heap in the last third, MB', last),
    row('That over the middle third', last / middle, atMost(1.1)),
    row('Matches begun', heaps.length),
    ...Object.entries(times).map(([kind, ms]) => row(`On screen: ${kind}, s`, ms / 1000)),
  ];
}
