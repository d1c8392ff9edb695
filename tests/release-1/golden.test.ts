import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url));

it("keeps release 1's golden replays byte for byte", () => {
  const recorded = String(read('fixtures/golden.sha256')).trim().split('\n');
  const today = recorded.map((line) => {
    const [, name] = line.split('  ');
    return `${createHash('sha256')
      .update(read(`../replay/golden/${name}`))
      .digest('hex')}  ${name}`;
  });
  expect(today).toEqual(recorded);
});
