import type { Schema } from '@colyseus/schema';
import { type Fields, type Layout, layoutOf, type Shape } from './shape.ts';

/**
 * One schema instance, and what was last written to it. Comparing with this record is several times quicker than
 * reading the instance back through its accessors and proxies.
 */
interface Twin {
  instance: Fields;
  values: unknown[];
  valueLists: unknown[][];
  children: Twin[];
  childLists: Twin[][];
}

function twinOf(layout: Layout, instance: unknown): Twin {
  return {
    instance: instance as Fields,
    // Undefined, so that the first write sets every field.
    values: layout.values.map(() => undefined),
    valueLists: layout.valueLists.map(() => []),
    children: layout.children.map((child) => twinOf(child.layout, (instance as Fields)[child.name])),
    childLists: layout.childLists.map(() => []),
  };
}

const listIn = ({ instance }: Twin, name: string): unknown[] => instance[name] as unknown[];

function shorten(twin: Twin, name: string, known: unknown[], length: number): void {
  for (; known.length > length; known.pop()) listIn(twin, name).pop();
}

function writeValues(twin: Twin, name: string, source: unknown[], known: unknown[]): void {
  shorten(twin, name, known, source.length);
  for (let index = 0; index < source.length; index++) {
    if (index === known.length) listIn(twin, name).push(source[index]);
    else if (source[index] === known[index]) continue;
    else listIn(twin, name)[index] = source[index];
    known[index] = source[index];
  }
}

function writeChildren(twin: Twin, name: string, layout: Layout, source: Fields[], known: Twin[]): void {
  shorten(twin, name, known, source.length);
  for (let index = 0; index < source.length; index++) {
    if (index === known.length) {
      known.push(twinOf(layout, new layout.shape()));
      listIn(twin, name).push(known[index].instance);
    }
    write(layout, source[index], known[index]);
  }
}

function write({ values, valueLists, children, childLists }: Layout, from: Fields, twin: Twin): void {
  for (let at = 0; at < values.length; at++) {
    const value = from[values[at].name];
    if (value !== twin.values[at]) twin.instance[values[at].name] = twin.values[at] = value;
  }
  for (let at = 0; at < valueLists.length; at++) {
    const { name } = valueLists[at];
    writeValues(twin, name, from[name] as unknown[], twin.valueLists[at]);
  }
  for (let at = 0; at < children.length; at++) {
    write(children[at].layout, from[children[at].name] as Fields, twin.children[at]);
  }
  for (let at = 0; at < childLists.length; at++) {
    const { name, layout } = childLists[at];
    writeChildren(twin, name, layout, from[name] as Fields[], twin.childLists[at]);
  }
}

/** Returns a function that copies plain data of `shape` into `target`, touching only what changed since last time. */
export function mirror<T extends object>(shape: Shape, target: Schema): (from: T) => void {
  const layout = layoutOf(shape);
  const twin = twinOf(layout, target);
  return (from) => write(layout, from as Fields, twin);
}
