import AxeBuilder from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { minutes } from '../../shared/core/units.ts';
import { startArcade } from './arcade.ts';
import { button, openBrowser } from './browser.ts';
import { SHORT } from './fixture-games.ts';
import { cleanUp } from './processes.ts';

/** Longer than a test may last, so that the room never hurries a slow page. Logic tests cover what happens when it does. */
const PATIENT = {
  ...Object.fromEntries(
    ['readyWhenCalled', 'readyWhenSeated', 'seatInQuickPlay', 'hostAbsent', 'hostIdle'].map((name) => [
      name,
      minutes(4),
    ]),
  ),
  // The longest that a page counts down.
  pauseWithOthers: minutes(1),
};

/** A server and a browser for one file of tests. A test fails if any of its pages had an error. */
export function withBrowser({ server = true } = {}) {
  const given = {
    arcade: undefined as Awaited<ReturnType<typeof startArcade>>,
    browser: undefined as Awaited<ReturnType<typeof openBrowser>>,
    /** A new room, whose matches are short unless the request says otherwise, with these people in it. */
    async roomWith(request, names, device = {}, url = given.arcade.url) {
      const code = await given.arcade.create({ settings: SHORT, ...request });
      const pages = [];
      for (const name of names) {
        const page = await given.browser.person(`${url}/r/${code}`, { name, ...device });
        await button(page, 'Menu (Esc)').waitFor();
        pages.push(page);
      }
      return { code, pages };
    },
  };
  beforeAll(async () => {
    [given.browser, given.arcade] = await Promise.all([
      openBrowser({ fewerFrames: true }),
      server ? startArcade({}, { timeouts: PATIENT }) : undefined,
    ]);
  });
  afterEach(() => given.browser.closePages());
  afterAll(cleanUp);
  return given;
}

/** In the page: the endless animations that change the contrast of some text. They have no end to be judged at. */
const endlessFades = () =>
  document
    .getAnimations()
    .filter(({ effect }) => effect.getTiming().iterations === Infinity && effect.target.textContent.trim())
    .filter(({ effect }) => /opacity|color|filter/i.test(effect.getKeyframes().flatMap(Object.keys).join()))
    .map(({ animationName }) => animationName);

/** In the page: while `skip` holds, every animation is over as soon as it starts. */
function skipAnimations(skip) {
  const sheet = new CSSStyleSheet();
  const instant = ['animation-duration', 'animation-delay', 'transition-duration'].map(
    (name) => `${name}: 0s !important`,
  );
  sheet.replaceSync(`*, ::before, ::after { ${instant.join(';')} }`);
  document.adoptedStyleSheets = skip ? [sheet] : [];
}

/** Runs axe on the page as it is once it has come to rest: text that is fading in has no contrast yet. */
export async function expectAccessible(page) {
  const isStill = await page.evaluate(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await page.evaluate(endlessFades), page.url()).toEqual([]);
  if (isStill) await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(skipAnimations, true);
  // There are no frames, so it needs no second page to gather its results in.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  await page.evaluate(skipAnimations, false);
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([]);
}
