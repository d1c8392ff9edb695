// From a touch on a phone's pad to the first changed picture on a big screen: real pages, over loopback.
// Snake is left out, as its rules make a turn wait for the next cell.
import { setTimeout as sleep } from 'node:timers/promises';
import { PALETTE, SEAT_COLOURS } from '../../client/kit/palette.ts';
import { TICK_MS, TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { Match } from '../../shared/match/match.ts';
import { startArcade } from '../support/arcade.ts';
import { button, fingersOn, openBrowser, PHONE } from '../support/browser.ts';
import { setupFor } from '../support/matches.ts';
import { inPage } from './in-page.ts';
import { atMost, extremes, median, percentile, row } from './report.ts';

/** A world of one's own, and a shared one. The pad has the first seat, and a bot any other. */
const MATCHES = { invaders: { mode: 'solo' }, breakout: { mode: 'versus', bots: 1 } };
const SCREEN = { viewport: { width: 1280, height: 720 } };
const [HOLD_MS, REST_MS] = [120, 260];
/** The piece must have stood still for this long before a touch. */
const STILL_MS = 60;
const TARGET = atMost(30);

/** In the phone's page: when the browser saw each touch, before the page did. */
function noteTouches() {
  window.touches = [];
  addEventListener('pointerdown', ({ timeStamp }) => touches.push(performance.timeOrigin + timeStamp), true);
}

/** In the screen's page: after each frame, reads a row of the canvas and notes where the seat's colour begins in it. */
function notePictures({ share, colour }) {
  window.pictures = [];
  const wanted = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  function look() {
    // After this frame's other callbacks, one of which draws the field.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      const canvas = document.querySelector('[data-testid="field"] canvas');
      if (!canvas) return;
      const { data } = canvas.getContext('2d').getImageData(0, Math.round(canvas.height * share), canvas.width, 1);
      let x = 0;
      while (x < canvas.width && wanted.some((value, channel) => data[4 * x + channel] !== value)) x++;
      pictures.push({ at: performance.timeOrigin + performance.now(), x: x < canvas.width ? x : undefined });
    };
    port2.postMessage(0);
    requestAnimationFrame(look);
  }
  look();
}

/** The delay of a touch, unless the piece was not at rest and in sight. One that never moved took for ever. */
function delayOf({ at, way }, pictures) {
  const first = pictures.findIndex((picture) => picture.at > at);
  const { x } = pictures[first - 1] ?? {};
  const before = pictures.slice(0, first).filter((picture) => picture.at > at - STILL_MS);
  if (x === undefined || before.some((picture) => picture.x !== x)) return [];
  const changed = pictures.slice(first).find((picture) => picture.x !== x);
  // Something else changed it, such as a hit.
  if (changed && Math.sign(changed.x - x) !== way) return [];
  return (changed?.at ?? Infinity) - at;
}

/** How far down the field the first player's piece is. */
function rowOf(game, { mode }) {
  const { world, simulation } = new Match(game, setupFor(game, mode));
  return game.bodies(world, simulation).find(({ id }) => id === 0).y / simulation.config.field.height;
}

async function measure(browser, arcade, game, seconds) {
  const request = MATCHES[game.id];
  const code = await arcade.create({ game: game.id, settings: { difficulty: 'easy' }, ...request });
  const screen = await browser.person(`${arcade.url}/r/${code}/tv`, SCREEN);
  const phone = await browser.person(`${arcade.url}/r/${code}/pad`, PHONE);
  const { state } = await arcade.join(code, { watch: true });
  await screen.locator('[data-testid="field"] canvas').waitFor({ state: 'attached' });
  await button(phone, 'Ready').click();
  const control = await phone.locator('[data-control]').first().boundingBox();
  await inPage(phone, noteTouches);
  await inPage(screen, notePictures, { share: rowOf(game, request), colour: PALETTE[SEAT_COLOURS[0]] });

  const fingers = await fingersOn(phone);
  const moves = () => state.phase === 'playing' && state.world.hold === 0;
  const touches = [];
  for (let way = 1, left = seconds * 1000; left > 0; ) {
    if (state.phase === 'results') await button(phone, 'Play again').click();
    // At any moment of the server's beat.
    await sleep(REST_MS + Math.random() * TICKS_PER_PATCH * TICK_MS);
    if (!moves()) continue;
    await fingers.down({ x: control.x + control.width * (0.5 + way * 0.06), y: control.y + control.height / 2 });
    await sleep(HOLD_MS);
    await fingers.up();
    const at = await phone.evaluate('touches.at(-1)');
    if (moves()) touches.push({ at, way });
    [way, left] = [-way, left - HOLD_MS - REST_MS];
  }
  await sleep(REST_MS);
  const pictures = await screen.evaluate('pictures');
  await browser.closePages();
  const gaps = pictures.slice(1).map(({ at }, index) => at - pictures[index].at);
  return { delays: touches.flatMap((touch) => delayOf(touch, pictures)), touches: touches.length, gaps };
}

export async function run({ games, seconds = 25 }) {
  const [browser, arcade] = await Promise.all([openBrowser(), startArcade({}, { program: 'built' })]);
  const rows = [];
  for (const game of games.filter(({ id }) => id in MATCHES)) {
    const { delays, touches, gaps } = await measure(browser, arcade, game, seconds);
    const name = `${game.id} ${MATCHES[game.id].mode}`;
    rows.push(
      row(`${name}: touch to picture, median, ms`, median(delays), TARGET, extremes(delays)),
      row(`${name}: touch to picture, 95th percentile, ms`, percentile(delays, 95)),
      row(`${name}: touches that could be timed, of ${touches}`, delays.length),
      row(`${name}: the screen's frames a second, median`, 1000 / median(gaps)),
    );
  }
  if (rows.length === 0) throw new Error(`This benchmark plays ${Object.keys(MATCHES).join(' and ')}.`);
  return rows;
}
