// Numbers, dates and lists, as the reader writes them.

let locale = 'en';

/** Making a formatter costs a hundred times as much as using one, and the field uses some in every frame. */
const formatters = new Map<string, unknown>();

/** Digits are 0 to 9 in every language, as they are in room codes and in the pixel face. */
function cached<Options, Formatter>(kind: string, Maker: new (locale: string, options?: Options) => Formatter) {
  return (options?: Options): Formatter => {
    const key = kind + locale + (options ? JSON.stringify(options) : '');
    if (!formatters.has(key)) formatters.set(key, new Maker(`${locale}-u-nu-latn`, options));
    return formatters.get(key) as Formatter;
  };
}

export const numberFormat = cached<Intl.NumberFormatOptions, Intl.NumberFormat>('number', Intl.NumberFormat);
export const dateFormat = cached<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>('date', Intl.DateTimeFormat);
export const pluralRules = cached<Intl.PluralRulesOptions, Intl.PluralRules>('plural', Intl.PluralRules);
const listFormat = cached<Intl.ListFormatOptions, Intl.ListFormat>('list', Intl.ListFormat);

export function setLocale(tag: string): void {
  locale = tag;
}

export const currentLocale = (): string => locale;

export const formatNumber = (value: number): string => numberFormat().format(value);

export const upperCase = (text: string): string => text.toLocaleUpperCase(locale);

/** As "Ann, Bo and Cy". */
export const formatList = (items: readonly string[]): string => listFormat().format(items);

/** Marks a user's text, so that a right-to-left name cannot reorder the sentence around it. */
export const isolate = (text: string): string => `\u2068${text}\u2069`;
