import type { Schema } from '@colyseus/schema';
import { type Fields, type Layout, layoutOf, type Shape } from './shape.ts';

/** A record of what was last written. Its values start undefined, so that the first write sets every field. */
function unwritten(layout: Layout): Fields {
  return Object.fromEntries([
    ...layout.values.map(({ name }) => [name, undefined]),
    ...[...layout.valueLists, ...layout.childLists].map(({ name }) => [name, []]),
    ...layout.children.map((child) => [child.name, unwritten(child.layout)]),
  ]);
}

function shorten(written: unknown[], target: unknown[], length: number): void {
  while (written.length > length) {
    written.pop();
    target.pop();
  }
}

/** The record of one schema instance, which it keeps at hand: reading through an ArraySchema's proxy is slow. */
const INSTANCE = Symbol('instance');
type Written = Fields & { [INSTANCE]?: Fields };

function write(layout: Layout, from: Fields, written: Written, to: Fields): void {
  for (const { name } of layout.values) {
    if (from[name] !== written[name]) to[name] = written[name] = from[name];
  }
  for (const { name } of layout.valueLists) {
    const source = from[name] as unknown[];
    const known = written[name] as unknown[];
    const target = to[name] as unknown[];
    shorten(known, target, source.length);
    for (let index = 0; index < source.length; index++) {
      if (index === known.length) target.push(source[index]);
      else if (source[index] !== known[index]) target[index] = source[index];
      known[index] = source[index];
    }
  }
  for (const { name, layout: child } of layout.children) {
    write(child, from[name] as Fields, written[name] as Fields, to[name] as Fields);
  }
  for (const { name, layout: child } of layout.childLists) {
    const source = from[name] as Fields[];
    const known = written[name] as Required<Written>[];
    const target = to[name] as unknown[];
    shorten(known, target, source.length);
    for (let index = 0; index < source.length; index++) {
      if (index === known.length) {
        known.push(Object.assign(unwritten(child), { [INSTANCE]: new child.shape() as unknown as Fields }));
        target.push(known[index][INSTANCE]);
      }
      write(child, source[index], known[index], known[index][INSTANCE]);
    }
  }
}

/** Returns a function that copies plain data of `shape` into `target`, touching only what changed since last time. */
export function mirror<T extends object>(shape: Shape, target: Schema): (from: T) => void {
  const layout = layoutOf(shape);
  const written = unwritten(layout);
  return (from) => write(layout, from as Fields, written, target as unknown as Fields);
}
