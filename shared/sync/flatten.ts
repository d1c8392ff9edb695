// Plain data of numbers and booleans, as one list of numbers: each field in order, and a list's length before it.
import { blankFields, type Fields, type Layout, layoutOf, type Shape } from './shape.ts';

function write({ fields }: Layout, from: Fields, numbers: number[]): number[] {
  for (const { name, isList, child } of fields) {
    const value = from[name];
    if (isList) {
      numbers.push((value as unknown[]).length);
      for (const each of value as unknown[]) child ? write(child, each as Fields, numbers) : numbers.push(Number(each));
    } else if (child) write(child, value as Fields, numbers);
    else numbers.push(Number(value));
  }
  return numbers;
}

function read(layout: Layout, next: () => number): Fields {
  const made = blankFields(layout);
  for (const { name, isList, child, type } of layout.fields) {
    const one = (): unknown => (child ? read(child, next) : type === 'boolean' ? next() > 0 : next());
    made[name] = isList ? Array.from({ length: next() }, one) : one();
  }
  return made;
}

export const flatten = (shape: Shape, from: object): number[] => write(layoutOf(shape), from as Fields, []);

export function unflatten<T extends object>(shape: Shape, numbers: readonly number[]): T {
  let at = 0;
  return read(layoutOf(shape), () => numbers[at++]) as T;
}
