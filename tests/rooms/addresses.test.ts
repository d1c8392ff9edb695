import { expect, it } from 'vitest';
import { readAddress } from '../../shared/protocol/pages.ts';

it.each([
  ['/', { page: 'front' }],
  ['/Scores).', { page: 'scores', id: '' }],
  ['replay', { page: 'replay', id: '' }],
  ['/walls/abc%22/', { page: 'walls', id: 'abc' }],
  ['/r/bcdfgh/TV.', { page: 'code', code: 'BCDFGH', view: 'tv' }],
  ['/r/aeiou/other', { page: 'code', code: undefined, view: undefined }],
  ...['/walls', '/tv/abc', '/walls/abc/def', '/admin.php', '/constructor', '//tv'].map((path) => [path, undefined]),
])('reads the address %s', (path, address) => {
  expect(readAddress(path)).toEqual(address);
});
