import type { ArraySchema } from '@colyseus/schema';
import { blankFields, type Fields, type Layout, layoutOf, type Shape } from './shape.ts';

/** An ArraySchema is a proxy, and slow to index. */
const listOf = <T>(list: unknown): T[] => (Array.isArray(list) ? list : (list as ArraySchema<T>).toArray());

function copy(layout: Layout, from: Fields, to: Fields): Fields {
  for (const { name } of layout.values) to[name] = from[name];
  for (const { name } of layout.valueLists) {
    const source = listOf(from[name]);
    const target = to[name] as unknown[];
    const { length } = source;
    for (let index = 0; index < length; index++) target[index] = source[index];
    if (target.length > length) target.length = length;
  }
  for (const child of layout.children) copy(child.layout, from[child.name] as Fields, to[child.name] as Fields);
  for (const list of layout.childLists) {
    const source = listOf<Fields>(from[list.name]);
    const target = to[list.name] as Fields[];
    const { length } = source;
    for (let index = 0; index < length; index++) {
      target[index] = copy(list.layout, source[index], target[index] ?? blankFields(list.layout));
    }
    if (target.length > length) target.length = length;
  }
  return to;
}

/** Copies decoded state, or other plain data of the same shape, into plain data. Reuses `into` if given. */
export function adopt<T extends object>(shape: Shape, from: object, into?: T): T {
  const layout = layoutOf(shape);
  return copy(layout, from as Fields, (into as Fields | undefined) ?? blankFields(layout)) as T;
}
