import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { thumbnail } from '../../../client/games/breakout/looks.ts';
import { sizeOf } from '../../../client/kit/art.ts';
import { lbreakout2 } from '../../../shared/games/breakout/levels/format.ts';
import { LevelError } from '../../../shared/protocol/level-error.ts';

const rows = (given: string[]) => Array.from({ length: 18 }, (_, row) => (given[row] ?? '').padEnd(14, '.'));
const level = (author: string, name: string, bricks: string[], bonuses: string[] = []) =>
  `${['Level:', author, name, 'Bricks:', ...rows(bricks), 'Bonus:', ...rows(bonuses)].join('\n')}\n`;

const CLEAN = `Version: 1.00\n${level('Zoé', 'Level: <1> & co', ['#dE@', '..abc'], ['.+'])}${level('', '', ['vxyz*!'])}`;
const read = (file: string | Uint8Array) => lbreakout2.read(typeof file === 'string' ? Buffer.from(file) : file);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('a level set', () => {
  it('has names, authors, and a count of what must be broken', () => {
    expect(read(CLEAN)).toMatchObject({
      levels: [
        { author: 'Zoé', name: 'Level: <1> & co', bricks: 4 },
        { author: '', name: '', bricks: 6 },
      ],
      warnings: [],
    });
  });

  it.each(
    Object.entries({
      'a byte order mark': `\ufeff${CLEAN}`,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'Latin-1': Buffer.from(CLEAN, 'latin1'),
      'UTF-16LE': utf16(CLEAN),
      'UTF-16BE': utf16(CLEAN).swap16(),
      'marked UTF-16LE': utf16(`\ufeff${CLEAN}`),
      'marked UTF-16BE': utf16(`\ufeff${CLEAN}`).swap16(),
      'keywords in any case': CLEAN.replace(/^\w+:$/gm, (word) => word.toUpperCase()).replace('Version', 'version'),
      'trailing spaces': CLEAN.replaceAll('\n', ' \t\n'),
      'rows trimmed, even to nothing': CLEAN.replace(/\.+$/gm, ''),
      'trimmed rows and no last line end': CLEAN.replace(/\.+$/gm, '').slice(0, -1),
      'spaces for empty cells': CLEAN.replaceAll('.', ' '),
      'long rows': CLEAN.replace(/\.$/gm, '.ddd'),
      'blank lines around levels': `\n${CLEAN.replace(/^Level:$/gm, '\n \nLevel:')}\n\n`,
      'no version': CLEAN.replace(/.*\n/, ''),
      'no last line end': CLEAN.trimEnd(),
      'unknown letters': CLEAN.replace('..abc', '?Qabc'),
      'a bonus on an empty cell': CLEAN.replace('.+...', '.+..j'),
    }),
  )('reads the same with %s', (_, file) => {
    expect(read(file)).toEqual(read(CLEAN));
  });

  it("keeps Windows-1252's own letters", () => {
    const [{ author, name }] = read(
      Buffer.from(level('\x8aime \x8eiga', 'C\x9cur \x96 5 \x80', ['d']), 'latin1'),
    ).levels;
    expect([author, name]).toEqual(['Šime Žiga', 'Cœur – 5 €']);
  });

  it('says which bonuses became which, and which levels have nothing to break', () => {
    const { levels, warnings } = read(level('', '', ['ddd'], ['*f*']) + level('', 'The end', ['E#@']));
    expect(levels[0]).toEqual(read(level('', '', ['ddd'], ['m-m'])).levels[0]);
    expect(warnings).toEqual([
      'The bonus "freeze" becomes "narrow".',
      'The bonus "explosive ball" becomes "fireball".',
      'Level 2 has nothing to break, and is skipped.',
    ]);
  });

  it('loses control characters from its names, and most of a very long one', () => {
    const [{ author, name }] = read(level('A\u0007\u202eB 👩‍🔬', 'n'.repeat(999), ['d'])).levels;
    expect([author, name.length]).toEqual(['AB 👩‍🔬', 40]);
  });

  it('can be written and read back', () => {
    const { levels } = read(CLEAN);
    expect(read(lbreakout2.write(levels)).levels).toEqual(levels);
  });

  it('has a thumbnail for each level', () => {
    const art = thumbnail(read(CLEAN).levels[0]);
    expect(sizeOf(art)).toEqual({ width: 70, height: 72 });
    expect(art.slice(0, 25)).toBe('uuuuurrrrrssssspppppnnnnn');
  });
});

describe('the reader refuses', () => {
  it.each([
    ['an empty file', '', /^Line 1: the file has no levels/],
    ['a web page', '\n<!doctype html>\n', /^Line 2: .*found "<!doctype html>".*not an LBreakout2 level set/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0]), /^This is not a text file/],
    ['a gzipped set', gzipSync(CLEAN), /^This is a gzip file\. Unpack it/],
    ['a zipped set', Buffer.from(`PK\x03\x04${CLEAN}`), /^This is a zip file\. Unpack it/],
    ['a missing row', CLEAN.replace(/\.\.abc.*\n/, ''), /^Line 23: "Bricks:" has 17 rows in level 1/],
    ['an extra row', CLEAN.replace('Bonus:', 'dd\nBonus:'), /^Line 24: expected "Bonus:" but found "dd"/],
    ['words after the last level', `${CLEAN}Thanks!`, /^Line 84: expected "Level:"/],
    ['a file cut short', CLEAN.slice(0, -40), /^Line 81: the file is cut off in level 2, at row 16 of "Bonus:"/],
    ['over 1 MB', CLEAN.padEnd(1024 * 1024 + 1, '\n'), /over 1 MB/],
    ['over 1,000 levels', level('', '', ['d']).repeat(1001), /^Line 41001: .*1,000 levels/],
  ])('%s', (_, file, message) => {
    expect(() => read(file)).toThrow(message);
  });

  it('a file cut at any point inside a level', () => {
    for (let length = CLEAN.lastIndexOf('Level:') + 1; length < CLEAN.length - 1; length++) {
      expect(() => read(CLEAN.slice(0, length))).toThrow(LevelError);
    }
  });

  it('a level that it could not have read', () => {
    const [good] = read(CLEAN).levels;
    const changes = [{}, { bricks: 5 }, { grid: 'd' }, { grid: `${good.grid}.` }, { name: 'two\nlines' }];
    const accepted = changes.map((change) => lbreakout2.accepts({ ...good, ...change }));
    expect(accepted).toEqual([true, false, false, false, false]);
  });
});
