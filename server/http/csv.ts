import { pipeline } from 'node:stream/promises';
import { type Options, Stringifier } from 'csv-stringify';
import { stringify } from 'csv-stringify/sync';
import type { Response } from 'express';
import type { Steps } from '../../shared/core/steps.ts';
import { runInSlices } from '../core/time-slices.ts';
import { asTextCell } from './csv-cell.ts';
import type { StoredFile } from './stored-files.ts';

export type CsvRow = (string | number | Date | null)[];

/** What Excel opens rightly: UTF-8 with a byte order mark, and every string as text. */
const OPTIONS: Options = {
  bom: true,
  record_delimiter: 'windows',
  cast: { string: asTextCell, date: (date) => date.toISOString() },
};

/** Written a few rows at a time, so that no tick waits for it. */
export async function csvFile(filename: string, rows: CsvRow[]): Promise<StoredFile> {
  function* write(): Steps<string> {
    let text = '';
    for (const row of rows) {
      text += stringify([row], { ...OPTIONS, bom: text === '' });
      yield;
    }
    return text;
  }
  return { type: 'text/csv', filename, body: await runInSlices(write()) };
}

/** The same, for a table too long to hold in memory. */
export function streamCsv(response: Response, filename: string, rows: AsyncIterable<CsvRow>): Promise<void> {
  return pipeline(rows, new Stringifier(OPTIONS), response.attachment(filename).type('text/csv'));
}
