import { expect, it } from 'vitest';
import { isTooOld } from '../../server/http/old-browsers.ts';

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';

it.each([
  [(version) => `(iPad; CPU OS ${version}_8 like Mac OS X) ${WEBKIT} CriOS/120.0 Mobile/15E148 Safari/604.1`, 15],
  [(version) => `(iPhone; CPU iPhone OS ${version}_0 like Mac OS X) ${WEBKIT} Mobile/15E148`, 15],
  [(version) => `(Macintosh; Intel Mac OS X 10_15_6) ${WEBKIT} Version/${version}.1.2 Safari/605.1.15`, 15],
  [(version) => `(Windows NT 6.1) ${WEBKIT} Chrome/${version}.0.0.0 Safari/537.36 Edg/${version}.0`, 109],
  [(version) => `(Linux; Android 9; wv) ${WEBKIT} Version/4.0 Chrome/${version}.0 Mobile Safari/537.36`, 109],
  [(version) => `(X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/${version}.0`, 115],
])('draws the line for browser %#', (agent, oldest) =>
  expect([oldest - 1, oldest].map((version) => isTooOld(`Mozilla/5.0 ${agent(version)}`))).toEqual([true, false]),
);

it('stops Internet Explorer, and lets in what it does not know', () =>
  expect(['(Windows NT 10.0; Trident/7.0; rv:11.0)', 'curl/8.0', undefined].map(isTooOld)).toEqual([
    true,
    false,
    false,
  ]));
