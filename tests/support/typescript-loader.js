// Lets Node load the product's TypeScript itself. Vitest's own loader puts a getter behind every imported name, and tsx
// names every closure as it is made: either halves the speed of a simulation. Plain JavaScript, as Node loads it first.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

// Node runs a loader on a thread of its own.
if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const { transformWithOxc } = await import('vite');
  const file = fileURLToPath(url);
  const { code, map } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  const sourceMap = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source: `${code}\n//# sourceMappingURL=${sourceMap}`, shortCircuit: true };
}
