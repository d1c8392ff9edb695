import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { flatten, readEnglish } from '../../scripts/text/sources.js';
import { closeFrame, Refusal } from '../../server/core/refusal.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { REFUSAL_STATUS } from '../../shared/protocol/refusals.ts';
import { translate, wordsFor } from '../../shared/text/catalogue.ts';
import { pseudoLanguage } from '../support/field-words.ts';
import { bypassesIn } from './bypass.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const sourcesIn = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts') && !path.includes('/compiled/'));

const english = readEnglish();
const reasons = flatten(english)
  .filter(([path]) => path.startsWith('reasons'))
  .map(([path]) => path.split('.').at(-1));

afterEach(() => translate({}));

it('gives each reason one meaning', () => {
  expect(reasons.length).toBeGreaterThan(150);
  expect(reasons.filter((reason, index) => reasons.indexOf(reason) !== index)).toEqual([]);
});

it('has no reason that nothing gives', () => {
  const source = sourcesIn('server', 'shared').map(read).join();
  expect(reasons.filter((reason) => !new RegExp(`'${reason}'|\\.${reason}\\(`).test(source))).toEqual([]);
});

it('documents every code, and links every file of reasons', () => {
  const api = read('docs/api.md');
  const files = Object.keys(english).filter((name) => name.startsWith('reasons'));
  const wanted = [
    ...[...Object.keys(REFUSAL_STATUS), ...Object.keys(english['reasons-notices'])].map((code) => `\`${code}\``),
    ...Object.values(CloseCode).map(String),
    ...files.map((name) => `(../shared/text/en/${name}.json)`),
  ];
  expect(wanted.filter((each) => !api.includes(each))).toEqual([]);
});

it('fits every closing in a close frame', () => {
  for (const [path] of flatten(english['reasons-closing'])) {
    const [code, reason] = path.split('.');
    const [closeCode, text] = closeFrame(reason);
    expect(closeCode).toBe(CloseCode[code]);
    expect(Buffer.byteLength(text), text).toBeLessThanOrEqual(123);
  }
});

it("puts what the server sent in the reader's language, or else leaves it in English", () => {
  const sent = JSON.parse(JSON.stringify(new Refusal('tooFewPlayers', { least: 3 }).body));
  expect(wordsFor(sent)).toBe('This mode needs at least 3 players.');
  translate(pseudoLanguage);
  expect(wordsFor(sent)).toMatch(/^Ţĥîš[^a-z]+ 3 ṗļàý[^a-z]+$/);
  expect(wordsFor({ ...sent, reason: 'fromANewerServer' })).toBe(sent.message);
});

/** Whoever runs the server reads these, in plain English: its command line, settings, metrics and database. */
const FOR_THE_OPERATOR = /^server\/(startup\/|store\/|cli|commands|core\/settings|process\/metrics)/;
/** A capitalised word or a field's name comes first, or a full stop last. */
const SENTENCE = /^\d+: ([A-Z][a-z]|\w+: )|\.$/;
const TECHNICAL_LINE = /log\.\w+\(|schema\(|^ {2}'\w+',$/;

it('has no words for players on the server, outside the catalogue', () => {
  const paths = sourcesIn('server', 'shared/protocol', 'shared/replay', 'shared/match');
  const found = paths
    .filter((path) => !FOR_THE_OPERATOR.test(path))
    .flatMap((path) => {
      const source = read(path);
      return bypassesIn(path, source, { errorsAreShown: false })
        .filter(
          (words) => SENTENCE.test(words) && !TECHNICAL_LINE.test(source.split('\n')[Number.parseInt(words, 10) - 1]),
        )
        .map((words) => `${path}:${words}`);
    });
  expect(found).toEqual([]);
});
