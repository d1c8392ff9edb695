// Draws docs/lag.svg from the output of `npm run -s bench -- lag --json`, given on standard input.

import { writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { gameTitle } from '../server/core/titles.ts';
import { games } from '../shared/games/index.ts';

const LAGS = { 0: '', 150: '150 ± 30 ms', 250: '250 ± 50 ms' };
const LINES = [
  { label: 'prediction on', suffix: '', colour: '#4cc9ff' },
  { label: 'prediction off', suffix: ', prediction off', colour: '#ff9f1c' },
];
const PANEL = { width: 210, plot: 150, left: 56, bottom: 190, perPercent: 1.25 };

const { results } = (await json(process.stdin)) as { results: { name: string; value: number }[] };

function scoreAt(game: string, link: string, suffix: string): number {
  const row = results.find(({ name }) => name === `${game} coop, ${link}${suffix}: score against no lag, %`);
  if (link && !row) throw new Error(`The results have no row for ${game} at ${link}`);
  return row?.value ?? 100;
}

const text = (x: number, y: number, words: string | number, more = ''): string =>
  `<text x="${x}" y="${y}" ${more}>${words}</text>`;
const yOf = (percent: number): number => Math.round(PANEL.bottom - percent * PANEL.perPercent);

const panels = games.flatMap(({ id }, index) => {
  const xOf = (lag: string): number => PANEL.left + index * PANEL.width + (Number(lag) * PANEL.plot) / 250;
  return [
    text(xOf('125'), 30, gameTitle(id), 'fill="#f4f6ff" font-weight="bold"'),
    ...[0, 50, 100].map((percent) => `<path d="M${xOf('0')} ${yOf(percent)}h${PANEL.plot}" stroke="#39426b"/>`),
    ...Object.keys(LAGS).map((lag) => text(xOf(lag), PANEL.bottom + 18, lag)),
    ...LINES.flatMap(({ suffix, colour }) => {
      const points = Object.entries(LAGS).map(([lag, link]) => [xOf(lag), yOf(scoreAt(id, link, suffix))]);
      const dots = points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3.5" fill="${colour}"/>`);
      return [`<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`, ...dots];
    }),
  ];
});

const width = games.length * PANEL.width + 20;
writeFileSync(
  'docs/lag.svg',
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 250" font-family="sans-serif" font-size="13" fill="#aab4d6" text-anchor="middle">`,
    '<title>Co-op score against round trip, with prediction on and off</title>',
    `<rect width="${width}" height="250" fill="#090b1a"/>`,
    ...[0, 50, 100].map((percent) => text(28, yOf(percent) + 4, `${percent}%`)),
    ...panels,
    text(width / 4, 236, 'Co-op score, by round trip in ms'),
    ...LINES.map(({ label, colour }, index) => text(width * 0.6 + index * 130, 236, `● ${label}`, `fill="${colour}"`)),
    '</svg>\n',
  ].join('\n'),
);
