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

/** A value or a child, or a list of either. */
export interface Field {
  name: string;
  isList: boolean;
  /** A value's type, such as `uint8`. */
  type?: string;
  child?: Layout;
  /** Its setter on an instance. Calling that is several times quicker than assigning by a name that varies. */
  set(value: unknown): void;
}

export interface Layout {
  shape: Shape;
  fields: Field[];
  /** Each name's index in `fields`. */
  places: Map<string, number>;
  /** Every field, with each value empty. */
  template: Fields;
}

type Declared = string | Shape | { array?: string | Shape };

const EMPTY: Record<string, unknown> = { boolean: false, string: '' };

const layouts = new Map<Shape, Layout>();

function fieldsOf(shape: Shape): Field[] {
  const metadata: Record<number, { name: string; type: Declared }> = Reflect.get(
    shape,
    Reflect.get(Symbol, 'metadata'),
  );
  const fields: Field[] = [];
  for (let index = 0; metadata[index]; index++) {
    const { name, type } = metadata[index];
    const isList = typeof type === 'object';
    const held = isList ? type.array : type;
    if (!held) throw new Error(`${shape.name}.${name}: only values, refs and arrays can be mirrored`);
    const { set } = Reflect.get(metadata, '~descriptors')[name];
    const isValue = typeof held === 'string';
    fields.push({ name, isList, type: isValue ? held : undefined, child: isValue ? undefined : layoutOf(held), set });
  }
  return fields;
}

export function layoutOf(shape: Shape): Layout {
  const known = layouts.get(shape);
  if (known) return known;
  const fields = fieldsOf(shape);
  const places = new Map(fields.map(({ name }, at) => [name, at]));
  const empty = fields.map(({ name, isList, type }) => [name, isList || !type ? null : (EMPTY[type] ?? 0)]);
  const layout = { shape, fields, places, template: Object.fromEntries(empty) };
  layouts.set(shape, layout);
  return layout;
}

export function blankFields({ template, fields }: Layout): Fields {
  // Spreading one template gives every copy the same hidden class, which keeps rules that read them fast.
  const made = { ...template };
  for (const { name, isList, child } of fields) {
    if (isList) made[name] = [];
    else if (child) made[name] = blankFields(child);
  }
  return made;
}

/** Plain data of this shape: all zeros and empty lists, but for `fields`. */
export const blank = <C extends Shape>(shape: C, fields?: Partial<Plain<C>>): Plain<C> =>
  Object.assign(blankFields(layoutOf(shape)), fields) as Plain<C>;
