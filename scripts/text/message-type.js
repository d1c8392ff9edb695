// A message's arguments, and so the TypeScript type of the function that gives it.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** By type of ICU node: what a translator is told that it is, and its type in code. */
export const ARGUMENTS = {
  [TYPE.argument]: { kind: 'text', code: 'string | readonly string[]' },
  [TYPE.number]: { kind: 'number', code: 'number' },
  [TYPE.plural]: { kind: 'number', code: 'number' },
  [TYPE.date]: { kind: 'date', code: 'Date' },
  [TYPE.time]: { kind: 'date', code: 'Date' },
  [TYPE.select]: { kind: 'select', code: 'string | boolean' },
  [TYPE.tag]: { kind: 'tag', code: '(words: string[]) => T' },
};

const childrenOf = ({ children = [], options = {} }) => [
  ...children,
  ...Object.values(options).flatMap(({ value }) => value),
];

export const everyNode = (nodes) => nodes.flatMap((node) => [node, ...everyNode(childrenOf(node))]);

export function messageType(message) {
  const nodes = everyNode(parse(message)).filter(({ type }) => type in ARGUMENTS);
  if (nodes.length === 0) return '() => string';
  const types = new Map(nodes.map(({ value, type }) => [value, ARGUMENTS[type].code]));
  const values = `values: { ${[...types].map(([name, type]) => `${name}: ${type}`).join('; ')} }`;
  return nodes.some(({ type }) => type === TYPE.tag) ? `<T>(${values}) => Rich<T>` : `(${values}) => string`;
}
