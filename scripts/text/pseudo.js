// The pseudo-language en-XA. Text that is not accented in it has bypassed the catalogue, and text that is cut off in it
// would be cut off in German.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { everyNode } from './message-type.js';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'àḃçďéḟĝĥîĵķļṁñöṗǫŕšţûṽŵẋýžÀḂÇĎÉḞĜĤÎĴĶĻṀÑÖṖǪŔŠŢÛṼŴẊÝŽ';
const LONGER_BY = 0.4;

/** Words grow by repeating their last letters, so that lines break as real ones would. */
const stretch = (text) =>
  text.replace(/([a-z]+)(?=(\s?))/gi, (_, word, space) => {
    const extra = Math.round((word.length + space.length) * LONGER_BY);
    return word + word.slice(word.length - extra);
  });

const accent = (text) => text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

export function pseudo(message) {
  const nodes = parse(message);
  for (const node of everyNode(nodes)) if (node.type === TYPE.literal) node.value = accent(stretch(node.value));
  return printAST(nodes);
}
