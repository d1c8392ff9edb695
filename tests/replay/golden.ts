// Golden replays pin the outcome of every game, mode and rules number. Run as a script, this records those that are
// missing. It never overwrites one: a replay that stops verifying means that a released rule has changed.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minutes } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { levelSet } from '../support/level-set.ts';
import { allModesOf, lastChoices, recordBots, setupFor } from '../support/matches.ts';

export const GOLDEN = fileURLToPath(new URL('golden', import.meta.url));

function* variants(game, ruleset) {
  const last = lastChoices(ruleset);
  for (const { id: mode, maxSeats } of allModesOf(ruleset)) {
    yield [mode, mode, {}];
    if (mode === 'coop' || mode === 'versus')
      yield [`${mode}-hard`, mode, { seats: maxSeats, settings: { difficulty: 'hard', ...last } }];
  }
  yield ['solo-quick', 'solo', { settings: { length: 'quick' } }];
  yield ['solo-endless', 'solo', { settings: { length: 'endless', difficulty: 'easy' } }];
  const list = game.levels?.read(Buffer.from(levelSet())).levels.filter(({ bricks }) => bricks > 0);
  if (list) yield ['solo-levels', 'solo', { levels: { count: list.length, list } }];
}

export const wanted = games.flatMap((game) =>
  Object.keys(game.rules).flatMap((rules) =>
    [...variants(game, game.rules[rules])].map(([name, mode, choices]) => ({
      game,
      path: join(GOLDEN, `${game.id}-${rules}-${name}.2up`),
      setup: setupFor(game, mode, { ...choices, rules: Number(rules), seed: 2 }),
    })),
  ),
);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { game, path, setup } of wanted.filter(({ path }) => !existsSync(path))) {
    writeFileSync(path, recordBots(game, setup, 2, minutes(8)));
    console.log(`Recorded ${path}`);
  }
}
