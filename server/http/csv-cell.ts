// Keeps people's text as text in a spreadsheet, with an apostrophe wherever it would be taken for something else.

const MONTHS =
  'january|february|march|april|may|june|july|august|september|october|november|december|' +
  'jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec';

/** What a spreadsheet converts, if it is a whole cell. */
const VALUES = [
  /^(true|false)$/i,
  /^#(n\/a|div\/0!|[a-z_]+[!?])$/i,
  // Numbers, dates and times: 007, 1e5, (3), 1/2, 9:30 pm.
  /^(?=.*\d)[\d\s.,:/()%$€£+-]+(e[+-]?\d+|[ap]m|\s[ap])?$/i,
  new RegExp(`^(?=.*\\d)[\\d\\s./-]*(${MONTHS})[\\d\\s.,/-]*$`, 'i'),
];

/**
 * Where a formula could begin. A spreadsheet that splits on `;` or tabs, as in much of Europe, sees our quotes in the
 * middle of a cell and ignores them, so a cell also begins after each of those. Some accept the full-width signs.
 */
const BEFORE_A_FORMULA = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function asTextCell(text: string): string {
  const safe = text.replace(BEFORE_A_FORMULA, "'");
  return VALUES.some((value) => value.test(safe.trim())) ? `'${safe}` : safe;
}
