import { describe, expect, it } from 'vitest';
import { pseudo } from '../../scripts/text/pseudo.js';
import { flatten, readEnglish } from '../../scripts/text/sources.js';
import { shows } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';

const english = new Map(flatten(readEnglish()));
const inPseudo = (path) => pseudo(english.get(path));

describe.skipIf(lacks('chromium'))('what the server says', () => {
  const given = withBrowser();

  it("is in the reader's language: a refusal, a notice, a closing and a refused join", async () => {
    const { arcade, browser } = given;
    const code = await arcade.create({ game: 'snake', mode: 'versus' });
    const host = await arcade.join(code);
    const page = await browser.person(`${arcade.url}/r/${code}?lang=en-XA`, { name: 'Bo' });
    const { sessionId } = await until(() => host.state.seats.find(({ name }) => name === 'Bo'), 'a seat for Bo');

    await page.getByLabel(inPseudo('people.name.label')).fill('xXfuckXx');
    await page.keyboard.press('Enter');
    await shows(page, inPseudo('reasons.bad_request.obsceneName'));
    host.send('mute', { sessionId, muted: true });
    await shows(page, inPseudo('reasons-notices.muted.muted'));

    host.send('remove', { sessionId });
    const removed = `${inPseudo('reasons-closing.removed.removedByHost')} ${inPseudo('joining.out.pointsKept')}`;
    await shows(page, removed);
    await page.reload();
    await shows(page, `${inPseudo('reasons.not_allowed.keptOut')} ${inPseudo('joining.out.pointsKept')}`);
  });

  it('needs no download of reasons in English', async () => {
    const page = await given.browser.person();
    const scripts = [];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
    await page.goto(`${given.arcade.url}/results/none`);
    const words = english.get('reasons.not_found.noSuchResults');
    await shows(page, words);
    await page.goto(`${given.arcade.url}/r/${await given.arcade.create({ game: 'snake', mode: 'solo' })}`);
    await page.locator('[data-phase="lobby"]').waitFor();
    expect(scripts.length).toBeGreaterThan(2);
    for (const url of scripts) expect((await (await fetch(url)).text()).includes(words), url).toBe(false);
  });
});
