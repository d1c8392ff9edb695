import { chromium } from 'playwright-core';
import { findProgram } from '../../scripts/programs.ts';
import { onCleanUp, until } from './processes.ts';

/** Resolves to loopback, but is not a secure context, like an address on a home network. */
export const LAN_NAME = 'arcade.test';

const DESKTOP = { viewport: { width: 1000, height: 560 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 800, height: 370 } };

/** In the page. With no GPU, a few pages at 60 frames a second would starve the server under test. */
const FEWER_FRAMES = `{
  const [ask, waiting] = [requestAnimationFrame.bind(window), new Map()];
  let [last, timer] = [0, undefined];
  const frame = (now) => {
    timer = undefined;
    for (const [id, draw] of [...waiting]) if (waiting.delete(id)) draw(now);
  };
  window.requestAnimationFrame = (draw) => {
    timer ??= setTimeout(() => ask(frame), 100);
    waiting.set(++last, draw);
    return last;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  addEventListener('animationstart', () => {
    for (const each of document.getAnimations()) if (each.effect.getTiming().iterations === Infinity) each.pause();
  });
}`;

/** In the page. Fields are worked out as ever, but no pixel of them is painted, and no sound is made. */
const NO_PICTURE_OR_SOUND = `{
  if (location.host) localStorage['2up.muted'] ??= 'true';
  for (const name of ['drawImage', 'fillRect', 'fillText']) {
    const paint = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...what) {
      if (!this.canvas.isConnected) paint.apply(this, what);
    };
  }
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      this.suspend();
    }
    async resume() {}
  };
}`;

export async function openBrowser({ fewerFrames = false } = {}) {
  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    args: [
      '--disable-gpu',
      '--enable-unsafe-swiftshader',
      '--no-proxy-server',
      // Pages keep their size and pixel ratio, but are composited into a quarter of the pixels.
      ...(fewerFrames ? ['--force-device-scale-factor=0.5'] : []),
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
  onCleanUp(() => browser.close());
  /** Uncaught errors, faults in drawing and breaches of the content security policy, from every page. */
  const problems = [];

  async function tab(context, url) {
    const page = await context.newPage();
    page.setDefaultTimeout(40_000);
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on(
      'console',
      (message) => /Content Security Policy|^2UP: /.test(message.text()) && problems.push(message.text()),
    );
    if (url) await page.goto(url);
    return page;
  }

  /** Someone on a device of their own. Only a `lifelike` one paints its fields, plays sound and animates. */
  async function person(url, { name, lifelike = !fewerFrames, ...device } = {}) {
    const reducedMotion = lifelike ? 'no-preference' : 'reduce';
    const context = await browser.newContext({ ...DESKTOP, ignoreHTTPSErrors: true, reducedMotion, ...device });
    if (fewerFrames) await context.addInitScript(FEWER_FRAMES);
    if (!lifelike) await context.addInitScript(NO_PICTURE_OR_SOUND);
    if (name) await context.addInitScript((text) => (localStorage['2up.name'] ??= JSON.stringify(text)), name);
    return tab(context, url);
  }

  /** Closes every page, and throws if any had a problem. */
  async function closePages() {
    for (const context of browser.contexts()) await context.close();
    if (problems.length > 0) throw new Error(problems.splice(0).join('\n'));
  }

  return { person, tab, closePages };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const phase = (page, name) => page.locator(`[data-phase="${name}"]`).waitFor();
export const canvasOf = (page) => page.getByTestId('field').locator('canvas');

/** Matches text as a person reads it: a message has an invisible isolate on each side of a name. */
export function asRead(text: string) {
  const letters = [...text].map((letter) => (letter === ' ' ? '\\s+' : letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&')));
  return new RegExp(letters.join('[\u2068\u2069]*'), 'i');
}

export const shows = (page, text: RegExp | string) =>
  page
    .getByText(typeof text === 'string' ? asRead(text) : text)
    .locator('visible=true')
    .first()
    .waitFor();

/** Waits for a countdown, or for play if this machine has missed the countdown. */
export const running = (page) => page.locator('[data-phase="countdown"], [data-phase="playing"]').waitFor();

/** In the page: notes whether an element ever shows the text. */
function noteSighting([selector, text]) {
  const sighting = { seen: false };
  const look = () => {
    const elements = [...document.querySelectorAll(selector)];
    sighting.seen = elements.some((each) => each.checkVisibility() && each.textContent.match(text));
    if (sighting.seen) observer.disconnect();
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  look();
  return sighting;
}

/**
 * For what is shown so briefly that a busy machine could look too late. Call it before the cause, and then wait on the
 * function that it returns.
 */
export async function watchFor(page, selector, text: RegExp | string = '') {
  const sighting = await page.evaluateHandle(noteSighting, [selector, text]);
  return () =>
    page
      .waitForFunction(({ seen }) => seen, sighting, { polling: 25 })
      .catch((cause) => {
        throw new Error(`Never saw ${selector} ${text}`, { cause });
      });
}

/** Where the lower edge of an element is. Poll it after a change of size, which a page may take a frame to follow. */
export const bottomOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);

/** Presses Ready once the field has loaded, as a slow machine would otherwise miss the start. */
export async function ready(...pages) {
  for (const page of pages) await canvasOf(page).waitFor({ state: 'attached' });
  for (const page of pages) await button(page, 'Ready').click();
}

export const phaseOf = (page) => page.locator('[data-phase]').getAttribute('data-phase');

/** Fires and moves a little on every page until the match is over. */
export async function mash(...pages) {
  // In the lobby these keys would press its buttons, and take Ready back.
  for (const page of pages) await page.locator('[data-phase]:not([data-phase="lobby"])').waitFor();
  let round = 0;
  return until(
    async () => {
      const key = round++ % 4 < 2 ? 'ArrowRight' : 'ArrowLeft';
      await Promise.all(
        pages.map((page) =>
          page.keyboard.press('Space', { delay: 60 }).then(() => page.keyboard.press(key, { delay: 20 })),
        ),
      );
      return (await phaseOf(pages[0])) === 'results';
    },
    'the match to end',
    150_000,
  );
}

/** Real touches, through the browser's own input pipeline. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  return {
    down: (...points) => send('touchStart', ...points),
    move: (...points) => send('touchMove', ...points),
    up: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
  };
}

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Headless tabs are never hidden, so this tells the page what a browser would. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Opens what an open dialog keeps under More. */
export const showMore = (page) => page.getByRole('dialog').getByText('More', { exact: true }).click();

/** From the front page: a game, and then one of its ways to play. */
export async function choose(page, game, way) {
  await page.getByRole('region', { name: game }).getByRole('button', { name: 'More ways to play' }).click();
  await button(page, way).click();
}
