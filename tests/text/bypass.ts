// Finds words for people that are written in code, and not in the catalogue.
import { parseSync } from 'vite';

/** A capitalised word, a word in capitals, or two words in a row. */
const PROSE = /(^|\s)[A-Z][a-z]+([\s.,!?:…’']|$)|(^|\s)[A-Z]{3,}([\s!]|$)|(^|\s)[a-z]{2,} [a-z]{2,}([\s.,!?:…]|$)/;
const LETTER = /\p{L}/u;
const READ_ATTRIBUTES = /^(aria-label|aria-valuetext|alt|title|label|placeholder)$/;
/** Calls whose text is for the browser or for a developer. */
const TECHNICAL_CALLS = /^(querySelector(All)?|closest|matches|matchMedia|warn|error|reloadOnce|cached|keyframes)$/;
const TECHNICAL_WORDS =
  /^(Enter|Escape|Space|Tab|Home|End|Delete|Backspace|Bearer |GET|POST|PUT|PATCH|DELETE|UTC|Files)$/;
/** Art and tunes are rows of letters. */
const DRAWN = /\n.*\n|^\S*\.\.\S* | \| /;

const nameOf = (node) => node?.name?.name ?? node?.name ?? node?.property?.name ?? '';

function isTechnical(node, parent, { errorsAreShown }) {
  if (/^(Import|Export|TS|SwitchCase$)/.test(parent.type) && parent.expression !== node) return true;
  if (parent.type === 'BinaryExpression') return parent.operator !== '+';
  if (parent.type === 'Property') return parent.key === node;
  if (parent.type === 'NewExpression') return /Error$/.test(nameOf(parent.callee)) && !errorsAreShown;
  if (parent.type === 'JSXAttribute') return /^(rel|class|data-.*|viewBox)$/.test(nameOf(parent));
  return parent.type === 'CallExpression' && TECHNICAL_CALLS.test(nameOf(parent.callee));
}

function wordsIn(node, parent, options) {
  if (node.type === 'JSXText') return LETTER.test(node.value) && node.value.trim();
  const text = node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.cooked).join('0') : node.value;
  if (!/Literal$/.test(node.type) || typeof text !== 'string' || isTechnical(node, parent, options)) return false;
  const isRead = parent.type === 'JSXAttribute' && READ_ATTRIBUTES.test(nameOf(parent));
  return (
    (isRead ? LETTER : PROSE).test(text) && !TECHNICAL_WORDS.test(text.replace(/0$/, '')) && !DRAWN.test(text) && text
  );
}

/** Each as `line: words`. A line that ends in `// not shown` or `// not translated` is passed over. */
export function bypassesIn(path: string, source: string, options = { errorsAreShown: true }): string[] {
  const found = [];
  const lines = source.split('\n');
  function visit(node, parent) {
    const words = node.type && wordsIn(node, parent, options);
    const line = words && source.slice(0, node.start).split('\n').length;
    if (words && !/\/\/ not (shown|translated)$/.test(lines[line - 1])) found.push(`${line}: ${words}`);
    for (const child of Object.values(node).flat())
      if (child && typeof child === 'object') visit(child, node.type ? node : parent);
  }
  visit(parseSync(path, source).program, {});
  return found;
}
