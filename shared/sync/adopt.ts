import type { ArraySchema } from '@colyseus/schema';
import { blankFields, type Fields, type Layout, layoutOf, type Shape } from './shape.ts';

/** An ArraySchema is a proxy, and slow to index. */
export const listOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : (list as ArraySchema).toArray());

function copyList(child: Layout | undefined, source: unknown[], target: unknown[]): void {
  const { length } = source;
  for (let index = 0; index < length; index++) {
    target[index] = child
      ? copy(child, source[index] as Fields, (target[index] as Fields | undefined) ?? blankFields(child))
      : source[index];
  }
  if (target.length > length) target.length = length;
}

function copy({ fields }: Layout, from: Fields, to: Fields): Fields {
  for (const { name, isList, child } of fields) {
    if (isList) copyList(child, listOf(from[name]), to[name] as unknown[]);
    else if (child) copy(child, from[name] as Fields, to[name] as Fields);
    else to[name] = from[name];
  }
  return to;
}

/** Copies decoded state, or other plain data of the same shape, into plain data. Reuses `into` if given. */
export function adopt<T extends object>(shape: Shape, from: object, into?: T): T {
  const layout = layoutOf(shape);
  return copy(layout, from as Fields, (into as Fields | undefined) ?? blankFields(layout)) as T;
}
