import type { ArraySchema, Schema } from '@colyseus/schema';

/** The plain data that a schema class describes: `Plain<typeof ShipState>`. */
export type Plain<C> = C extends { prototype: infer Instance } ? PlainValue<Instance> : never;

type PlainValue<V> =
  V extends ArraySchema<infer Element>
    ? PlainValue<Element>[]
    : V extends Schema
      ? { -readonly [K in Exclude<keyof V, keyof Schema>]-?: PlainValue<NonNullable<V[K]>> }
      : V;

export type Shape = new () => Schema;

/** An instance or its plain twin, read by field name. */
export type Fields = Record<string, unknown>;

/** A shape's fields, sorted by how they are copied. */
export interface Layout {
  shape: Shape;
  /** Every field, with each value empty. */
  template: Fields;
  values: { name: string; type: string }[];
  valueLists: { name: string; type: string }[];
  children: { name: string; layout: Layout }[];
  childLists: { name: string; layout: Layout }[];
}

type Declared = string | Shape | { array?: string | Shape };

const EMPTY: Record<string, unknown> = { boolean: false, string: '' };

const layouts = new Map<Shape, Layout>();

export function layoutOf(shape: Shape): Layout {
  const known = layouts.get(shape);
  if (known) return known;
  const layout: Layout = { shape, template: {}, values: [], valueLists: [], children: [], childLists: [] };
  const metadata: Record<number, { name: string; type: Declared }> = Reflect.get(
    shape,
    Reflect.get(Symbol, 'metadata'),
  );
  for (let index = 0; metadata[index]; index++) {
    const { name, type } = metadata[index];
    if (typeof type === 'string') layout.values.push({ name, type });
    else if (typeof type === 'function') layout.children.push({ name, layout: layoutOf(type) });
    else if (typeof type.array === 'string') layout.valueLists.push({ name, type: type.array });
    else if (type.array) layout.childLists.push({ name, layout: layoutOf(type.array) });
    else throw new Error(`${shape.name}.${name}: only values, refs and arrays can be mirrored`);
  }
  const others = [...layout.valueLists, ...layout.children, ...layout.childLists].map(({ name }) => [name, null]);
  layout.template = Object.fromEntries([...layout.values.map(({ name, type }) => [name, EMPTY[type] ?? 0]), ...others]);
  layouts.set(shape, layout);
  return layout;
}

export function blankFields(layout: Layout): Fields {
  // Spreading one template gives every copy the same hidden class, which keeps rules that read them fast.
  const fields = { ...layout.template };
  for (const { name } of layout.valueLists) fields[name] = [];
  for (const child of layout.children) fields[child.name] = blankFields(child.layout);
  for (const { name } of layout.childLists) fields[name] = [];
  return fields;
}

/** Plain data of this shape: all zeros and empty lists, but for `fields`. */
export const blank = <C extends Shape>(shape: C, fields?: Partial<Plain<C>>): Plain<C> =>
  Object.assign(blankFields(layoutOf(shape)), fields) as Plain<C>;
