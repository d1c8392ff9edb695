import { signal } from '@preact/signals';
import type * as FieldModule from './field-scene.ts';
import { loadFont } from './font.ts';

/** Roughly each step's share of the wait on a slow line. The first is the page and the game, which are in by now. */
const SHARES = { page: 45, font: 5, phaser: 45, start: 5 };

/** How much of what a field needs is here, from 0 to 100. */
export const fieldProgress = signal(0);

let loading: Promise<typeof FieldModule> | undefined;

async function step<T>(name: keyof typeof SHARES, work: T): Promise<Awaited<T>> {
  const result = await work;
  fieldProgress.value += SHARES[name];
  return result;
}

async function load(): Promise<typeof FieldModule> {
  fieldProgress.value = SHARES.page;
  const [field] = await Promise.all([step('phaser', import('./field-scene.ts')), step('font', loadFont())]);
  await step('start', field.prepareField());
  return field;
}

/** Fetches and starts Phaser, once. */
export function loadField(): Promise<typeof FieldModule> {
  loading ??= load();
  return loading;
}
