import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/processes.ts';

// The linter keeps the clock and imports out of shared/, and the type checker the DOM and Node. This covers Math.
it('uses no part of Math in shared/ that engines may answer differently', () => {
  const folder = join(ROOT, 'shared');
  const sources = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const code = sources.map((name) => readFileSync(join(folder, name), 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ''));
  const used = new Set(code.join('\n').match(/(?<=Math\.)\w+/g));
  const exact = ['abs', 'ceil', 'clz32', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc'];
  expect(used).toContain('imul');
  expect([...used].filter((name) => !exact.includes(name))).toEqual([]);
});
