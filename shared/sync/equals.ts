import { listOf } from './adopt.ts';
import { type Fields, type Layout, layoutOf, type Shape } from './shape.ts';

function sameList(child: Layout | undefined, a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    if (child ? !same(child, a[index] as Fields, b[index] as Fields) : a[index] !== b[index]) return false;
  }
  return true;
}

function same({ fields }: Layout, a: Fields, b: Fields): boolean {
  for (const { name, isList, child } of fields) {
    if (isList) {
      if (!sameList(child, listOf(a[name]), b[name] as unknown[])) return false;
    } else if (child ? !same(child, a[name] as Fields, b[name] as Fields) : a[name] !== b[name]) return false;
  }
  return true;
}

/** Whether decoded state, or plain data, has the same values as `plain`. */
export const equals = (shape: Shape, state: object, plain: object): boolean =>
  same(layoutOf(shape), state as Fields, plain as Fields);
