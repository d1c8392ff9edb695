import { stringify } from 'csv-stringify/sync';
import type { Response } from 'express';

/** Text that a spreadsheet would turn into a number, a date, a truth value or an error: 007, 1/2, Mar 5, TRUE. */
const CONVERTED =
  /^(#.*|true|false|[\d\s.,:/()%$€£-]*\d[\d\s.,:/()%$€£e+-]*([ap]m?)?|[\d\s./-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d\s.,/-]*(?<=\d.*))$/i;

/** Sends a table that Excel opens rightly: UTF-8 with a byte order mark, and every string as text. */
export function sendCsv(response: Response, filename: string, rows: (string | number | Date | null)[][]): void {
  const cast = {
    string: (text: string) => (CONVERTED.test(text) ? `'${text}` : text),
    date: (date: Date) => date.toISOString(),
  };
  const csv = stringify(rows, { bom: true, record_delimiter: 'windows', escape_formulas: true, cast });
  response.attachment(filename).type('text/csv').send(csv);
}
