// The TypeScript type of the function that gives a message.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const ARGUMENT_TYPES = {
  [TYPE.argument]: 'string | readonly string[]',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'Date',
  [TYPE.time]: 'Date',
  [TYPE.select]: 'string | boolean',
  [TYPE.tag]: '(words: string[]) => T',
};

const childrenOf = ({ children = [], options = {} }) => [
  ...children,
  ...Object.values(options).flatMap(({ value }) => value),
];

export const everyNode = (nodes) => nodes.flatMap((node) => [node, ...everyNode(childrenOf(node))]);

export function messageType(message) {
  const nodes = everyNode(parse(message)).filter(({ type }) => type in ARGUMENT_TYPES);
  if (nodes.length === 0) return '() => string';
  const types = new Map(nodes.map(({ value, type }) => [value, ARGUMENT_TYPES[type]]));
  const values = `values: { ${[...types].map(([name, type]) => `${name}: ${type}`).join('; ')} }`;
  return nodes.some(({ type }) => type === TYPE.tag) ? `<T>(${values}) => Rich<T>` : `(${values}) => string`;
}
