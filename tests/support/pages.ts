import AxeBuilder from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startArcade } from './arcade.ts';
import { button, openBrowser } from './browser.ts';
import { SHORT } from './fixture-games.ts';
import { cleanUp } from './processes.ts';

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
      server ? startArcade() : undefined,
    ]);
  });
  afterEach(() => given.browser.closePages());
  afterAll(cleanUp);
  return given;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([]);
}
