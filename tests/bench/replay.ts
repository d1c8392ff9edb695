// How large a replay is, and how long the player takes to open one and to seek in it.
import { openWithHighlights } from '../../client/features/highlights/open.ts';
import { ReplayFeed } from '../../client/feeds/replay.ts';
import { cardOf } from '../../client/games/index.ts';
import { range } from '../../shared/core/maths.ts';
import { roll, seededRng } from '../../shared/core/random.ts';
import { minutes } from '../../shared/core/units.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { atMost, extremes, median, row, under } from './report.ts';

const SEEDS_TRIED = 40;
const SEEKS = 100;
const PAIRS = 15;

/** Two strong bots in an easy, endless match, on the first seed on which they last this long. */
function lasting(game, ticks) {
  const longest = { file: '', ticks: 0 };
  for (let seed = 0; seed < SEEDS_TRIED && longest.ticks < ticks; seed++) {
    const file = recordBots(
      game,
      setupFor(game, 'coop', { seed, settings: { length: 'endless', difficulty: 'easy' } }),
      2,
      ticks,
    );
    if (JSON.parse(file).ticks > longest.ticks) Object.assign(longest, { file, ticks: JSON.parse(file).ticks });
  }
  return longest;
}

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The time to open a replay with its highlights over the time without, for several pairs of runs. */
async function highlightRatios(game, file) {
  const view = await cardOf(game.id).view();
  const timeOf = async (open) => {
    const replay = readReplay(Buffer.from(file), [game]);
    const began = process.cpuUsage();
    await open(replay, view);
    return process.cpuUsage(began).user;
  };
  const ratios = [];
  for (const _pair of range(PAIRS))
    ratios.push((await timeOf(openWithHighlights)) / (await timeOf((replay) => ReplayFeed.open(replay))));
  return ratios;
}

export async function run({ games }) {
  const rows = [];
  for (const game of games) {
    const [short, long] = [lasting(game, minutes(3)), lasting(game, minutes(10))];
    const began = performance.now();
    const feed = await ReplayFeed.open(readReplay(Buffer.from(long.file), [game]));
    const openingMs = performance.now() - began;
    const luck = seededRng(1);
    const seeks = range(SEEKS).map(() => timed(() => feed.seek(roll(luck, long.ticks))));
    const length = `${Math.round(long.ticks / minutes(1))} minutes`;
    const ratios = await highlightRatios(game, long.file);
    rows.push(
      row(`${game.id}: opening with highlights over without`, median(ratios), atMost(1.1), extremes(ratios)),
      row(`${game.id}: three minutes for two, bytes`, short.file.length, under(game.id === 'breakout' ? 40_000 : 8000)),
      row(`${game.id}: opening and verifying ${length}, ms`, openingMs),
      row(`${game.id}: the slowest of ${SEEKS} seeks in ${length}, ms`, Math.max(...seeks), under(200)),
    );
  }
  return rows;
}
