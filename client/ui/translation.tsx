// Chrome translates a page by swapping its text nodes for <font> elements. Preact would go on writing to the nodes that
// were taken out, so they are put back, empty, beside their translations. When Preact next changes an element, its
// translations go and its own text returns, for Chrome to translate afresh.
import { options, type VNode } from 'preact';

/** A name within a sentence, between Unicode's isolate marks. */
const ISOLATED = /\u2068([^\u2068\u2069]*)\u2069/;

/** The words of the text nodes that have been emptied. */
const emptied = new WeakMap<Node, string>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

function putBack({ target, removedNodes, previousSibling, nextSibling }: MutationRecord): void {
  const after = previousSibling?.parentNode === target ? previousSibling.nextSibling : target.firstChild;
  const before = nextSibling?.parentNode === target ? nextSibling : after;
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode === target) continue;
    // It may have been wrapped rather than replaced.
    node.replaceWith(node.cloneNode());
    if (!emptied.has(node)) emptied.set(node, node.data);
    node.data = '';
    target.insertBefore(node, before);
  }
}

function restore(element: Node): void {
  for (const node of [...element.childNodes]) {
    if (isTranslation(node)) node.remove();
    else if (emptied.has(node)) node.nodeValue = emptied.get(node) ?? '';
    emptied.delete(node);
  }
}

function reconcile(records: MutationRecord[]): void {
  const translated = new Set(
    records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
  );
  const changed = new Set<Node | null>();
  // Latest first, so that each record's siblings are in place again when its turn comes.
  for (const record of [...records].reverse()) {
    const { type, target } = record;
    if (type === 'characterData') {
      if (emptied.delete(target)) changed.add(target.parentNode);
    } else if (!translated.has(target)) changed.add(target);
    else if (!isTranslation(target)) putBack(record);
  }
  for (const element of changed) if (element && !isTranslation(element)) restore(element);
}

const hasName = (child: unknown): child is string => typeof child === 'string' && ISOLATED.test(child);

const withBdi = (text: string): VNode => (
  <span>{text.split(ISOLATED).map((part, at) => (at % 2 ? <bdi key={at}>{part}</bdi> : part))}</span>
);

/** A name comes in a <bdi>, or between isolate marks, which become one. It is not for translating. */
function keepName({ type, props }: VNode<{ translate?: boolean; 'aria-label'?: string }>): void {
  const { children, 'aria-label': label } = props;
  if (typeof type !== 'string') return;
  if (type === 'bdi') props.translate = false;
  // Speech has no direction, and voice control would not match the marks.
  if (hasName(label)) props['aria-label'] = label.split(ISOLATED).join('');
  if (hasName(children)) props.children = withBdi(children);
  else if (Array.isArray(children) && children.some(hasName))
    props.children = children.map((child) => (hasName(child) ? withBdi(child) : child));
}

/** Keeps everything in `root` updating while the browser translates it. Call before the first render. */
export function allowTranslation(root: HTMLElement): void {
  const observer = new MutationObserver((records) => {
    reconcile(records);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  const next = options.vnode;
  options.vnode = (vnode) => {
    keepName(vnode);
    next?.(vnode);
  };
}
