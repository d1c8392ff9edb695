import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csvFile } from '../../server/http/csv.ts';
import { asTextCell } from '../../server/http/csv-cell.ts';

it.each([
  'Julia 2',
  'Marco7',
  'Augusto 10',
  'Maya3',
  '2 Janes',
  'May',
  '#1 fan',
  '4a',
  '3e',
  'Ann; Bo',
  'Jean-Luc',
  '',
])('leaves %j as it is', (name) => expect(asTextCell(name)).toBe(name));

it.each(['=1+1', ' @Ann', '-5', '＝1', '007', '1e5', '1/2', '9:30 pm', 'Mar 5', 'April1', '3-Sept', 'TRUE', '#N/A'])(
  'marks %j as text',
  (name) => expect(asTextCell(name)).toBe(`'${name}`),
);

it('leaves no formula for a spreadsheet that splits on semicolons or tabs', () => {
  expect(asTextCell('x;=1+1;')).toBe("x;'=1+1;");
  const names = fc.string({ unit: fc.constantFrom(...'x1;\t\n "=+-@') });
  const isSafe = (name) =>
    asTextCell(name)
      .split(/[;\t\n]/)
      .every((cell) => !/^[=+\-@]/.test(cell.replaceAll('"', '').trim()));
  fc.assert(fc.property(names, isSafe), { seed: 1, numRuns: 1000 });
});

it('writes each string of a file so, and leaves numbers alone', async () => {
  const { body } = await csvFile('a.csv', [['x;=1+1;', 'Julia 2', '=a,b', -5, null]]);
  expect(body).toBe(`\ufeffx;'=1+1;,Julia 2,"'=a,b",-5,\r\n`);
});
