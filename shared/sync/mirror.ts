import type { Schema, StateView } from '@colyseus/schema';
import { type Fields, type Layout, layoutOf, type Shape } from './shape.ts';

/**
 * One schema instance, and what was last written to it. Comparing with this record is several times quicker than
 * reading the instance back through its accessors and proxies.
 */
interface Shadow {
  instance: Fields;
  /** For each field: its value, its list of values, its twin or its list of twins. */
  known: unknown[];
  view?: StateView;
}

function shadowOf({ fields }: Layout, schema: unknown, view?: StateView): Shadow {
  const instance = schema as Fields;
  // A list of values is the one thing that a view does not see along with its parent.
  for (const { name, isList, child } of fields) if (isList && !child) view?.add(instance[name] as Schema);
  // Values start undefined, so that the first write sets every one.
  const known = fields.map(({ name, isList, child }) => (isList ? [] : child && shadowOf(child, instance[name], view)));
  return { instance, known, view };
}

const listIn = (instance: Fields, name: string): unknown[] => instance[name] as unknown[];

function shorten(instance: Fields, name: string, known: unknown[], length: number): void {
  for (; known.length > length; known.pop()) listIn(instance, name).pop();
}

function writeValues(instance: Fields, name: string, source: unknown[], known: unknown[]): void {
  shorten(instance, name, known, source.length);
  for (let index = 0; index < source.length; index++) {
    if (index === known.length) listIn(instance, name).push(source[index]);
    else if (source[index] === known[index]) continue;
    else listIn(instance, name)[index] = source[index];
    known[index] = source[index];
  }
}

function writeChildren(
  { instance, view }: Shadow,
  name: string,
  layout: Layout,
  source: Fields[],
  known: Shadow[],
): void {
  shorten(instance, name, known, source.length);
  for (let index = 0; index < source.length; index++) {
    if (index === known.length) {
      const child = new layout.shape();
      listIn(instance, name).push(child);
      known.push(shadowOf(layout, child, view));
    }
    write(layout, source[index], known[index]);
  }
}

function write({ fields, places }: Layout, from: Fields, shadow: Shadow): void {
  const { instance, known } = shadow;
  let next = 0;
  // Inside for…in, V8 reads a field without looking its name up. Fields mostly come in the declared order.
  for (const name in from) {
    const at = fields[next]?.name === name ? next : places.get(name);
    if (at === undefined) continue;
    next = at + 1;
    const value = from[name];
    if (value === known[at]) continue;
    const { isList, child, set } = fields[at];
    if (isList && child) writeChildren(shadow, name, child, value as Fields[], known[at] as Shadow[]);
    else if (isList) writeValues(instance, name, value as unknown[], known[at] as unknown[]);
    else if (child) write(child, value as Fields, known[at] as Shadow);
    else {
      known[at] = value;
      set.call(instance, value);
    }
  }
}

/**
 * Returns a function that copies plain data of `shape` into `target`, touching only what changed since last time. A
 * `view` that has `target` sees all of it.
 */
export function mirror<T extends object>(shape: Shape, target: Schema, view?: StateView): (from: T) => void {
  const layout = layoutOf(shape);
  const shadow = shadowOf(layout, target, view);
  return (from) => write(layout, from as Fields, shadow);
}
