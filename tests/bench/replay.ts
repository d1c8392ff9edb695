// How large a replay is, and how long the player takes to open one and to seek in it.
import { ReplayFeed } from '../../client/feeds/replay.ts';
import { range } from '../../shared/core/maths.ts';
import { roll, seededRng } from '../../shared/core/random.ts';
import { minutes } from '../../shared/core/units.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { row, under } from './report.ts';

const SEEDS_TRIED = 40;
const SEEKS = 100;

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
    rows.push(
      row(`${game.id}: three minutes for two, bytes`, short.file.length, under(game.id === 'breakout' ? 40_000 : 8000)),
      row(`${game.id}: opening and verifying ${length}, ms`, openingMs),
      row(`${game.id}: the slowest of ${SEEKS} seeks in ${length}, ms`, Math.max(...seeks), under(200)),
    );
  }
  return rows;
}
